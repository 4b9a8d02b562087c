package content

import (
	"maps"
	"reflect"
	"slices"
	"sync/atomic"

	"realmsmith/content/internal/codec"
)

// Base is the import. It is held as compact bytes, and a row is decoded when it is
// first asked for. Any goroutine may use it. A nil Base means that there is no import.
type Base struct {
	tables  map[Kind]*table
	lookups lookups
}

// table holds the rows of one kind.
type table struct {
	directory
	data    []byte
	rowType reflect.Type
	decoded []atomic.Value
}

// directory says where a table's rows are: that of IDs[i] ends at Ends[i], where the next begins.
type directory struct {
	IDs  []ID
	Ends []uint32
}

// NewBase makes an import out of rows, which [Base.Save] can then store.
func NewBase(rows Rows) *Base {
	b := &Base{tables: map[Kind]*table{}, lookups: newLookups(rows)}
	for _, info := range kinds {
		dir := directory{IDs: slices.Sorted(maps.Keys(rows[info.Kind]))}
		var data []byte
		for _, id := range dir.IDs {
			data = codec.Append(data, rows[info.Kind][id])
			dir.Ends = append(dir.Ends, uint32(len(data)))
		}
		b.tables[info.Kind] = newTable(info, dir, data)
	}
	return b
}

func newTable(info KindInfo, dir directory, data []byte) *table {
	return &table{directory: dir, data: data, rowType: info.Type, decoded: make([]atomic.Value, len(dir.IDs))}
}

func (b *Base) ids(kind Kind) []ID {
	if b == nil || b.tables[kind] == nil {
		return nil
	}
	return b.tables[kind].IDs
}

func (b *Base) has(kind Kind, id ID) bool {
	_, found := slices.BinarySearch(b.ids(kind), id)
	return found
}

func (b *Base) row(kind Kind, id ID) any {
	i, found := slices.BinarySearch(b.ids(kind), id)
	if !found {
		return nil
	}
	return b.tables[kind].rowAt(i)
}

func (t *table) rowAt(i int) any {
	if row := t.decoded[i].Load(); row != nil {
		return row
	}
	var start uint32
	if i > 0 {
		start = t.Ends[i-1]
	}
	row := reflect.New(t.rowType).Interface()
	if err := codec.Decode(t.data[start:t.Ends[i]], row); err != nil {
		panic(err) // Open has checked the layout and the checksum.
	}
	// Of two goroutines that decode at once, both get the first one's row.
	t.decoded[i].CompareAndSwap(nil, row)
	return t.decoded[i].Load()
}
