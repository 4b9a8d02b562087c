package main

import (
	"fmt"
	"strings"

	"realmsmith/netcore/wire"
)

// goAppend writes the statements that encode a field.
func (o *output) goAppend(f *field) {
	if f.Shape == wire.Constant {
		if f.primitive.goType == "string" {
			o.goAppendValue(f, `""`)
		} else {
			o.goAppendValue(f, fmt.Sprint(f.N))
		}
		return
	}
	member := goMember(f.Name)
	switch f.Shape {
	case wire.One:
		o.goAppendValue(f, member)
	case wire.Optional:
		o.line("if %s != nil {", member)
		o.goAppendValue(f, "(*"+member+")")
		o.line("}")
	case wire.Count:
		limit := min(uint32(1<<(8*f.primitive.minSize)-1), 0xffff) - f.N
		o.line("%s := min(len(%s), %d)", goCount(f), member, limit)
		o.goAppendValue(f, fmt.Sprintf("%s(%s%s)", f.primitive.goType, goCount(f), goBias("+", f)))
	case wire.Counted:
		o.goAppendList(f, member, member+"[:"+goCount(f)+"]")
	case wire.Deflated:
		o.line("start := len(dst)")
		o.goAppendList(f, member, member)
		o.line("dst = wire.Deflate(dst, start)")
	default:
		o.goAppendList(f, member, member)
	}
}

func (o *output) goAppendList(f *field, member, part string) {
	o.line("for i := range %s {", part)
	o.goAppendValue(f, member+"[i]")
	o.line("}")
}

func (o *output) goAppendValue(f *field, value string) {
	if f.layout != nil {
		o.line("dst = %s.Append(dst)", value)
		return
	}
	held := goElement(f)
	if f.Bool {
		value, held = "wire.Bit("+value+")", "uint8"
	}
	codec := strings.TrimPrefix(f.primitive.codec, "Loose")
	o.line("dst = wire.Append%s(dst, %s)", codec, convert(value, held, goWireType(f)))
}

// goRead writes the statements that decode a field.
func (o *output) goRead(f *field) {
	if f.Shape == wire.Constant {
		o.line("r.%s()", f.primitive.codec)
		return
	}
	member := goMember(f.Name)
	switch f.Shape {
	case wire.One:
		o.goReadValue(f, member)
	case wire.Optional:
		o.line("if r.More() {\n%s = new(%s)", member, goElement(f))
		o.goReadValue(f, "(*"+member+")")
		o.line("}")
	case wire.Count:
		o.line("%s := %s%s", goCount(f), convert("r."+f.primitive.codec+"()", goWireType(f), "uint32"), goBias("-", f))
	case wire.Fixed:
		o.goReadList(f, member)
	case wire.Counted, wire.Bits:
		o.line("%s = make(%s, r.Count(%s, %d))", member, goType(f), goCount(f), f.minSize())
		o.goReadList(f, member)
	case wire.Deflated:
		o.line("r.Inflate()")
		fallthrough
	default:
		o.line("for r.More() {\nvar v %s", goElement(f))
		o.goReadValue(f, "v")
		o.line("%s = append(%[1]s, v)\n}", member)
	}
}

func (o *output) goReadList(f *field, member string) {
	o.line("for i := range %s {", member)
	o.goReadValue(f, member+"[i]")
	o.line("}")
}

func (o *output) goReadValue(f *field, place string) {
	switch {
	case f.layout != nil:
		o.line("%s.Read(r)", place)
	case f.Bool:
		o.line("%s = r.%s() != 0", place, f.primitive.codec)
	default:
		o.line("%s = %s", place, convert("r."+f.primitive.codec+"()", goWireType(f), goElement(f)))
	}
}

// goCount is the expression for a list's length.
func goCount(f *field) string {
	switch {
	case f.Shape != wire.Bits:
		return f.Name + "Count"
	case f.target.isList():
		return "wire.Ones(" + goMember(f.Path...) + "...)"
	}
	return "wire.Ones(" + goMember(f.Path...) + ")"
}

func goBias(operator string, count *field) string {
	if count.N == 0 {
		return ""
	}
	return fmt.Sprint(operator, count.N)
}

// goWireType is the type that package wire reads and writes, which knows no signs.
func goWireType(f *field) string {
	if strings.HasPrefix(f.primitive.goType, "int") {
		return "u" + f.primitive.goType
	}
	return f.primitive.goType
}

func convert(value, from, to string) string {
	if from == to {
		return value
	}
	return to + "(" + value + ")"
}
