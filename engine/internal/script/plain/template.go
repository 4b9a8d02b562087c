package plain

import "github.com/dop251/goja"

// Template makes a fresh copy of a value each time that it is called.
type Template func() goja.Value

// Field is one property of an object, as a template.
type Field struct {
	Key  string
	Copy Template
	// Default is the value itself, or an Uncopied for an array or an object.
	Default goja.Value
}

// Uncopied holds the place of an array or an object until it is first read, as most never are. No script may see it.
type Uncopied struct {
	goja.Value
	Copy Template
}

// Fields takes a checked object apart once, so that copying it for every creature is cheap.
func (d *Data) Fields(object *goja.Object) []Field {
	var fields []Field
	for _, key := range object.Keys() {
		value := object.Get(key)
		field := Field{key, d.template(value), value}
		if container, _ := d.classify(value); container != nil {
			field.Default = &Uncopied{Copy: field.Copy}
		}
		fields = append(fields, field)
	}
	return fields
}

func (d *Data) template(value goja.Value) Template {
	container, _ := d.classify(value)
	if container == nil {
		return func() goja.Value { return value }
	}
	fields := d.Fields(container)
	if isArray(container) {
		return func() goja.Value {
			elements := make([]any, len(fields))
			for i, field := range fields {
				elements[i] = field.Copy()
			}
			return d.rt.NewArray(elements...)
		}
	}
	return func() goja.Value {
		object := d.rt.NewObject()
		for _, field := range fields {
			must(object.Set(field.Key, field.Copy()))
		}
		return object
	}
}
