package script

import (
	"slices"

	"github.com/dop251/goja"
)

// event is the object behind one of the engine's events. An ordinary object, with its map, is three times the size.
type event struct {
	fields []eventField
	room   [2]eventField
}

type eventField struct {
	name  string
	value goja.Value
}

// newEvent takes names and values in turn.
func (h *Host) newEvent(fields ...any) *goja.Object {
	e := &event{}
	e.fields = e.room[:0]
	for i := 0; i < len(fields); i += 2 {
		e.fields = append(e.fields, eventField{fields[i].(string), h.rt.ToValue(fields[i+1])})
	}
	object := h.rt.NewDynamicObject(e)
	must(object.SetPrototype(h.controls))
	return object
}

func (e *event) Get(key string) goja.Value {
	for _, field := range e.fields {
		if field.name == key {
			return field.value
		}
	}
	return nil
}

func (e *event) Set(key string, value goja.Value) bool {
	e.Delete(key)
	e.fields = append(e.fields, eventField{key, value})
	return true
}

func (e *event) Delete(key string) bool {
	e.fields = slices.DeleteFunc(e.fields, func(field eventField) bool { return field.name == key })
	return true
}

func (e *event) Keys() (keys []string) {
	for _, field := range e.fields {
		keys = append(keys, field.name)
	}
	return keys
}

func (e *event) Has(key string) bool { return e.Get(key) != nil }
func (*event) Describe() string      { return "an event (keep the fields that you need)" }
