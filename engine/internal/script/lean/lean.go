// Package lean makes objects in a third of the memory of goja's own, each of which has a Go map. They behave alike,
// except that they cannot be frozen, have no accessors or symbols, and keep even numeric keys in the order they came.
package lean

import (
	"reflect"
	"slices"

	"github.com/dop251/goja"
)

// Type is what such an object exports as.
var Type = reflect.TypeFor[*object]()

type object struct {
	// keys are shared with the other objects of the same literal, so they are copied before a change.
	keys   []string
	values []goja.Value
}

// New makes an object of keys, which it shares, and their values, which it copies.
func New(rt *goja.Runtime, keys []string, values []goja.Value) *goja.Object {
	return rt.NewDynamicObject(&object{slices.Clip(keys), slices.Clone(values)})
}

// Index is slices.Index, but faster for the names of properties.
func Index(keys []string, key string) int {
	for index, known := range keys {
		if len(known) == len(key) && (key == "" || known[0] == key[0]) && known == key {
			return index
		}
	}
	return -1
}

func (o *object) Get(key string) goja.Value {
	if index := Index(o.keys, key); index >= 0 {
		return o.values[index]
	}
	return nil
}

func (o *object) Set(key string, value goja.Value) bool {
	if index := Index(o.keys, key); index >= 0 {
		o.values[index] = value
	} else {
		o.keys, o.values = append(o.keys, key), append(o.values, value)
	}
	return true
}

func (o *object) Delete(key string) bool {
	if index := Index(o.keys, key); index >= 0 {
		o.keys, o.values = slices.Concat(o.keys[:index], o.keys[index+1:]), slices.Delete(o.values, index, index+1)
	}
	return true
}

func (o *object) Has(key string) bool { return Index(o.keys, key) >= 0 }
func (o *object) Keys() []string      { return slices.Clip(o.keys) }
