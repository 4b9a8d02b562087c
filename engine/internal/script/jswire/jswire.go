// Package jswire turns messages into the plain objects that scripts see, and back, by following their
// layouts. It makes no use of reflection, since every swing and cast passes through it.
package jswire

import (
	"strconv"

	"github.com/dop251/goja"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/netcore/wire"
)

// GUIDs is how the host shows guids to scripts.
type GUIDs interface {
	// ToValue returns null for zero.
	ToValue(guid uint64) goja.Value
	// FromValue reports false for a value that is neither a guid nor a handle.
	FromValue(value goja.Value) (uint64, bool)
}

// Constants returns the exports of "realmsmith/protocol": a frozen object for each enum, and Field, whose
// values are indexes into update.Fields.
func Constants(rt *goja.Runtime) *goja.Object {
	fields := msg.Enum{Name: "Field"}
	for i, f := range update.Fields {
		fields.Values = append(fields.Values, msg.Named{Name: f.Name, Value: uint32(i)})
	}
	freeze, _ := goja.AssertFunction(rt.Get("Object").ToObject(rt).Get("freeze"))
	exports := rt.NewObject()
	for _, enum := range append([]msg.Enum{fields}, msg.Enums...) {
		object := rt.NewObject()
		for _, named := range enum.Values {
			define(object, named.Name, rt.ToValue(named.Value))
		}
		_, _ = freeze(goja.Undefined(), object) // a plain object can always be frozen
		define(exports, enum.Name, object)
	}
	return exports
}

// define sets a property without consulting the prototype, so it cannot fail on a new object.
func define(object *goja.Object, name string, value goja.Value) {
	_ = object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
}

func missing(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

// member returns a property, or nil if there is no object or no such property.
func member(object *goja.Object, name string) goja.Value {
	if object == nil {
		return nil
	}
	return object.Get(name)
}

func follow(object *goja.Object, path []string) (value goja.Value) {
	for _, name := range path {
		value = member(object, name)
		object, _ = value.(*goja.Object)
	}
	return value
}

func length(list goja.Value) int {
	if array, ok := list.(*goja.Object); ok && array.ClassName() == "Array" {
		return int(array.Get("length").ToInteger())
	}
	return 0
}

// tested is what an If compares: a number, a boolean, or the length of a list.
func tested(value goja.Value) uint32 {
	if missing(value) {
		return 0
	}
	if _, isList := value.(*goja.Object); isList {
		return uint32(length(value))
	}
	return uint32(value.ToInteger())
}

// ones counts the set bits of a mask, which is a number or a list of them.
func ones(mask goja.Value) (n uint32) {
	words, isList := mask.(*goja.Object)
	if !isList {
		return wire.Ones(tested(mask))
	}
	for i := range length(words) {
		n += wire.Ones(tested(element(words, i)))
	}
	return n
}

func element(list *goja.Object, i int) goja.Value { return member(list, strconv.Itoa(i)) }
