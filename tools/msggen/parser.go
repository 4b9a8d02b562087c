package main

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"text/scanner"
)

// parser reads one definition file, looking one token ahead.
type parser struct {
	scanner scanner.Scanner
	kind    rune
	text    string
	pos     scanner.Position
	// doc is the comment that ends on the line above the token.
	doc []string
}

func newParser(name string, text []byte) *parser {
	p := new(parser)
	p.scanner.Init(bytes.NewReader(text))
	p.scanner.Filename = name
	p.scanner.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanComments
	p.scanner.Error = func(s *scanner.Scanner, problem string) { failAt(s.Pos(), "%s", problem) }
	p.next()
	return p
}

// next returns the token and moves on.
func (p *parser) next() string {
	taken := p.text
	p.doc = nil
	for {
		line := p.pos.Line
		p.kind = p.scanner.Scan()
		p.text, p.pos = p.scanner.TokenText(), p.scanner.Position
		if p.pos.Line != line+1 {
			p.doc = nil
		}
		if p.kind != scanner.Comment {
			return taken
		}
		p.doc = append(p.doc, strings.TrimSpace(strings.TrimPrefix(p.text, "//")))
	}
}

func (p *parser) accept(text string) bool {
	if p.text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		failAt(p.pos, "expected %q, found %q", text, p.text)
	}
}

func (p *parser) name() string {
	if p.kind != scanner.Ident {
		failAt(p.pos, "expected a name, found %q", p.text)
	}
	return p.next()
}

func (p *parser) placedName() (scanner.Position, string) {
	pos := p.pos
	return pos, p.name()
}

func (p *parser) number() uint32 {
	n, err := strconv.ParseUint(p.text, 0, 32)
	if err != nil {
		failAt(p.pos, "expected a 32-bit number, found %q", p.text)
	}
	p.next()
	return uint32(n)
}

func (p *parser) file(s *schema) {
	for p.kind != scanner.EOF {
		doc, pos := p.doc, p.pos
		switch keyword := p.name(); keyword {
		case "enum", "flags":
			s.enums = append(s.enums, p.enum(doc, keyword == "flags"))
		case "struct":
			s.structs = append(s.structs, &layout{name: p.name(), doc: doc, fields: p.block()})
		case "object":
			s.objects = append(s.objects, p.object(s.objects))
		case "session", "movement", "world", "realm", "server", "droppable":
			s.messages = append(s.messages, p.messages(doc, keyword)...)
		default:
			failAt(pos, "%q does not begin a declaration", keyword)
		}
	}
}

func (p *parser) enum(doc []string, flags bool) *enum {
	e := &enum{name: p.name(), wireType: p.name(), doc: doc, flags: flags}
	p.expect("{")
	for value := uint32(0); !p.accept("}"); value++ {
		pos, name := p.placedName()
		if slices.Contains(e.names, name) {
			failAt(pos, "%s has two values named %s", e.name, name)
		}
		if flags || p.text == "=" {
			p.expect("=")
			value = p.number()
		}
		e.names, e.values = append(e.names, name), append(e.values, value)
	}
	return e
}

// messages reads one or more names with their opcodes, and the layout that they share.
func (p *parser) messages(doc []string, keyword string) []*message {
	var group []*message
	for more := true; more; more = p.accept(",") {
		group = append(group, p.message(doc, keyword))
	}
	if p.accept("=") {
		name := p.name()
		for _, m := range group {
			m.layoutName = name
		}
		return group
	}
	body := &layout{name: group[0].goName, doc: doc}
	if p.text == "{" {
		body.fields = p.block()
	}
	for _, m := range group {
		m.layout = body
	}
	return group
}

func (p *parser) message(doc []string, keyword string) *message {
	m := &message{pos: p.pos, doc: doc, keyword: keyword}
	m.name, m.opcode = p.name(), p.number()
	if p.accept("as") {
		m.goName = p.name()
	} else {
		for _, word := range strings.FieldsFunc(m.name, func(r rune) bool { return r == '_' })[1:] {
			m.goName += capital(strings.ToLower(word))
		}
	}
	sender := "Client"
	if m.fromServer() {
		sender = "Server"
	}
	m.goName = exported(sender + m.goName)
	return m
}
