// Package cursor reads the little-endian fields of a file that may be cut short or corrupt.
package cursor

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"realmsmith/content/terrain/internal/geo"
)

// Cursor is a place in a file. After its first failure every read gives zero, so a parser checks Err once.
type Cursor struct {
	data []byte
	at   int
	err  error
}

// New starts at the beginning of a file.
func New(data []byte) *Cursor { return &Cursor{data: data} }

// Err is the first failure.
func (c *Cursor) Err() error { return c.err }

// Left counts the bytes that can still be read.
func (c *Cursor) Left() int {
	if c.err != nil {
		return 0
	}
	return len(c.data) - c.at
}

// Require fails unless something holds, and reports whether all is well so far.
func (c *Cursor) Require(holds bool, problem string) bool {
	if !holds && c.err == nil {
		c.err = fmt.Errorf("the file is corrupt near byte %d: %s", c.at, problem)
	}
	return c.err == nil
}

// Tag reads the letters that begin a section.
func (c *Cursor) Tag(want string) {
	if string(c.Bytes(len(want))) != want {
		c.Require(false, "the mark "+want+" is missing")
	}
}

// Version fails, naming the version that was found, unless it is a known one.
func (c *Cursor) Version(format, found string, known ...string) {
	if c.err == nil && !slices.Contains(known, found) {
		c.err = fmt.Errorf("%s version %q is not supported (known: %s)", format, found, strings.Join(known, ", "))
	}
}

// Seek goes to an offset from the start.
func (c *Cursor) Seek(offset uint32) {
	c.at = 0
	c.Bytes(int(offset))
}

// Holds fails unless so many records of a size are left. It keeps a corrupt count from taking all memory.
func (c *Cursor) Holds(count, size int) bool {
	if c.err == nil && (count < 0 || count > c.Left()/size) {
		c.err = fmt.Errorf("the file is cut short: its %d bytes cannot hold what begins at byte %d", len(c.data), c.at)
	}
	return c.err == nil
}

// Bytes returns a part of the file, without a copy, or nil.
func (c *Cursor) Bytes(count int) []byte {
	if !c.Holds(count, 1) {
		return nil
	}
	c.at += count
	return c.data[c.at-count : c.at]
}

// Skip passes over records.
func (c *Cursor) Skip(count, size int) {
	if c.Holds(count, size) {
		c.at += count * size
	}
}

var zeros [4]byte

func (c *Cursor) field(size int) []byte {
	if bytes := c.Bytes(size); bytes != nil {
		return bytes
	}
	return zeros[:size]
}

// Uint8 reads a byte.
func (c *Cursor) Uint8() uint8 { return c.field(1)[0] }

// Uint16 reads two bytes.
func (c *Cursor) Uint16() uint16 { return binary.LittleEndian.Uint16(c.field(2)) }

// Uint32 reads four bytes.
func (c *Cursor) Uint32() uint32 { return binary.LittleEndian.Uint32(c.field(4)) }

// Count reads four bytes as a length.
func (c *Cursor) Count() int { return int(c.Uint32()) }

// Float reads a number, which may be NaN.
func (c *Cursor) Float() float32 { return math.Float32frombits(c.Uint32()) }

// Coordinate reads a number that must be plausible.
func (c *Cursor) Coordinate() float32 {
	if n := c.Float(); c.Require(geo.Plausible(n), "a coordinate is out of range") {
		return n
	}
	return 0
}

// Vec reads three numbers, which may be NaN.
func (c *Cursor) Vec() geo.Vec { return geo.Vec{X: c.Float(), Y: c.Float(), Z: c.Float()} }

// Point reads three coordinates.
func (c *Cursor) Point() geo.Vec {
	return geo.Vec{X: c.Coordinate(), Y: c.Coordinate(), Z: c.Coordinate()}
}

// List reads records of at least a size each. It is nil if the file cannot hold them.
func List[T any](c *Cursor, count, size int, read func(*Cursor) T) []T {
	if !c.Holds(count, size) {
		return nil
	}
	list := make([]T, count)
	for i := range list {
		list[i] = read(c)
	}
	return list
}
