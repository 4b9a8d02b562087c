package content

import (
	"reflect"

	"realmsmith/content/internal/schema"
)

// Rows holds pointers to row structs, by kind and number.
type Rows map[Kind]map[ID]any

// Put adds or replaces a row, given as a pointer such as *Item.
func (r Rows) Put(row any) {
	kind, id := Identify(row)
	if r[kind] == nil {
		r[kind] = map[ID]any{}
	}
	r[kind][id] = row
}

// Identify returns the kind and number of a row, given as a pointer.
func Identify(row any) (Kind, ID) {
	value := reflect.ValueOf(row).Elem()
	return kindsByType[value.Type()], ID(value.Field(schema.IDField).Uint())
}

// KindOf returns the kind whose rows have the type T.
func KindOf[T any]() Kind { return kindsByType[reflect.TypeFor[T]()] }
