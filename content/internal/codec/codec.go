// Package codec stores the model's structs as compact bytes. Most fields of most
// rows are zero, so a struct is a bitmap of those that are not, and then those.
package codec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
)

// Append encodes the struct that row points to.
func Append(dst []byte, row any) []byte { return appendValue(dst, reflect.ValueOf(row).Elem()) }

func appendValue(dst []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Bool:
		return dst // Its bit in the bitmap is its value.
	case reflect.Uint32:
		return binary.AppendUvarint(dst, v.Uint())
	case reflect.Int32:
		return binary.AppendUvarint(dst, uint64(uint32(v.Int())))
	case reflect.Float32:
		return binary.LittleEndian.AppendUint32(dst, math.Float32bits(float32(v.Float())))
	case reflect.String:
		return append(binary.AppendUvarint(dst, uint64(v.Len())), v.String()...)
	case reflect.Slice:
		return appendElements(binary.AppendUvarint(dst, uint64(v.Len())), v)
	case reflect.Array:
		return appendElements(dst, v)
	case reflect.Struct:
		return appendStruct(dst, v)
	default:
		panic(fmt.Sprintf("codec: the model cannot hold a %s", v.Type()))
	}
}

func appendElements(dst []byte, v reflect.Value) []byte {
	for i := range v.Len() {
		dst = appendValue(dst, v.Index(i))
	}
	return dst
}

func appendStruct(dst []byte, v reflect.Value) []byte {
	bitmap := len(dst)
	dst = append(dst, make([]byte, (v.NumField()+7)/8)...)
	for i := range v.NumField() {
		field := v.Field(i)
		if field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0 {
			continue
		}
		dst[bitmap+i/8] |= 1 << (i % 8)
		dst = appendValue(dst, field)
	}
	return dst
}

// errDamaged reports bytes that Append did not write for that type.
var errDamaged = errors.New("the stored row is damaged")

// Decode fills the zero struct that row points to.
func Decode(data []byte, row any) error {
	d := decoder{rest: data}
	d.value(reflect.ValueOf(row).Elem())
	if d.failed || len(d.rest) > 0 {
		return errDamaged
	}
	return nil
}

type decoder struct {
	rest   []byte
	failed bool
}

func (d *decoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint32:
		v.SetUint(d.number())
	case reflect.Int32:
		v.SetInt(int64(int32(d.number())))
	case reflect.Float32:
		v.SetFloat(float64(math.Float32frombits(binary.LittleEndian.Uint32(d.take(4)))))
	case reflect.String:
		v.SetString(string(d.take(d.length())))
	case reflect.Slice:
		n := d.length()
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		d.elements(v)
	case reflect.Array:
		d.elements(v)
	default:
		d.fields(v)
	}
}

func (d *decoder) elements(v reflect.Value) {
	for i := range v.Len() {
		d.value(v.Index(i))
	}
}

func (d *decoder) fields(v reflect.Value) {
	bitmap := d.take((v.NumField() + 7) / 8)
	for i := range v.NumField() {
		if bitmap[i/8]&(1<<(i%8)) != 0 {
			d.value(v.Field(i))
		}
	}
}

func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.failed = true
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// length reads a count of things that each take at least a byte.
func (d *decoder) length() int {
	n := d.number()
	if n > uint64(len(d.rest)) {
		d.failed = true
		return 0
	}
	return int(n)
}

func (d *decoder) take(n int) []byte {
	if n > len(d.rest) {
		d.failed = true
		return make([]byte, n)
	}
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}
