package main

import (
	"fmt"
	"slices"

	"realmsmith/netcore/wire"
)

var (
	shapeNames = map[wire.Shape]string{
		wire.Constant: "Constant", wire.Count: "Count", wire.Optional: "Optional", wire.Fixed: "Fixed",
		wire.Counted: "Counted", wire.Bits: "Bits", wire.Rest: "Rest", wire.Deflated: "Deflated",
	}
	testNames = map[wire.Test]string{wire.Is: "Is", wire.IsNot: "IsNot", wire.HasAny: "HasAny"}
)

// goTables describes the messages as data, for codecs that interpret a layout.
func goTables(s *schema) []byte {
	o := newOutput()
	o.line("package msg\nimport %q\nconst (", "realmsmith/netcore/wire")
	for i, m := range s.messages {
		if !slices.ContainsFunc(s.messages[:i], func(other *message) bool { return other.name == m.name }) {
			o.line("%s Opcode = %#05x", m.name, m.opcode)
		}
	}
	o.line(")\n")
	o.goDefinitions("Client", s, false)
	o.goDefinitions("Server", s, true)
	for _, l := range s.structs {
		o.line("var layout%s = %s\n", l.name, goLayout(l.fields))
	}
	for _, m := range s.messages {
		if m.layout.name == m.goName {
			o.line("var layout%s = %s\n", m.goName, goLayout(m.layout.fields))
		}
	}
	o.goEnumTables(s.enums)
	return o.text
}

func (o *output) goDefinitions(sender string, s *schema, fromServer bool) {
	o.line("// %sMessages lists every message of its sender.\nvar %[1]sMessages = []*Definition{", sender)
	for _, m := range s.messages {
		if m.fromServer() != fromServer {
			continue
		}
		handling := ""
		if !fromServer {
			handling = "Scope: Scope" + capital(m.keyword) + ", "
		} else if m.keyword == "droppable" {
			handling = "Droppable: true, "
		}
		o.line("{Name: %q, Opcode: %[1]s, %sLayout: layout%s, New: func() Message { return new(%s) }},",
			m.name, handling, m.layout.name, m.goName)
	}
	o.line("}\n")
}

func goLayout(fields []*field) string {
	var o output
	for _, f := range fields {
		o.line("{%s},", goLayoutField(f))
	}
	return fmt.Sprintf("[]wire.Field{\n%s}", o.text)
}

func goLayoutField(f *field) string {
	var text string
	switch {
	case f.Kind == wire.If:
		text = fmt.Sprintf("Kind: wire.If, Test: wire.%s, Values: %#v, Fields: %s", testNames[f.Test], f.Values, goLayout(f.then))
	case f.layout != nil:
		text = fmt.Sprintf("Name: %q, Kind: wire.Struct, Fields: layout%s", f.Name, f.layout.name)
	default:
		text = fmt.Sprintf("Name: %q, Kind: wire.%s", f.Name, f.primitive.kindName)
	}
	if f.otherwise != nil {
		text += ", Else: " + goLayout(f.otherwise)
	}
	if f.Shape != wire.One {
		text += ", Shape: wire." + shapeNames[f.Shape]
	}
	if f.N != 0 {
		text += fmt.Sprint(", N: ", f.N)
	}
	if f.Bool {
		text += ", Bool: true"
	}
	if f.Path != nil {
		text += fmt.Sprintf(", Path: %#v", f.Path)
	}
	return text
}

func (o *output) goEnumTables(enums []*enum) {
	o.line("// Enums lists every enum and set of flags.\nvar Enums = []Enum{")
	for _, e := range enums {
		var values []byte
		for i, name := range e.names {
			values = fmt.Appendf(values, "{%q, %s}, ", name, e.literal(i))
		}
		o.line("{%q, []Named{%s}},", e.name, values)
	}
	o.line("}\n")
	for i, e := range enums {
		if !e.flags {
			o.line("func (v %s) String() string { return Enums[%d].nameOf(uint32(v)) }\n", exported(e.name), i)
		}
	}
}
