package mangos

import (
	"maps"
	"slices"

	"realmsmith/content"
)

// numberedLists gathers, for each owner, a list whose entries come numbered and in any order.
type numberedLists[T any] map[content.ID]map[uint32]T

func (l numberedLists[T]) add(v *verdict, owner content.ID, n uint32, entry T) {
	if _, taken := l[owner][n]; taken {
		v.skip("its number is taken")
	}
	if !v.ok() {
		return
	}
	if l[owner] == nil {
		l[owner] = map[uint32]T{}
	}
	l[owner][n] = entry
}

func (l numberedLists[T]) list(owner content.ID) []T {
	var list []T
	for _, n := range slices.Sorted(maps.Keys(l[owner])) {
		list = append(list, l[owner][n])
	}
	return list
}

// scanLists reads a table whose rows each add an entry to the list that their entry column names.
func scanLists[T any](im *importer, table string, read func(*record) T) map[content.ID][]T {
	lists := map[content.ID][]T{}
	im.scan(table, func(r *record) {
		if id, entry := r.id("entry"), read(r); r.ok() {
			lists[id] = append(lists[id], entry)
		}
	})
	return lists
}

// scanLookup reads a table that others refer to by a column's number.
func scanLookup[T any](im *importer, table, column string, read func(*record) T) map[content.ID]T {
	lookup := map[content.ID]T{}
	im.scan(table, func(r *record) {
		if id, entry := r.id(column), read(r); r.ok() {
			lookup[id] = entry
		}
	})
	return lookup
}

func convert[T, From ~uint32 | ~int32 | ~int64](numbers []From) []T {
	return slots(len(numbers), func(n int) (T, bool) { return T(numbers[n-1]), true })
}

// stretch is a part of our numbers for a kind that the database keeps in several tables, each numbered from 1.
type stretch content.ID

const stretchLength = 100_000_000

func (s stretch) id(entry content.ID) content.ID {
	if entry == 0 || entry >= stretchLength {
		return 0
	}
	return content.ID(s)*stretchLength + entry
}
