package modules

import (
	"reflect"
	"strings"
	"sync"

	"github.com/dop251/goja/unistring"
)

// names holds one copy of each name in any module. goja hashes and compares a property's name on every use, and the
// parser leaves each where it stands in its source. Shared, they stay in the cache and are equal by address.
var names sync.Map

// shareNames replaces every name and string within a node of the syntax tree.
func shareNames(node reflect.Value) {
	switch node.Kind() {
	case reflect.Pointer, reflect.Interface:
		shareNames(node.Elem())
	case reflect.Slice:
		for i := range node.Len() {
			shareNames(node.Index(i))
		}
	case reflect.Struct:
		for _, field := range node.Fields() {
			shareNames(field)
		}
	case reflect.String:
		if node.Type() == reflect.TypeFor[unistring.String]() && node.CanSet() {
			node.SetString(shared(node.String()))
		}
	default:
	}
}

func shared(name string) string {
	known, found := names.Load(name)
	if !found {
		name = strings.Clone(name)
		known, _ = names.LoadOrStore(name, name)
	}
	return known.(string)
}
