package jswire

import (
	"fmt"

	"github.com/dop251/goja"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// Decode returns a message's fields. Those that the message left out are there too: zero, empty, or null
// for a struct. It accepts the same bodies as the message's Go decoder.
func Decode(rt *goja.Runtime, guids GUIDs, def *msg.Definition, body []byte) (*goja.Object, error) {
	d := decoder{rt: rt, guids: guids, reader: wire.NewReader(body)}
	object := rt.NewObject()
	d.fields(def.Layout, object)
	err := d.reader.Err()
	if fromServer := def.Scope == 0; fromServer {
		err = d.reader.End()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", def.Name, err)
	}
	return object, nil
}

type decoder struct {
	rt     *goja.Runtime
	guids  GUIDs
	reader wire.Reader
}

func (d *decoder) fields(layout []wire.Field, object *goja.Object) {
	var count uint32
	for i := range layout {
		switch f := &layout[i]; {
		case f.Kind == wire.If:
			chosen, other := f.Branch(tested(follow(object, f.Path)))
			d.blank(other, object)
			d.fields(chosen, object)
		case f.Shape == wire.Constant:
			d.value(f)
		case f.Shape == wire.Count:
			count = tested(d.value(f)) - f.N
		case f.Shape == wire.Optional && !d.reader.More():
			define(object, f.Name, goja.Null())
		case f.Shape == wire.One, f.Shape == wire.Optional:
			define(object, f.Name, d.value(f))
		case f.Shape == wire.Fixed:
			define(object, f.Name, d.list(f, f.N))
		case f.Shape == wire.Counted:
			define(object, f.Name, d.list(f, count))
		case f.Shape == wire.Bits:
			define(object, f.Name, d.list(f, ones(follow(object, f.Path))))
		default:
			define(object, f.Name, d.rest(f))
		}
	}
}

func (d *decoder) list(f *wire.Field, count uint32) goja.Value {
	var values []any
	for n := d.reader.Count(count, 1); n > 0 && d.reader.Err() == nil; n-- {
		values = append(values, d.value(f))
	}
	return d.rt.NewArray(values...)
}

func (d *decoder) rest(f *wire.Field) goja.Value {
	if f.Shape == wire.Deflated {
		d.reader.Inflate()
	}
	var values []any
	for d.reader.More() {
		values = append(values, d.value(f))
	}
	return d.rt.NewArray(values...)
}

func (d *decoder) value(f *wire.Field) goja.Value {
	switch f.Kind {
	case wire.Struct:
		object := d.rt.NewObject()
		d.fields(f.Fields, object)
		return object
	case wire.F32:
		return d.rt.ToValue(float64(d.reader.F32()))
	case wire.GUID:
		return d.guids.ToValue(d.reader.GUID())
	case wire.Packed:
		return d.guids.ToValue(d.reader.Packed())
	case wire.Text:
		return d.rt.ToValue(d.reader.Text())
	case wire.LooseText:
		return d.rt.ToValue(d.reader.LooseText())
	case wire.SizedText:
		return d.rt.ToValue(d.reader.SizedText())
	}
	if f.Bool {
		return d.rt.ToValue(d.integer(f.Kind) != 0)
	}
	return d.rt.ToValue(d.integer(f.Kind))
}

func (d *decoder) integer(kind wire.Kind) int64 {
	switch kind {
	case wire.U8:
		return int64(d.reader.U8())
	case wire.U16:
		return int64(d.reader.U16())
	case wire.I16:
		return int64(int16(d.reader.U16()))
	case wire.I32:
		return int64(int32(d.reader.U32()))
	}
	return int64(d.reader.U32())
}

// blank gives the fields of a branch that was not taken their zero values.
func (d *decoder) blank(layout []wire.Field, object *goja.Object) {
	for i := range layout {
		switch f := &layout[i]; {
		case f.Kind == wire.If:
			d.blank(f.Fields, object)
			d.blank(f.Else, object)
		case f.Shape == wire.Constant, f.Shape == wire.Count:
		case f.Shape >= wire.Fixed:
			define(object, f.Name, d.rt.NewArray())
		case f.Shape == wire.Optional, f.Kind == wire.Struct:
			define(object, f.Name, goja.Null())
		default:
			// A reader with no bytes yields the zero of every kind.
			exhausted := decoder{rt: d.rt, guids: d.guids}
			define(object, f.Name, exhausted.value(f))
		}
	}
}
