package jswire

import (
	"errors"
	"fmt"
	"math"

	"github.com/dop251/goja"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// Append appends the body of a message. A missing field is zero or empty, a short fixed list is padded,
// a fraction is cut off and a negative number wraps. After an error, which names the message and the
// field, dst is as it was. Getters run, so it must be called where a script's exception is caught.
func Append(dst []byte, guids GUIDs, def *msg.Definition, fields goja.Value) ([]byte, error) {
	e := encoder{guids: guids, out: dst, limit: len(dst) + msg.MaxBody}
	if err := e.object(def.Layout, fields); err != nil {
		return dst, within(def.Name, err)
	}
	return e.out, nil
}

var errTooLarge = fmt.Errorf("makes the message larger than %d bytes", msg.MaxBody)

// fieldError gathers its path on the way out, so that success costs nothing.
type fieldError struct {
	path    string
	problem error
}

func (e *fieldError) Error() string { return e.path + " " + e.problem.Error() }

func within(step string, err error) error {
	if inner, ok := errors.AsType[*fieldError](err); ok {
		return &fieldError{step + inner.path, inner.problem}
	}
	return &fieldError{step, err}
}

type encoder struct {
	guids GUIDs
	out   []byte
	limit int
}

func (e *encoder) object(layout []wire.Field, value goja.Value) error {
	object, ok := value.(*goja.Object)
	if !ok && !missing(value) {
		return errors.New("must be an object")
	}
	return e.fields(layout, object)
}

func (e *encoder) fields(layout []wire.Field, object *goja.Object) error {
	for i := range layout {
		f := &layout[i]
		if f.Kind == wire.If {
			chosen, _ := f.Branch(tested(follow(object, f.Path)))
			if err := e.fields(chosen, object); err != nil {
				return err
			}
		} else if err := e.field(f, object); err != nil {
			return within("."+f.Name, err)
		}
	}
	return nil
}

func (e *encoder) field(f *wire.Field, object *goja.Object) error {
	if f.Shape == wire.Constant {
		if f.N == 0 {
			return e.value(f, nil)
		}
		return e.integer(f.Kind, float64(f.N))
	}
	switch value := member(object, f.Name); f.Shape {
	case wire.One:
		return e.value(f, value)
	case wire.Optional:
		if missing(value) {
			return nil
		}
		return e.value(f, value)
	case wire.Count:
		if n := length(value); e.integer(f.Kind, float64(n)+float64(f.N)) != nil {
			return fmt.Errorf("cannot have as many as %d entries", n)
		}
		return nil
	case wire.Fixed:
		return e.list(f, value, int(f.N))
	case wire.Bits:
		return e.list(f, value, int(ones(follow(object, f.Path))))
	case wire.Deflated:
		return e.deflated(f, value)
	default:
		return e.list(f, value, length(value))
	}
}

func (e *encoder) list(f *wire.Field, value goja.Value, count int) error {
	list, ok := value.(*goja.Object)
	if !missing(value) && (!ok || list.ClassName() != "Array") {
		return errors.New("must be an array")
	}
	if n := length(value); n > count {
		return fmt.Errorf("has %d entries, but room for %d", n, count)
	}
	for i := range count {
		if err := e.value(f, element(list, i)); err != nil {
			return within(fmt.Sprintf("[%d]", i), err)
		}
	}
	return nil
}

func (e *encoder) deflated(f *wire.Field, value goja.Value) error {
	start := len(e.out)
	if err := e.list(f, value, length(value)); err != nil {
		return err
	}
	e.out = wire.Deflate(e.out, start)
	return e.checkSize()
}

func (e *encoder) checkSize() error {
	if len(e.out) > e.limit {
		return errTooLarge
	}
	return nil
}

func (e *encoder) value(f *wire.Field, value goja.Value) (err error) {
	switch f.Kind {
	case wire.Struct:
		err = e.object(f.Fields, value)
	case wire.GUID, wire.Packed:
		err = e.guid(f.Kind, value)
	case wire.Text, wire.LooseText, wire.SizedText:
		err = e.text(f.Kind, value)
	default:
		err = e.number(f, value)
	}
	if err != nil {
		return err
	}
	return e.checkSize()
}

func (e *encoder) guid(kind wire.Kind, value goja.Value) error {
	var guid uint64
	if !missing(value) {
		var ok bool
		if guid, ok = e.guids.FromValue(value); !ok {
			return errors.New("must be a guid or a handle")
		}
	}
	if kind == wire.Packed {
		e.out = wire.AppendPacked(e.out, guid)
	} else {
		e.out = wire.AppendGUID(e.out, guid)
	}
	return nil
}

func (e *encoder) text(kind wire.Kind, value goja.Value) error {
	var text string
	if goja.IsString(value) {
		text = value.String()
	} else if !missing(value) {
		return errors.New("must be a string")
	}
	if kind == wire.SizedText {
		e.out = wire.AppendSizedText(e.out, text)
	} else {
		e.out = wire.AppendText(e.out, text)
	}
	return nil
}

func (e *encoder) number(f *wire.Field, value goja.Value) error {
	var n float64
	switch {
	case missing(value):
	case f.Bool:
		on, ok := value.Export().(bool)
		if !ok {
			return errors.New("must be true or false")
		}
		n = float64(wire.Bit(on))
	case !goja.IsNumber(value):
		return errors.New("must be a number")
	default:
		n = value.ToFloat()
	}
	if f.Kind != wire.F32 {
		return e.integer(f.Kind, n)
	}
	if math.IsNaN(n) || math.Abs(n) > math.MaxFloat32 {
		return fmt.Errorf("cannot be %v", n)
	}
	e.out = wire.AppendF32(e.out, float32(n))
	return nil
}

var widths = [...]int{wire.U8: 1, wire.U16: 2, wire.I16: 2, wire.U32: 4, wire.I32: 4}

// integer accepts what fits the width with or without a sign, since scripts' bit operators give signed results.
func (e *encoder) integer(kind wire.Kind, n float64) error {
	width := widths[kind]
	if span := float64(uint64(1) << (8 * width)); math.IsNaN(n) || n < -span/2 || n >= span {
		return fmt.Errorf("cannot be %v", n)
	}
	e.out = wire.AppendU32(e.out, uint32(int64(n)))[:len(e.out)+width]
	return nil
}
