package content

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"sort"
)

// lookups are the indexes over one layer of rows: the import's, or the packs'.
type lookups struct {
	// Entries holds each index by its name.
	Entries map[string]indexEntries
	// Placements are sorted by map, column and y.
	Placements []placement
}

// indexEntries are sorted pairs of a key and a row. They are searched as they
// are stored, so that opening an import does not have to decode them.
type indexEntries []byte

const indexEntrySize = 8

func newIndexEntries(index IndexInfo, rows map[ID]any) indexEntries {
	var pairs []uint64
	for id, row := range rows {
		for _, key := range index.keys(row) {
			pairs = append(pairs, uint64(key)<<32|uint64(id))
		}
	}
	slices.Sort(pairs)
	var entries indexEntries
	for _, pair := range slices.Compact(pairs) {
		entries = binary.BigEndian.AppendUint64(entries, pair)
	}
	return entries
}

func (e indexEntries) key(i int) ID { return ID(binary.BigEndian.Uint32(e[i*indexEntrySize:])) }
func (e indexEntries) row(i int) ID { return ID(binary.BigEndian.Uint64(e[i*indexEntrySize:])) }

type placement struct {
	Map, Spawn ID
	X, Y       float32
}

// columnWidth is that of the strips that spawns are sorted into.
const columnWidth = 25

func columnOf(x float32) float64 { return math.Floor(float64(x) / columnWidth) }

func (p placement) compare(other placement) int {
	return cmp.Or(cmp.Compare(p.Map, other.Map), cmp.Compare(columnOf(p.X), columnOf(other.X)),
		cmp.Compare(p.Y, other.Y), cmp.Compare(p.Spawn, other.Spawn))
}

func newLookups(rows Rows) lookups {
	l := lookups{Entries: map[string]indexEntries{}}
	for _, index := range indexes {
		l.Entries[index.Name] = newIndexEntries(index, rows[index.Kind])
	}
	for row := range maps.Values(rows[KindSpawn]) {
		s := row.(*Spawn)
		l.Placements = append(l.Placements, placement{s.Map, s.ID, s.Position.X, s.Position.Y})
	}
	slices.SortFunc(l.Placements, placement.compare)
	return l
}

func (l *lookups) find(index string, key ID) []ID {
	entries := l.Entries[index]
	var ids []ID
	count := len(entries) / indexEntrySize
	i := sort.Search(count, func(i int) bool { return entries.key(i) >= key })
	for ; i < count && entries.key(i) == key; i++ {
		ids = append(ids, entries.row(i))
	}
	return ids
}

func (l *lookups) spawnsIn(mapID ID, minX, minY, maxX, maxY float32) []ID {
	var ids []ID
	rest := from(l.Placements, placement{Map: mapID, X: minX, Y: minY})
	for len(rest) > 0 && rest[0].Map == mapID && columnOf(rest[0].X) <= columnOf(maxX) {
		switch p := rest[0]; {
		case p.Y < minY:
			rest = from(rest, placement{Map: mapID, X: p.X, Y: minY})
		case p.Y < maxY:
			if p.X >= minX && p.X < maxX {
				ids = append(ids, p.Spawn)
			}
			rest = rest[1:]
		default:
			rest = from(rest, placement{Map: mapID, X: p.X, Y: float32(math.Inf(1))})
		}
	}
	return ids
}

// from drops the placements that sort before start.
func from(placements []placement, start placement) []placement {
	i, _ := slices.BinarySearchFunc(placements, start, placement.compare)
	return placements[i:]
}
