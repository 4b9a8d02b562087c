// Package dbc reads the game client's tables. A file has a header, records of one
// size, and a block of strings. It does not say what its fields are, so callers
// ask for each by its position and type.
package dbc

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

const (
	magic      = "WDBC"
	headerSize = 20
	wordSize   = 4
	// locales is how many languages a localized string has room for.
	locales = 8
)

// The reasons why bytes are not a table.
var (
	errEmpty     = errors.New("the file is empty")
	errForeign   = errors.New("it is not a DBC file")
	errTruncated = errors.New("the file is cut short")
	errDamaged   = errors.New("the file is damaged")
)

// Table is one parsed file.
type Table struct {
	// Fields is the number of fields that the header claims. Not all are four bytes wide.
	Fields     int
	RecordSize int
	records    []byte
	strings    []byte
}

// parse checks a file's header against its length. The table keeps data.
func parse(data []byte) (*Table, error) {
	switch {
	case len(data) == 0:
		return nil, errEmpty
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return nil, fmt.Errorf("%w: it does not begin with %s", errForeign, magic)
	case len(data) < headerSize:
		return nil, fmt.Errorf("%w: it ends within its header", errTruncated)
	}
	header := func(i int) uint64 { return uint64(binary.LittleEndian.Uint32(data[wordSize*i:])) }
	count, fields, size, stringBytes := header(1), header(2), header(3), header(4)
	body := data[headerSize:]
	switch have, want := uint64(len(body)), count*size+stringBytes; {
	case count > 0 && size == 0:
		return nil, fmt.Errorf("%w: its records have no size", errDamaged)
	case have < want:
		return nil, fmt.Errorf("%w: %d bytes follow its header, which promises %d", errTruncated, have, want)
	case have > want:
		return nil, fmt.Errorf("%w: %d bytes follow its header, which promises %d", errDamaged, have, want)
	}
	return &Table{int(fields), int(size), body[:count*size], body[count*size:]}, nil
}

// Len returns the number of records.
func (t *Table) Len() int {
	if len(t.records) == 0 {
		return 0
	}
	return len(t.records) / t.RecordSize
}

// Each visits the records in order. It stops with an error after a visit that asked
// for a field or a string that is not there.
func (t *Table) Each(visit func(*Record)) error {
	record := Record{strings: t.strings}
	for i := range t.Len() {
		record.data = t.records[i*t.RecordSize:][:t.RecordSize]
		if visit(&record); record.err != nil {
			return fmt.Errorf("record %d: %w", i+1, record.err)
		}
	}
	return nil
}

// Record is one row, valid during its visit. Its methods count in words of four bytes, from 0.
type Record struct {
	data    []byte
	strings []byte
	err     error
}

// Uint returns a word without a sign.
func (r *Record) Uint(word int) uint32 {
	if word < 0 || word >= len(r.data)/wordSize {
		r.err = fmt.Errorf("it has %d bytes, and no word %d", len(r.data), word)
		return 0
	}
	return binary.LittleEndian.Uint32(r.data[word*wordSize:])
}

// Int returns a word with a sign.
func (r *Record) Int(word int) int32 { return int32(r.Uint(word)) }

// Float returns a word as a floating-point number.
func (r *Record) Float(word int) float32 { return math.Float32frombits(r.Uint(word)) }

// Bytes returns a word that holds four fields of one byte.
func (r *Record) Bytes(word int) (fields [wordSize]byte) {
	binary.LittleEndian.PutUint32(fields[:], r.Uint(word))
	return fields
}

// String returns the string that a word points to.
func (r *Record) String(word int) string {
	offset := min(uint64(r.Uint(word)), uint64(len(r.strings)))
	text, _, ended := bytes.Cut(r.strings[offset:], []byte{0})
	if !ended {
		r.err = fmt.Errorf("%w: word %d points to no string", errDamaged, word)
		return ""
	}
	return string(text)
}

// Localized returns the localized string that starts at a word, in whichever language the client has.
func (r *Record) Localized(word int) string {
	for locale := range locales {
		if text := r.String(word + locale); text != "" {
			return text
		}
	}
	return ""
}
