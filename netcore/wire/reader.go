// Package wire holds what every codec is made of: the protocol's primitive values, and a description of
// a message's layout for the codecs that are not generated.
package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"unicode/utf8"
)

// What a Reader can find wrong.
var (
	ErrShort    = errors.New("the message ends too soon")
	ErrTrailing = errors.New("bytes are left after the last field")
	ErrText     = errors.New("text is not valid UTF-8")
	ErrNumber   = errors.New("a number is not finite")
)

// Reader takes values from the front of a message. After the first error every value is zero, so a
// decoder checks only once, at its end.
type Reader struct {
	rest []byte
	err  error
}

// NewReader reads body. Nothing that it returns, other than from Take, points into body.
func NewReader(body []byte) Reader { return Reader{rest: body} }

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// End is Err, but also refuses unread bytes.
func (r *Reader) End() error {
	if r.More() {
		return ErrTrailing
	}
	return r.err
}

// Len returns the number of unread bytes.
func (r *Reader) Len() int { return len(r.rest) }

// More reports whether any bytes are unread.
func (r *Reader) More() bool { return len(r.rest) > 0 }

func (r *Reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.rest = nil
}

// Take returns the next n bytes without copying them, or nil if there are fewer.
func (r *Reader) Take(n int) []byte {
	if n > len(r.rest) {
		r.fail(ErrShort)
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// Count returns n if that many elements of at least minSize bytes can follow. It stands between a
// claimed count and an allocation.
func (r *Reader) Count(n uint32, minSize int) int {
	if uint64(n) > uint64(len(r.rest)/minSize) {
		r.fail(ErrShort)
		return 0
	}
	return int(n)
}

// U8 reads one byte.
func (r *Reader) U8() uint8 {
	if b := r.Take(1); b != nil {
		return b[0]
	}
	return 0
}

// U16 reads two bytes, little-endian like every number of a body.
func (r *Reader) U16() uint16 {
	if b := r.Take(2); b != nil {
		return binary.LittleEndian.Uint16(b)
	}
	return 0
}

// U32 reads four bytes.
func (r *Reader) U32() uint32 {
	if b := r.Take(4); b != nil {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

// F32 reads a float. It refuses NaN and the infinities, which would slip through every range check.
func (r *Reader) F32() float32 {
	const exponent = 0x7f800000
	bits := r.U32()
	if bits&exponent == exponent {
		r.fail(ErrNumber)
		return 0
	}
	return math.Float32frombits(bits)
}

// GUID reads eight bytes.
func (r *Reader) GUID() uint64 {
	if b := r.Take(8); b != nil {
		return binary.LittleEndian.Uint64(b)
	}
	return 0
}

// Packed reads a mask and then the bytes of a guid that it marks as not zero.
func (r *Reader) Packed() uint64 {
	var guid uint64
	for mask, shift := r.U8(), 0; mask != 0; mask, shift = mask>>1, shift+8 {
		if mask&1 != 0 {
			guid |= uint64(r.U8()) << shift
		}
	}
	return guid
}

// Text reads UTF-8 up to a zero byte.
func (r *Reader) Text() string { return r.validText(r.terminated()) }

// LooseText is Text that replaces invalid bytes instead of failing.
func (r *Reader) LooseText() string {
	return strings.ToValidUTF8(string(r.terminated()), string(utf8.RuneError))
}

// SizedText reads a length and then that many bytes, of which the last is zero.
func (r *Reader) SizedText() string {
	text, _, _ := bytes.Cut(r.Take(r.Count(r.U32(), 1)), []byte{0})
	return r.validText(text)
}

func (r *Reader) terminated() []byte {
	text, rest, found := bytes.Cut(r.rest, []byte{0})
	if !found {
		r.fail(ErrShort)
		return nil
	}
	r.rest = rest
	return text
}

func (r *Reader) validText(text []byte) string {
	if !utf8.Valid(text) {
		r.fail(ErrText)
		return ""
	}
	return string(text)
}
