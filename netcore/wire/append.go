package wire

import (
	"encoding/binary"
	"math"
	"math/bits"
	"strings"
)

// AppendU8 appends one byte.
func AppendU8(dst []byte, v uint8) []byte { return append(dst, v) }

// AppendU16 appends two bytes.
func AppendU16(dst []byte, v uint16) []byte { return binary.LittleEndian.AppendUint16(dst, v) }

// AppendU32 appends four bytes.
func AppendU32(dst []byte, v uint32) []byte { return binary.LittleEndian.AppendUint32(dst, v) }

// AppendF32 appends a float.
func AppendF32(dst []byte, v float32) []byte { return AppendU32(dst, math.Float32bits(v)) }

// AppendGUID appends all eight bytes of a guid.
func AppendGUID(dst []byte, guid uint64) []byte { return binary.LittleEndian.AppendUint64(dst, guid) }

// AppendPacked appends the bytes of a guid that are not zero, after a mask of which they are.
func AppendPacked(dst []byte, guid uint64) []byte {
	mask := len(dst)
	dst = append(dst, 0)
	for bit := uint8(1); guid != 0; bit, guid = bit<<1, guid>>8 {
		if b := uint8(guid); b != 0 {
			dst[mask] |= bit
			dst = append(dst, b)
		}
	}
	return dst
}

// AppendText appends text and a zero byte. It ends the text at a zero byte of its own, since the
// receiver would take what follows for the next field.
func AppendText(dst []byte, text string) []byte {
	text, _, _ = strings.Cut(text, "\x00")
	return append(append(dst, text...), 0)
}

// AppendSizedText is AppendText after a length that counts the zero byte.
func AppendSizedText(dst []byte, text string) []byte {
	start := len(dst)
	dst = AppendText(AppendU32(dst, 0), text)
	binary.LittleEndian.PutUint32(dst[start:], uint32(len(dst)-start-4))
	return dst
}

// Bit is the number that stands for a boolean.
func Bit(on bool) uint8 {
	if on {
		return 1
	}
	return 0
}

// Ones counts the set bits of a mask.
func Ones[T uint16 | uint32](mask ...T) uint32 {
	n := 0
	for _, word := range mask {
		n += bits.OnesCount32(uint32(word))
	}
	return uint32(n)
}
