package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"realmsmith/netcore/wire"
)

// browserWorld describes the world's messages and the update fields as data, for the codec of the /play page.
func browserWorld(s *schema, objects []*object) []byte {
	o := browserTypes(s)
	o.jsMessages("clientMessages", s, false)
	o.jsMessages("serverMessages", s, true)
	o.line("/** The first slot of each update field. */\nexport const Field = {")
	for _, obj := range objects {
		for _, f := range obj.fields {
			o.line("  %s: %d,", f.name, f.slot)
		}
	}
	o.line("};\n\n/** How many slots each kind of object has, by ObjectKind.\n * @type {Record<number, number>} */\nexport const slotCounts = {")
	for _, obj := range objects {
		if obj.base != nil {
			o.line("  [ObjectKind.%s]: %d,", obj.name, obj.end)
		}
	}
	o.line("};")
	return o.text
}

// browserTypes exports every enum, and every struct's layout.
func browserTypes(s *schema) *output {
	o := newOutput()
	o.line("/** @import { Layout } from %q */\n", "./codec.js")
	for _, e := range s.enums {
		values := make([]string, len(e.names))
		for i, name := range e.names {
			values[i] = name + ": " + e.literal(i)
		}
		o.line("export const %s = { %s };", e.name, strings.Join(values, ", "))
	}
	o.line("\n/** @type {Record<string, Layout>} */\nexport const structs = {};")
	written := map[*layout]bool{}
	for _, l := range s.structs {
		o.jsStruct(l, written)
	}
	return o
}

// jsStruct writes a struct after those that it holds.
func (o *output) jsStruct(l *layout, written map[*layout]bool) {
	if written[l] {
		return
	}
	written[l] = true
	walk(l.fields, func(f *field) {
		if f.layout != nil {
			o.jsStruct(f.layout, written)
		}
	})
	o.line("structs.%s = %s;", l.name, jsLayout(l.fields))
}

func (o *output) jsMessages(name string, s *schema, fromServer bool) {
	o.line("\n/** @type {Record<string, [opcode: number, layout: Layout]>} */\nexport const %s = {", name)
	for _, m := range s.messages {
		switch {
		case m.fromServer() != fromServer:
		case m.layoutName != "":
			o.line("  %s: [%#05x, structs.%s],", m.name, m.opcode, m.layoutName)
		default:
			o.line("  %s: [%#05x, %s],", m.name, m.opcode, jsLayout(m.layout.fields))
		}
	}
	o.line("};\n")
}

func jsLayout(fields []*field) string {
	steps := make([]string, len(fields))
	for i, f := range fields {
		steps[i] = "{ " + jsLayoutField(f) + " }"
	}
	return "[" + strings.Join(steps, ", ") + "]"
}

func jsLayoutField(f *field) string {
	var text string
	switch {
	case f.Kind == wire.If:
		text = fmt.Sprintf("test: %q, values: %s, fields: %s, otherwise: %s", testNames[f.Test], jsList(f.Values), jsLayout(f.then), jsLayout(f.otherwise))
	case f.layout != nil:
		text = fmt.Sprintf("name: %q, kind: %q, fields: structs.%s", f.Name, "Struct", f.layout.name)
	default:
		text = fmt.Sprintf("name: %q, kind: %q", f.Name, f.primitive.kindName)
	}
	if f.Shape != wire.One {
		text += fmt.Sprintf(", shape: %q", shapeNames[f.Shape])
	}
	if f.N != 0 {
		text += fmt.Sprint(", n: ", f.N)
	}
	if f.Bool {
		text += ", bool: true"
	}
	if f.Path != nil {
		text += ", path: " + jsList(f.Path)
	}
	return text
}

func jsList[T string | uint32](values []T) string {
	text, _ := json.Marshal(values) // strings and numbers cannot fail
	return string(text)
}
