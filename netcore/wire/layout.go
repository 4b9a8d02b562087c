package wire

import "slices"

// Kind says how one value is written.
type Kind uint8

// The kinds of value. If is not a value but a choice between two layouts.
const (
	U8 Kind = iota
	U16
	U32
	I16
	I32
	F32
	GUID
	Packed
	Text
	LooseText
	SizedText
	Struct
	If
)

// Shape says how many values a field has, and where that number comes from.
type Shape uint8

// The shapes. Those from Fixed on are lists.
const (
	One      Shape = iota
	Constant       // the number N or empty text; it has no name, and is ignored when read
	Count          // the length of the list Name, plus N
	Optional       // present if any bytes are left
	Fixed          // N values
	Counted        // as many as the last Count said
	Bits           // one for each set bit of the field at Path
	Rest           // until the message ends
	Deflated       // Rest, after a size and inside a zlib stream
)

// Test is the comparison of an If.
type Test uint8

// The tests, of the field at Path against Values.
const (
	Is Test = iota
	IsNot
	HasAny
)

// Field is one step of a layout.
type Field struct {
	Name  string
	Kind  Kind
	Shape Shape
	// Bool marks a number that is a boolean to its users.
	Bool bool
	N    uint32
	// Fields are the members of a Struct, or what an If chooses when its test holds.
	Fields []Field
	Else   []Field
	// Path names an earlier field, through the structs that hold it. To an If, a list means its length.
	Path   []string
	Test   Test
	Values []uint32
}

// Branch returns the layout that an If chooses when the field at its Path has the value, and the other.
func (f *Field) Branch(value uint32) (chosen, other []Field) {
	var holds bool
	if f.Test == HasAny {
		holds = slices.ContainsFunc(f.Values, func(flag uint32) bool { return value&flag != 0 })
	} else {
		holds = slices.Contains(f.Values, value) == (f.Test == Is)
	}
	if holds {
		return f.Fields, f.Else
	}
	return f.Else, f.Fields
}
