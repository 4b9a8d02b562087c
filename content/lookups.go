package content

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sort"
)

// lookups are the indexes over one layer of rows: the import's, or the packs'.
type lookups struct {
	// Entries holds each index by its name, sorted by key and then by row.
	Entries map[string][]indexEntry
	// Placements are sorted by map, column and y.
	Placements []placement
}

type indexEntry struct{ Key, Row ID }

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
	l := lookups{Entries: map[string][]indexEntry{}}
	for _, index := range indexes {
		var entries []indexEntry
		for id, row := range rows[index.Kind] {
			for _, key := range index.keys(row) {
				entries = append(entries, indexEntry{key, id})
			}
		}
		slices.SortFunc(entries, func(a, b indexEntry) int {
			return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Row, b.Row))
		})
		l.Entries[index.Name] = slices.Compact(entries)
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
	i := sort.Search(len(entries), func(i int) bool { return entries[i].Key >= key })
	for ; i < len(entries) && entries[i].Key == key; i++ {
		ids = append(ids, entries[i].Row)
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
