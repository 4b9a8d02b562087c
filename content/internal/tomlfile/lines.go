package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lineFinder notes the line on which each key of a valid document first appears.
type lineFinder struct {
	lines map[string]int
	// lineEnds are the offsets of the line feeds.
	lineEnds []uint32
	// lastIndex is that of the latest [[element]] of each array of tables.
	lastIndex map[string]int
}

func join(path []string) string { return strings.Join(path, "\x00") }

func findLines(text []byte) map[string]int {
	f := lineFinder{lines: map[string]int{}, lastIndex: map[string]int{}}
	for i, b := range text {
		if b == '\n' {
			f.lineEnds = append(f.lineEnds, uint32(i))
		}
	}
	var parser unstable.Parser
	parser.Reset(text)
	var table []string
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			f.keyValue(table, node)
		} else {
			table = f.key(nil, node)
		}
	}
	return f.lines
}

// key returns the path that a header's or a key-value's dotted key leads to.
func (f *lineFinder) key(parent []string, node *unstable.Node) []string {
	path := slices.Clone(parent)
	for keys := node.Key(); keys.Next(); {
		path = append(path, string(keys.Node().Data))
		f.note(path, keys.Node())
		index, inArray := f.lastIndex[join(path)]
		if node.Kind == unstable.ArrayTable && keys.IsLast() {
			if inArray {
				index++
			}
			f.lastIndex[join(path)], inArray = index, true
		}
		if inArray {
			path = append(path, strconv.Itoa(index))
			f.note(path, keys.Node())
		}
	}
	return path
}

func (f *lineFinder) keyValue(parent []string, node *unstable.Node) {
	f.value(f.key(parent, node), node.Value())
}

func (f *lineFinder) value(path []string, node *unstable.Node) {
	f.note(path, node)
	for i, children := 0, node.Children(); children.Next(); i++ {
		if node.Kind == unstable.InlineTable {
			f.keyValue(path, children.Node())
		} else {
			f.value(append(slices.Clone(path), strconv.Itoa(i)), children.Node())
		}
	}
}

func (f *lineFinder) note(path []string, node *unstable.Node) {
	if _, seen := f.lines[join(path)]; !seen && node.Raw.Length > 0 {
		before, _ := slices.BinarySearch(f.lineEnds, node.Raw.Offset)
		f.lines[join(path)] = before + 1
	}
}
