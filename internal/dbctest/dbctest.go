// Package dbctest writes client tables for tests.
package dbctest

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Record holds an int, a float64 or a string by the position of its word. Other words are 0.
type Record map[int]any

// File returns a table whose records are a number of words long.
func File(words int, records ...Record) []byte {
	var body []byte
	strings := []byte{0}
	for _, record := range records {
		for i := range words {
			var word uint32
			switch value := record[i].(type) {
			case nil:
			case int:
				word = uint32(value)
			case float64:
				word = math.Float32bits(float32(value))
			case string:
				word = uint32(len(strings))
				strings = append(append(strings, value...), 0)
			default:
				panic(fmt.Sprintf("dbctest: a word cannot hold a %T", value))
			}
			body = binary.LittleEndian.AppendUint32(body, word)
		}
	}
	file := []byte("WDBC")
	for _, n := range []int{len(records), words, words * 4, len(strings)} {
		file = binary.LittleEndian.AppendUint32(file, uint32(n))
	}
	return append(append(file, body...), strings...)
}
