package main

import (
	"fmt"
	"strings"

	"realmsmith/netcore/wire"
)

func goCodecs(pkg string, s *schema) []byte {
	o := newOutput()
	o.line("package %s\nimport %q", pkg, "realmsmith/netcore/wire")
	for _, e := range s.enums {
		o.goEnum(e)
	}
	for _, l := range s.structs {
		o.goStruct(l)
		o.goDecode(l.name, l.name, "End")
	}
	for _, m := range s.messages {
		o.goMessage(m)
	}
	return o.text
}

// goEnum makes every enum 32 bits wide, since some are sent in more than one width.
func (o *output) goEnum(e *enum) {
	o.comment(e.doc)
	o.line("type %s uint32\nconst (", exported(e.name))
	for i, name := range e.names {
		o.line("%s %s = %s", exported(e.name+name), exported(e.name), e.literal(i))
	}
	o.line(")\n")
}

func (e *enum) literal(i int) string {
	if e.flags {
		return fmt.Sprintf("%#x", e.values[i])
	}
	return fmt.Sprint(e.values[i])
}

func (o *output) goStruct(l *layout) {
	o.comment(l.doc)
	o.line("type %s struct {", l.name)
	for _, f := range members(l.fields) {
		o.comment(f.doc)
		o.line("%s %s", exported(f.Name), goType(f))
	}
	o.line("}\n\nfunc (m *%s) Append(dst []byte) []byte {", l.name)
	o.goBlock(l.fields, o.goAppend)
	o.line("return dst\n}\n\nfunc (m *%s) Read(r *wire.Reader) {", l.name)
	o.goBlock(l.fields, o.goRead)
	o.line("}\n")
}

func (o *output) goMessage(m *message) {
	if m.layout.name == m.goName {
		o.goStruct(m.layout)
	} else {
		o.comment(m.doc)
		o.line("type %s %s\n", m.goName, m.layout.name)
		o.line("func (m *%s) Append(dst []byte) []byte { return (*%s)(m).Append(dst) }\n", m.goName, m.layout.name)
	}
	o.line("func (*%s) Opcode() Opcode { return %s }\n", m.goName, m.name)
	if m.fromServer() {
		o.goDecode(m.goName, m.layout.name, "End")
	} else {
		o.goDecode(m.goName, m.layout.name, "Err")
	}
	var subjects []string
	for _, f := range m.layout.fields {
		if f.subject {
			subjects = append(subjects, goMember(f.Name))
		}
	}
	if subjects != nil {
		o.line("func (m *%s) Subjects() []uint64 { return []uint64{%s} }\n", m.goName, strings.Join(subjects, ", "))
	}
}

func (o *output) goDecode(name, layoutName, finish string) {
	receiver := "m"
	if layoutName != name {
		receiver = "(*" + layoutName + ")(m)"
	}
	o.line("func (m *%s) Decode(body []byte) error {\n*m = %[1]s{}\nr := wire.NewReader(body)", name)
	o.line("%s.Read(&r)\nreturn r.%s()\n}\n", receiver, finish)
}

// goBlock writes the branches of a layout, and leaves each plain field to one direction's statement.
func (o *output) goBlock(fields []*field, statement func(*field)) {
	for _, f := range fields {
		if f.Kind != wire.If {
			statement(f)
			continue
		}
		for f != nil {
			o.line("if %s {", goCondition(f))
			o.goBlock(f.then, statement)
			otherwise := f.otherwise
			if f = nil; len(otherwise) == 1 && otherwise[0].Kind == wire.If {
				o.text, f = append(o.text, "} else "...), otherwise[0]
			} else if otherwise != nil {
				o.line("} else {")
				o.goBlock(otherwise, statement)
			}
		}
		o.line("}")
	}
}

func goCondition(f *field) string {
	value := goMember(f.Path...)
	if f.target.Bool {
		return value
	}
	if f.target.isList() {
		value = "len(" + value + ")"
	}
	var terms []string
	for _, operand := range f.operands {
		if f.target.enum != nil && operand[0] > '9' {
			operand = exported(f.target.enum.name + operand)
		}
		format := map[wire.Test]string{wire.Is: "%s == %s", wire.IsNot: "%s != %s", wire.HasAny: "%s&%s != 0"}[f.Test]
		terms = append(terms, fmt.Sprintf(format, value, operand))
	}
	if f.Test == wire.IsNot {
		return strings.Join(terms, " && ")
	}
	return strings.Join(terms, " || ")
}

func goMember(path ...string) string {
	steps := []string{"m"}
	for _, name := range path {
		steps = append(steps, exported(name))
	}
	return strings.Join(steps, ".")
}

func goType(f *field) string {
	switch {
	case f.Shape == wire.Optional:
		return "*" + goElement(f)
	case f.Shape == wire.Fixed:
		return fmt.Sprintf("[%d]%s", f.N, goElement(f))
	case f.isList():
		return "[]" + goElement(f)
	}
	return goElement(f)
}

func goElement(f *field) string {
	switch {
	case f.Bool:
		return "bool"
	case f.enum != nil:
		return exported(f.enum.name)
	case f.layout != nil:
		return f.layout.name
	}
	return f.primitive.goType
}
