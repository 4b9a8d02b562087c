package plain

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// marker begins a string that stands for what JSON lacks. A real string that begins so gets a second.
const (
	marker       = "\x00"
	markerInJSON = `"\u0000`
	markNumber   = marker + "n"
	markHandle   = marker + "h"
)

// Encode returns checked data as JSON.
func (d *Data) Encode(value goja.Value) []byte {
	text, err := d.stringify(goja.Undefined(), value, d.rt.ToValue(d.replace))
	must(err)
	if goja.IsUndefined(text) {
		return []byte("null")
	}
	return []byte(text.String())
}

// TryEncode is Check and Encode in one pass, at half their cost, for an object whose own kind does not matter.
// It gives up on whatever Check would refuse.
func (d *Data) TryEncode(object *goja.Object) ([]byte, bool) {
	e := encoder{Data: d, text: d.scratch[:0], budget: maxValues}
	isPlain := e.object(object, 0)
	d.scratch = e.text
	return bytes.Clone(e.text), isPlain
}

type encoder struct {
	*Data
	text   []byte
	budget int
}

func (e *encoder) value(value goja.Value, depth int) bool {
	container, problem := e.classify(value)
	e.budget--
	switch {
	case problem != "" || e.budget < 0 || container != nil && depth >= maxDepth:
		return false
	case container != nil && isArray(container):
		return e.array(container, depth+1)
	case container != nil:
		return e.object(container, depth+1)
	case value == nil || goja.IsUndefined(value) || goja.IsNull(value):
		e.text = append(e.text, "null"...)
	case goja.IsString(value) && isBare(value.String()):
		e.quote(value.String())
	case goja.IsNumber(value) && value.ToFloat() == float64(int32(value.ToInteger())):
		e.text = strconv.AppendInt(e.text, value.ToInteger(), 10)
	case goja.IsNumber(value) && !goja.IsInfinity(value) && !goja.IsNaN(value), value.ExportType() == boolType:
		e.text = append(e.text, value.String()...)
	default:
		e.text = append(e.text, e.Encode(value)...)
	}
	return true
}

var boolType = reflect.TypeFor[bool]()

// isBare reports whether a string needs no escapes.
func isBare(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
}

func (e *encoder) quote(text string) {
	if isBare(text) {
		e.text = append(append(append(e.text, '"'), text...), '"')
		return
	}
	quoted, err := e.stringify(goja.Undefined(), e.rt.ToValue(text))
	must(err)
	e.text = append(e.text, quoted.String()...)
}

func (e *encoder) array(array *goja.Object, depth int) bool {
	e.text = append(e.text, '[')
	for index := range int(array.Get("length").ToInteger()) {
		if index > 0 {
			e.text = append(e.text, ',')
		}
		if !e.value(array.Get(strconv.Itoa(index)), depth) {
			return false
		}
	}
	e.text = append(e.text, ']')
	return true
}

func (e *encoder) object(object *goja.Object, depth int) bool {
	e.text = append(e.text, '{')
	start := len(e.text)
	for _, key := range object.Keys() {
		value := object.Get(key)
		if value == nil || goja.IsUndefined(value) {
			continue
		}
		if len(e.text) > start {
			e.text = append(e.text, ',')
		}
		e.quote(key)
		e.text = append(e.text, ':')
		if !e.value(value, depth) {
			return false
		}
	}
	e.text = append(e.text, '}')
	return true
}

// Decode is the reverse of Encode.
func (d *Data) Decode(data []byte) goja.Value {
	reviver := goja.Undefined()
	if bytes.Contains(data, []byte(markerInJSON)) {
		reviver = d.rt.ToValue(d.revive)
	}
	value, err := d.parse(goja.Undefined(), d.rt.ToValue(string(data)), reviver)
	must(err)
	return value
}

func (d *Data) replace(call goja.FunctionCall) goja.Value {
	switch value := call.Argument(1).(type) {
	case *goja.Object:
		if identity, isHandle := d.handles.Identify(value); isHandle {
			return d.rt.ToValue(markHandle + identity)
		}
	case goja.String:
		if value.Length() > 0 && value.CharAt(0) == 0 {
			return d.rt.ToValue(marker + value.String())
		}
	default:
		if goja.IsInfinity(value) || goja.IsNaN(value) {
			return d.rt.ToValue(markNumber + value.String())
		}
	}
	return call.Argument(1)
}

func (d *Data) revive(call goja.FunctionCall) goja.Value {
	value := call.Argument(1)
	if !goja.IsString(value) {
		return value
	}
	text := value.String()
	if identity, ok := strings.CutPrefix(text, markHandle); ok {
		return d.handles.Restore(identity)
	}
	if number, ok := strings.CutPrefix(text, markNumber); ok {
		return d.rt.ToValue(number).ToNumber()
	}
	return d.rt.ToValue(strings.TrimPrefix(text, marker))
}
