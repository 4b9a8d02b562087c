package msgtest

import (
	"encoding/hex"
	"reflect"
	"slices"
	"strings"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// leaves decodes a body and lists its values as the reference does: in wire order, with counts and
// constants, without masks, bytes as hexadecimal, and embedded messages opened.
func (c Codec) leaves(def *msg.Definition, body []byte) ([]any, error) {
	decoded, err := c.Decode(def, body)
	if err != nil {
		return nil, err
	}
	value := reflect.ValueOf(decoded)
	switch def.Opcode {
	case msg.SMSG_COMPRESSED_UPDATE_OBJECT:
		return c.leaves(msg.FromServer(msg.SMSG_UPDATE_OBJECT), byteList(member(value, "body")))
	case msg.SMSG_COMPRESSED_MOVES:
		var all []any
		for _, embedded := range member(value, "messages").Seq2() {
			inner := msg.FromServer(msg.Opcode(number(member(embedded, "opcode"))))
			leaves, err := c.leaves(inner, byteList(member(embedded, "body")))
			if err != nil {
				return nil, err
			}
			all = append(append(all, inner.Name), leaves...)
		}
		return all, nil
	}
	return appendLeaves(nil, def.Layout, value), nil
}

func appendLeaves(leaves []any, layout []wire.Field, object reflect.Value) []any {
	for _, f := range layout {
		isMask := slices.ContainsFunc(layout, func(g wire.Field) bool { return g.Shape == wire.Bits && g.Path[0] == f.Name })
		switch value := member(object, f.Name); {
		case f.Kind == wire.If:
			chosen, _ := f.Branch(uint32(number(member(object, f.Path...))))
			leaves = appendLeaves(leaves, chosen, object)
		case f.Shape == wire.Constant && f.Kind == wire.Text:
			leaves = append(leaves, "")
		case f.Shape == wire.Constant:
			leaves = append(leaves, f.N)
		case f.Shape == wire.Count && f.N == 0:
			leaves = append(leaves, uint32(value.Len()))
		case f.Shape == wire.Count, isMask, f.Shape == wire.Optional && !value.IsValid():
		case f.Shape < wire.Fixed:
			leaves = appendLeaf(leaves, f, value)
		case f.Kind == wire.U8:
			leaves = append(leaves, hex.EncodeToString(byteList(value)))
		default:
			for _, element := range value.Seq2() {
				leaves = appendLeaf(leaves, f, direct(element))
			}
		}
	}
	return leaves
}

func appendLeaf(leaves []any, f wire.Field, value reflect.Value) []any {
	switch f.Kind {
	case wire.Struct:
		return appendLeaves(leaves, f.Fields, value)
	case wire.Text, wire.LooseText, wire.SizedText:
		return append(leaves, value.String())
	case wire.GUID, wire.Packed:
		return append(leaves, number(value))
	case wire.F32:
		return append(leaves, float32(value.Convert(reflect.TypeFor[float64]()).Float()))
	}
	return append(leaves, uint32(number(value)))
}

func direct(value reflect.Value) reflect.Value {
	for value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	return value
}

func member(value reflect.Value, path ...string) reflect.Value {
	for _, name := range path {
		if value = direct(value); value.Kind() == reflect.Map {
			value = value.MapIndex(reflect.ValueOf(name))
		} else {
			value = value.FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, name) })
		}
	}
	return direct(value)
}

// number reads an integer, a boolean, the length of a list, or a null.
func number(value reflect.Value) uint64 {
	switch {
	case !value.IsValid():
		return 0
	case value.CanInt():
		return uint64(value.Int())
	case value.CanUint():
		return value.Uint()
	case value.Kind() == reflect.Bool:
		return uint64(wire.Bit(value.Bool()))
	}
	return uint64(value.Len())
}

func byteList(list reflect.Value) (data []byte) {
	for _, element := range list.Seq2() {
		data = append(data, byte(number(direct(element))))
	}
	return data
}
