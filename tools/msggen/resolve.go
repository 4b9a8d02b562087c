package main

import (
	"cmp"
	"slices"
	"strconv"

	"realmsmith/netcore/wire"
)

// resolve links names to what they stand for, once every file is read, and refuses what cannot be encoded.
func (s *schema) resolve() {
	layouts := slices.Clone(s.structs)
	for i, m := range s.messages {
		if m.layout == nil {
			if m.layout = s.findStruct(m.layoutName); m.layout == nil {
				failAt(m.pos, "there is no struct %s", m.layoutName)
			}
		} else if m.layout.name == m.goName {
			layouts = append(layouts, m.layout)
		}
		for _, other := range s.messages[:i] {
			if other.opcode == m.opcode && (other.name != m.name || other.fromServer() == m.fromServer()) {
				failAt(m.pos, "%s has the opcode of %s at %s", m.name, other.name, other.pos)
			}
		}
	}
	for _, l := range layouts {
		walk(l.fields, s.resolveType)
		walk(l.fields, checkMarks)
	}
	for _, l := range layouts {
		resolveOrder(l.fields, nil)
		checkBranchesAgree(l)
	}
}

func (s *schema) findStruct(name string) *layout {
	if i := slices.IndexFunc(s.structs, func(l *layout) bool { return l.name == name }); i >= 0 {
		return s.structs[i]
	}
	return nil
}

func (s *schema) resolveType(f *field) {
	if f.Kind == wire.If {
		return
	}
	if f.layout = s.findStruct(f.typeName); f.layout != nil {
		f.Kind = wire.Struct
		return
	}
	name := f.typeName
	if i := slices.IndexFunc(s.enums, func(e *enum) bool { return e.name == name }); i >= 0 {
		f.enum = s.enums[i]
		name = cmp.Or(f.wireType, f.enum.wireType)
	} else if f.Bool = name == "bool"; f.Bool {
		name = cmp.Or(f.wireType, "u8")
	}
	if f.primitive = primitives[name]; f.primitive == nil {
		failAt(f.pos, "there is no type %s", name)
	}
	f.Kind = f.primitive.kind
}

func checkMarks(f *field) {
	switch {
	case f.wireType != "" && f.enum == nil && !f.Bool:
		failAt(f.pos, "only an enum or a bool can be sent as another type")
	case f.Shape == wire.One && f.N != 0:
		failAt(f.pos, "only a field named _ can have a value")
	case f.subject && goType(f) != "uint64":
		failAt(f.pos, "only a single guid can be a subject")
	}
}

// resolveOrder checks that each field depends only on fields before it.
func resolveOrder(fields, earlier []*field) {
	var count *field
	for _, f := range fields {
		if f.Path != nil {
			f.target = follow(f, earlier)
		}
		switch {
		case f.Kind == wire.If:
			resolveOperands(f)
			resolveOrder(f.then, earlier)
			resolveOrder(f.otherwise, earlier)
		case f.Shape == wire.Count && count == nil:
			count = f
		case f.Shape == wire.Counted && count != nil && count.Name == f.Name:
			count = nil
		case f.Shape == wire.Count || f.Shape == wire.Counted:
			failAt(f.pos, "the list %s must come after its own length, and before any other", f.Name)
		}
		own := members([]*field{f})
		for _, member := range own {
			if slices.ContainsFunc(earlier, func(g *field) bool { return g.Name == member.Name }) {
				failAt(member.pos, "%s is declared twice", member.Name)
			}
		}
		earlier = slices.Concat(earlier, own)
	}
	if count != nil {
		failAt(count.pos, "no list %s follows this length", count.Name)
	}
}

func follow(f *field, fields []*field) (target *field) {
	for _, name := range f.Path {
		i := slices.IndexFunc(fields, func(g *field) bool { return g.Name == name })
		if i < 0 {
			failAt(f.pos, "there is no earlier field %s", name)
		}
		if target, fields = fields[i], nil; target.layout != nil {
			fields = members(target.layout.fields)
		}
	}
	return target
}

func resolveOperands(f *field) {
	if f.target.Bool && (f.Test != wire.IsNot || !slices.Equal(f.operands, []string{"0"})) {
		failAt(f.pos, "a bool is tested by its name alone")
	}
	for _, operand := range f.operands {
		if n, err := strconv.ParseUint(operand, 0, 32); err == nil {
			f.Values = append(f.Values, uint32(n))
		} else if e := f.target.enum; e != nil && slices.Contains(e.names, operand) {
			f.Values = append(f.Values, e.values[slices.Index(e.names, operand)])
		} else {
			failAt(f.pos, "%s is not a value of %s", operand, f.target.Name)
		}
	}
}

// checkBranchesAgree lets branches share a name only if one member can hold the value for both.
func checkBranchesAgree(l *layout) {
	for _, member := range members(l.fields) {
		walk(l.fields, func(f *field) {
			if f.Name == member.Name && f.Shape != wire.Count && goType(f) != goType(member) {
				failAt(f.pos, "%s has another type at %s", f.Name, member.pos)
			}
		})
	}
}
