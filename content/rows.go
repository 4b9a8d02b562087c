package content

import (
	"reflect"

	"realmsmith/content/internal/schema"
)

// Rows holds pointers to row structs, by kind and number.
type Rows map[Kind]map[ID]any

// Put adds or replaces a row, given as a pointer such as *Item.
func (r Rows) Put(row any) {
	value := reflect.ValueOf(row).Elem()
	kind := kindsByType[value.Type()]
	if r[kind] == nil {
		r[kind] = map[ID]any{}
	}
	r[kind][ID(value.Field(schema.IDField).Uint())] = row
}

// KindOf returns the kind whose rows have the type T.
func KindOf[T any]() Kind { return kindsByType[reflect.TypeFor[T]()] }
