// Package views shows Go's content rows to scripts: lazily, read-only, and without a copy.
package views

import (
	"reflect"
	"strings"
	"sync"

	"github.com/dop251/goja"
)

// maxKeptElements is the longest list whose elements' views are kept. Those of a longer one, such as a
// loot table, would cost each runtime more memory than the row costs Go.
const maxKeptElements = 16

// Of returns the view of a pointer to a struct. Its properties are the fields' json names.
func Of(rt *goja.Runtime, row any) goja.Value {
	return valueOf(rt, reflect.ValueOf(row).Elem())
}

func valueOf(rt *goja.Runtime, value reflect.Value) goja.Value {
	switch {
	case value.CanInt():
		return rt.ToValue(value.Int())
	case value.CanUint():
		return rt.ToValue(value.Uint())
	case value.CanFloat():
		return rt.ToValue(value.Float())
	case value.Kind() == reflect.Bool:
		return rt.ToValue(value.Bool())
	case value.Kind() == reflect.String:
		return rt.ToValue(value.String())
	case value.Kind() == reflect.Struct:
		return rt.NewDynamicObject(&record{rt: rt, value: value, shape: shapeOf(value.Type())})
	}
	return rt.NewDynamicArray(&list{rt: rt, value: value})
}

// shape maps the property names of a struct type to its fields.
type shape struct {
	names  []string
	fields [][]int
	index  map[string]int
}

var shapes sync.Map

func shapeOf(structType reflect.Type) *shape {
	if known, ok := shapes.Load(structType); ok {
		return known.(*shape)
	}
	made := &shape{index: map[string]int{}}
	for _, field := range reflect.VisibleFields(structType) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			made.index[name] = len(made.names)
			made.names, made.fields = append(made.names, name), append(made.fields, field.Index)
		}
	}
	shapes.Store(structType, made)
	return made
}

type record struct {
	rt    *goja.Runtime
	value reflect.Value
	shape *shape
	// read remembers what has been asked for: rules read the same few fields again and again.
	read []goja.Value
}

func (r *record) Get(key string) goja.Value {
	index, ok := r.shape.index[key]
	if !ok {
		return nil
	}
	if r.read == nil {
		r.read = make([]goja.Value, len(r.shape.names))
	}
	if r.read[index] == nil {
		r.read[index] = valueOf(r.rt, r.value.FieldByIndex(r.shape.fields[index]))
	}
	return r.read[index]
}

func (r *record) Has(key string) bool {
	_, ok := r.shape.index[key]
	return ok
}

func (r *record) Keys() []string              { return r.shape.names }
func (r *record) Set(string, goja.Value) bool { panic(readOnly(r.rt)) }
func (r *record) Delete(string) bool          { panic(readOnly(r.rt)) }
func (*record) Describe() string              { return description }

type list struct {
	rt    *goja.Runtime
	value reflect.Value
	read  []goja.Value
}

func (l *list) Get(index int) goja.Value {
	length := l.value.Len()
	if index < 0 || index >= length {
		return nil
	}
	if length > maxKeptElements {
		return valueOf(l.rt, l.value.Index(index))
	}
	if l.read == nil {
		l.read = make([]goja.Value, length)
	}
	if l.read[index] == nil {
		l.read[index] = valueOf(l.rt, l.value.Index(index))
	}
	return l.read[index]
}

func (l *list) Len() int                 { return l.value.Len() }
func (l *list) Set(int, goja.Value) bool { panic(readOnly(l.rt)) }
func (l *list) SetLen(int) bool          { panic(readOnly(l.rt)) }
func (*list) Describe() string           { return description }

const description = "content, which a reload may replace (keep its id or a copy)"

func readOnly(rt *goja.Runtime) *goja.Object {
	return rt.NewTypeError("content is read-only; change it in a pack's data files")
}
