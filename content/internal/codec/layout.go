package codec

import (
	"fmt"
	"reflect"
)

// Layout spells out a type's encoding, so that its bytes can be read after the type has changed.
type Layout struct {
	// Name is that of the field which has this layout, if one has.
	Name string `json:"name,omitempty"`
	Kind string `json:"kind"`
	// Length is an array's.
	Length int `json:"length,omitempty"`
	// Parts are a struct's fields, or the one element type of a slice or an array.
	Parts []Layout `json:"parts,omitempty"`
}

// LayoutOf describes a type.
func LayoutOf(t reflect.Type) Layout {
	layout := Layout{Kind: t.Kind().String()}
	switch t.Kind() {
	case reflect.Array:
		layout.Length = t.Len()
		fallthrough
	case reflect.Slice:
		layout.Parts = []Layout{LayoutOf(t.Elem())}
	case reflect.Struct:
		for field := range t.Fields() {
			part := LayoutOf(field.Type)
			part.Name = field.Name
			layout.Parts = append(layout.Parts, part)
		}
	}
	return layout
}

var scalars = map[string]any{"bool": false, "uint32": uint32(0), "int32": int32(0), "float32": float32(0), "string": ""}

// Type makes a type that [Decode] reads such bytes into.
func (l Layout) Type() reflect.Type {
	switch l.Kind {
	case "slice":
		return reflect.SliceOf(l.Parts[0].Type())
	case "array":
		return reflect.ArrayOf(l.Length, l.Parts[0].Type())
	case "struct":
		var fields []reflect.StructField
		for _, part := range l.Parts {
			fields = append(fields, reflect.StructField{Name: part.Name, Type: part.Type()})
		}
		return reflect.StructOf(fields)
	default:
		return reflect.TypeOf(scalars[l.Kind])
	}
}

// CarryOver copies a value into a later form of its type, field by field name. Each struct is given to prepare
// first, to fill the fields that are new. It fails rather than lose a value.
func CarryOver(to, from reflect.Value, prepare func(reflect.Value)) error {
	if to.Kind() != from.Kind() || to.Kind() == reflect.Array && to.Len() < from.Len() {
		return fmt.Errorf("a %s has become a %s", from.Kind(), to.Type())
	}
	switch to.Kind() {
	case reflect.Struct:
		prepare(to)
		return carryOverFields(to, from, prepare)
	case reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		fallthrough
	case reflect.Array:
		for i := range from.Len() {
			if err := CarryOver(to.Index(i), from.Index(i), prepare); err != nil {
				return err
			}
		}
	default:
		to.Set(from.Convert(to.Type()))
	}
	return nil
}

func carryOverFields(to, from reflect.Value, prepare func(reflect.Value)) error {
	for field, value := range from.Fields() {
		target := to.FieldByName(field.Name)
		if !target.IsValid() {
			return fmt.Errorf("there is no field %s any more", field.Name)
		}
		if err := CarryOver(target, value, prepare); err != nil {
			return fmt.Errorf("%s: %w", field.Name, err)
		}
	}
	return nil
}
