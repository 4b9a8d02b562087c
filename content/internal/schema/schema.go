// Package schema reads the struct tags of the content model, which package content explains.
package schema

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// The positions of the two fields that every row begins with.
const (
	IDField = iota
	KeyField
)

// Field is a struct field with its tags.
type Field struct {
	Index      int
	GoName     string
	ScriptName string
	TOMLKey    string
	Type       reflect.Type
	Ref        string
	Display    string
	Default    string
	Names      string
	// OneOf are the values that a string may take, as Go and scripts see them.
	OneOf []string
	// Max is 0 where there is no limit.
	Max      int
	Required bool
	Cached   bool
}

// TOMLWords are OneOf as data files write them.
func (f Field) TOMLWords() []string {
	words := make([]string, len(f.OneOf))
	for i, value := range f.OneOf {
		words[i] = SnakeCase(value)
	}
	return words
}

var fieldsByType sync.Map

// Fields lists a struct's fields, apart from a row's ID and Key. Callers share the result.
func Fields(t reflect.Type) []Field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]Field)
	}
	var fields []Field
	for f := range t.Fields() {
		if f.Name != "ID" && f.Name != "Key" {
			fields = append(fields, describe(f))
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

func describe(f reflect.StructField) Field {
	is := strings.Split(f.Tag.Get("is"), ",")
	limit, _ := strconv.Atoi(f.Tag.Get("max"))
	return Field{
		Index:      f.Index[0],
		GoName:     f.Name,
		ScriptName: f.Tag.Get("json"),
		TOMLKey:    SnakeCase(f.Tag.Get("json")),
		Type:       f.Type,
		Ref:        f.Tag.Get("ref"),
		Display:    f.Tag.Get("display"),
		Default:    f.Tag.Get("default"),
		Names:      f.Tag.Get("names"),
		OneOf:      strings.FieldsFunc(f.Tag.Get("oneof"), func(r rune) bool { return r == ',' }),
		Max:        limit,
		Required:   slices.Contains(is, "required"),
		Cached:     slices.Contains(is, "cached"),
	}
}

// SnakeCase turns "gameObject" into "game_object".
func SnakeCase(camel string) string {
	var b strings.Builder
	for _, r := range camel {
		if unicode.IsUpper(r) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}

// CamelCase turns "game_object" into "gameObject".
func CamelCase(snake string) string {
	words := strings.Split(snake, "_")
	for i := 1; i < len(words); i++ {
		words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
	}
	return strings.Join(words, "")
}
