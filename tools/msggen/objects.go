package main

import (
	"slices"
	"strings"
)

// object is a kind of object with its update fields.
type object struct {
	name   string
	base   *object
	fields []*updateField
	// end is the number of slots, those of its base included.
	end uint32
}

type updateField struct {
	name, typeName string
	doc            []string
	slot, size     uint32
	dynamic        bool
	// audiences repeats over the slots.
	audiences []string
}

var slotsOfType = map[string]uint32{"int": 1, "float": 1, "bytes": 1, "shorts": 1, "guid": 2}

func (p *parser) object(known []*object) *object {
	o := &object{name: p.name()}
	if p.accept("extends") {
		pos, name := p.placedName()
		i := slices.IndexFunc(known, func(base *object) bool { return base.name == name })
		if i < 0 {
			failAt(pos, "there is no earlier object %s", name)
		}
		o.base, o.end = known[i], known[i].end
	}
	p.expect("{")
	for !p.accept("}") {
		doc := p.doc
		var names []string
		for len(names) == 0 || !p.accept(":") {
			names = append(names, p.name())
		}
		typed := p.updateFieldType()
		for _, name := range names {
			if f := typed; name != "_" {
				f.name, f.doc, f.slot = name, doc, o.end
				o.fields = append(o.fields, &f)
			}
			o.end += typed.size
		}
		p.accept(",")
	}
	return o
}

func (p *parser) updateFieldType() updateField {
	f := updateField{typeName: p.text, size: slotsOfType[p.text]}
	if f.size == 0 {
		failAt(p.pos, "there is no update field type %s", p.text)
	}
	if p.next(); p.accept("[") {
		f.size *= p.number()
		p.expect("]")
	}
	for open := p.accept("("); open && !p.accept(")"); {
		switch pos, word := p.placedName(); word {
		case "dynamic":
			f.dynamic = true
		case "party", "owner", "self":
			f.audiences = append(f.audiences, capital(word))
		default:
			failAt(pos, "%s is not party, owner, self or dynamic", word)
		}
	}
	if f.audiences == nil {
		f.audiences = []string{"Public"}
	}
	return f
}

// constant names a field's first slot after its object: health is UnitHealth, and unitFlags UnitFlags.
func (o *object) constant(f *updateField) string {
	return o.name + strings.TrimPrefix(exported(f.name), o.name)
}

// kind is the object's update.Kind. The root of all objects has none.
func (o *object) kind() string {
	if o.base == nil {
		return "0"
	}
	return o.name
}

func goFields(objects []*object) []byte {
	o := newOutput()
	o.line("package update\n\n// The first slot of each field.\nconst (")
	for _, obj := range objects {
		for _, f := range obj.fields {
			o.comment(f.doc)
			o.line("%s = %d", obj.constant(f), f.slot)
		}
	}
	o.line(")\n\n// Fields lists the fields of every kind of object.\nvar Fields = []Field{")
	for _, obj := range objects {
		for _, f := range obj.fields {
			o.line("{Name: %q, Kind: %s, Slot: %s, Size: %d, Type: %s, Dynamic: %t, audiences: []Audience{%s}},",
				f.name, obj.kind(), obj.constant(f), f.size, exported(f.typeName), f.dynamic, strings.Join(f.audiences, ", "))
		}
	}
	o.line("}\n\nvar kinds = [...]kindInfo{")
	for _, obj := range objects {
		if obj.base != nil {
			o.line("%s: {base: %s, slots: %d},", obj.name, obj.base.kind(), obj.end)
		}
	}
	o.line("}")
	return o.text
}
