package main

import (
	"text/scanner"

	"realmsmith/netcore/wire"
)

// block reads the fields between braces. Commas between them are for the reader's eye.
func (p *parser) block() []*field {
	var fields []*field
	p.expect("{")
	for !p.accept("}") {
		switch {
		case p.text == "if":
			fields = append(fields, p.choice())
		case p.accept("length"):
			fields = append(fields, p.length())
		case p.accept(","):
		default:
			fields = append(fields, p.declaration()...)
		}
	}
	return fields
}

// declaration reads "a b c: type".
func (p *parser) declaration() []*field {
	doc := p.doc
	var names []*field
	for len(names) == 0 || !p.accept(":") {
		f := &field{pos: p.pos}
		f.subject = p.accept("@")
		f.Name = p.name()
		names = append(names, f)
	}
	typed, prefix := p.fieldType()
	var fields []*field
	for _, named := range names {
		f := typed
		f.Name, f.pos, f.subject, f.doc = named.Name, named.pos, named.subject, doc
		if f.Name == "_" {
			f.Name, f.Shape = "", wire.Constant
		}
		if prefix != "" {
			fields = append(fields, &field{Field: wire.Field{Name: f.Name, Shape: wire.Count}, pos: f.pos, typeName: prefix})
		}
		fields = append(fields, &f)
	}
	return fields
}

// fieldType reads what follows a colon. For a list that begins with its count, prefix is the count's type.
func (p *parser) fieldType() (f field, prefix string) {
	f.typeName = p.name()
	if p.accept("as") {
		f.wireType = p.name()
	}
	switch {
	case p.accept("?"):
		f.Shape = wire.Optional
	case p.accept("="):
		f.N = p.number()
	case p.accept("["):
		prefix = p.listShape(&f)
		p.expect("]")
	}
	return f, prefix
}

func (p *parser) listShape(f *field) (prefix string) {
	switch {
	case p.text == "]":
		f.Shape = wire.Rest
	case p.kind == scanner.Int:
		f.Shape, f.N = wire.Fixed, p.number()
	case p.accept("zlib"):
		f.Shape = wire.Deflated
	case p.accept("bits"):
		f.Shape, f.Path = wire.Bits, p.path()
	case p.accept("length"):
		f.Shape = wire.Counted
	default:
		f.Shape = wire.Counted
		return p.name()
	}
	return ""
}

// length reads "length list: type + bias", the count of a list that comes later.
func (p *parser) length() *field {
	f := &field{pos: p.pos}
	f.Name, f.Shape = p.name(), wire.Count
	p.expect(":")
	f.typeName = p.name()
	if p.accept("+") {
		f.N = p.number()
	}
	return f
}

func (p *parser) choice() *field {
	f := &field{pos: p.pos}
	p.expect("if")
	f.Kind, f.Path = wire.If, p.path()
	f.Test, f.operands = p.test()
	f.then = p.block()
	if !p.accept("else") {
		return f
	}
	if p.text == "if" {
		f.otherwise = []*field{p.choice()}
	} else {
		f.otherwise = p.block()
	}
	return f
}

func (p *parser) test() (test wire.Test, operands []string) {
	switch {
	case p.accept("&"):
		test = wire.HasAny
	case p.accept("!"):
		p.expect("=")
		test = wire.IsNot
	case p.accept("="):
		p.expect("=")
	default:
		return wire.IsNot, []string{"0"}
	}
	for more := true; more; more = p.accept("|") {
		operands = append(operands, p.next())
	}
	return test, operands
}

func (p *parser) path() []string {
	path := []string{p.name()}
	for p.accept(".") {
		path = append(path, p.name())
	}
	return path
}
