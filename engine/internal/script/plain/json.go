package plain

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/lean"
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
	e := encoder{Data: d, budget: maxValues}
	if !e.value(value, 0) {
		panic(d.rt.NewTypeError("only plain data can be encoded"))
	}
	return e.text
}

// Properties are an object's. Asking a host object itself for them takes no iterator of goja's.
type Properties interface {
	Keys() []string
	Get(key string) goja.Value
}

// TryAppend is Check and Encode in one pass, at half their cost, for an object whose own kind does not matter.
// It gives up on whatever Check would refuse.
func (d *Data) TryAppend(dst []byte, object Properties) ([]byte, bool) {
	e := encoder{Data: d, text: dst, budget: maxValues}
	isPlain := e.object(object, 0)
	return e.text, isPlain
}

type encoder struct {
	*Data
	text   []byte
	budget int
}

func (e *encoder) value(value goja.Value, depth int) bool {
	// As in Check, an array's holes do not count.
	if value != nil {
		e.budget--
	}
	container, problem := e.classify(value)
	switch {
	case problem != "" || e.budget < 0 || container != nil && depth >= maxDepth:
		return false
	case container != nil && isArray(container):
		return e.array(container, depth+1)
	case container != nil && container.ExportType() == lean.Type:
		return e.object(container.Export().(Properties), depth+1)
	case container != nil:
		return e.object(container, depth+1)
	}
	e.leaf(value)
	return true
}

func (e *encoder) leaf(value goja.Value) {
	switch value := value.(type) {
	case *goja.Object:
		e.text = append(append(append(e.text, markerInJSON+"h"...), e.handles.Identify(value).String()...), '"')
		return
	case goja.String:
		text := value.String()
		if strings.HasPrefix(text, marker) {
			text = marker + text
		}
		e.text = AppendString(e.text, text)
		return
	}
	switch {
	case value == nil || goja.IsUndefined(value):
		e.text = append(e.text, "null"...)
	case goja.IsInfinity(value) || goja.IsNaN(value):
		e.text = AppendString(e.text, markNumber+value.String())
	case goja.IsNumber(value) && value.ToFloat() == float64(value.ToInteger()) && math.Abs(value.ToFloat()) < 1<<53:
		e.text = strconv.AppendInt(e.text, value.ToInteger(), 10)
	default:
		e.text = append(e.text, value.String()...)
	}
}

// isBare reports whether a string needs no escapes.
func isBare(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}

// AppendString appends a text as JSON.
func AppendString(dst []byte, text string) []byte {
	if isBare(text) {
		return append(append(append(dst, '"'), text...), '"')
	}
	quoted, err := json.Marshal(text)
	must(err)
	return append(dst, quoted...)
}

// Separate appends the comma that goes before any element or member but the first.
func Separate(dst []byte) []byte {
	if last := dst[len(dst)-1]; last == '[' || last == '{' {
		return dst
	}
	return append(dst, ',')
}

func (e *encoder) array(array *goja.Object, depth int) bool {
	length := array.Get("length").ToInteger()
	if length > maxValues {
		return false
	}
	e.text = append(e.text, '[')
	for index := range int(length) {
		if e.text = Separate(e.text); !e.value(array.Get(strconv.Itoa(index)), depth) {
			return false
		}
	}
	e.text = append(e.text, ']')
	return true
}

func (e *encoder) object(object Properties, depth int) bool {
	e.text = append(e.text, '{')
	for _, key := range object.Keys() {
		value := object.Get(key)
		if value == nil || goja.IsUndefined(value) {
			continue
		}
		if e.text = append(AppendString(Separate(e.text), key), ':'); !e.value(value, depth) {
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
