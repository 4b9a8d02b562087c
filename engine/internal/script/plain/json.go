package plain

import (
	"bytes"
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
