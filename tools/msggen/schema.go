package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"text/scanner"

	"realmsmith/netcore/wire"
)

// schema is what a set of definition files declares, in their order.
type schema struct {
	enums    []*enum
	structs  []*layout
	messages []*message
	objects  []*object
}

type enum struct {
	name, wireType string
	doc            []string
	flags          bool
	names          []string
	values         []uint32
}

// layout is a struct, or the body of one or more messages.
type layout struct {
	name   string
	doc    []string
	fields []*field
}

type message struct {
	name, goName string
	doc          []string
	opcode       uint32
	// keyword is a client's scope, "server" or "droppable".
	keyword string
	// layoutName is set instead of layout until the schema is resolved.
	layoutName string
	layout     *layout
	pos        scanner.Position
}

func (m *message) fromServer() bool { return m.keyword == "server" || m.keyword == "droppable" }

// field is a wire.Field with what only the generator needs. Its Fields and Else are unused.
type field struct {
	wire.Field
	pos                scanner.Position
	doc                []string
	subject            bool
	typeName, wireType string
	then, otherwise    []*field
	// operands are the Values of an If as written.
	operands []string

	// Set by resolve.
	primitive *primitive
	enum      *enum
	layout    *layout
	// target is the field at Path.
	target *field
}

func (f *field) isList() bool { return f.Shape >= wire.Fixed }

// primitive is a built-in type. Its name in package wire serves for its Kind, Reader method and Append.
type primitive struct {
	kind     wire.Kind
	kindName string
	codec    string
	goType   string
	minSize  int
}

var primitives = map[string]*primitive{
	"u8":        {wire.U8, "U8", "U8", "uint8", 1},
	"u16":       {wire.U16, "U16", "U16", "uint16", 2},
	"u32":       {wire.U32, "U32", "U32", "uint32", 4},
	"i16":       {wire.I16, "I16", "U16", "int16", 2},
	"i32":       {wire.I32, "I32", "U32", "int32", 4},
	"f32":       {wire.F32, "F32", "F32", "float32", 4},
	"guid":      {wire.GUID, "GUID", "GUID", "uint64", 8},
	"packed":    {wire.Packed, "Packed", "Packed", "uint64", 1},
	"text":      {wire.Text, "Text", "Text", "string", 1},
	"looseText": {wire.LooseText, "LooseText", "LooseText", "string", 1},
	"sizedText": {wire.SizedText, "SizedText", "SizedText", "string", 4},
}

func (s *schema) load(root fs.FS, pattern string) (err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case definitionError:
			err = problem
		default:
			panic(problem)
		}
	}()
	names, err := fs.Glob(root, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		newParser(name, text).file(s)
	}
	s.resolve()
	return nil
}

// definitionError travels by panic from the depths of the parser to load.
type definitionError struct{ error }

func failAt(pos scanner.Position, format string, args ...any) {
	panic(definitionError{fmt.Errorf("%s: %s", pos, fmt.Sprintf(format, args...))})
}

// members returns the fields that hold a value, from every branch, each name once.
func members(fields []*field) []*field {
	var found []*field
	walk(fields, func(f *field) {
		holdsValue := f.Kind != wire.If && f.Shape != wire.Constant && f.Shape != wire.Count
		if holdsValue && !slices.ContainsFunc(found, func(g *field) bool { return g.Name == f.Name }) {
			found = append(found, f)
		}
	})
	return found
}

func walk(fields []*field, visit func(*field)) {
	for _, f := range fields {
		visit(f)
		walk(f.then, visit)
		walk(f.otherwise, visit)
	}
}

// minSize is the fewest bytes that one value of the field takes.
func (f *field) minSize() int {
	if f.layout == nil {
		return f.primitive.minSize
	}
	size := 0
	for _, member := range f.layout.fields {
		switch {
		case member.Shape == wire.Fixed:
			size += member.minSize() * int(member.N)
		case member.Kind != wire.If && member.Shape < wire.Optional:
			size += member.minSize()
		}
	}
	return size
}

var (
	word        = regexp.MustCompile(`[A-Z][a-z]*`)
	initialisms = []string{"Ai", "Crc", "Gm", "Guid", "Id", "Npc", "Url"}
)

// exported turns "npcText" into "NPCText".
func exported(name string) string {
	return word.ReplaceAllStringFunc(capital(name), func(w string) string {
		if w == "Guids" {
			return "GUIDs"
		}
		if slices.Contains(initialisms, w) {
			return strings.ToUpper(w)
		}
		return w
	})
}
