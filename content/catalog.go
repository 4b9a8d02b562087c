package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// Catalog is the import with the packs layered on it. It never changes, so any
// goroutine may read it. Callers share its rows and must not write to them.
type Catalog struct {
	base *Base
	// rows are those that packs define or patch; they hide the base's.
	rows    Rows
	names   map[rowName]ID
	lookups lookups
	// removed are the spawns that packs take away.
	removed map[rowID]bool
	// declared is what the packs wrote of each row, in load order.
	declared map[rowID][]*declaration
}

type rowName struct {
	kind Kind
	key  string
}

// Imported reports whether there is an import under the packs.
func (c *Catalog) Imported() bool { return c.base != nil }

// Row returns a pointer to a row, such as *Item, or an untyped nil.
func (c *Catalog) Row(kind Kind, id ID) any {
	if row, ok := c.rows[kind][id]; ok {
		return row
	}
	if c.isRemoved(kind, id) {
		return nil
	}
	return c.base.row(kind, id)
}

func (c *Catalog) isRemoved(kind Kind, id ID) bool {
	return len(c.removed) > 0 && c.removed[rowID{kind, id}]
}

// Get returns a row by its type, or nil.
func Get[T any](c *Catalog, id ID) *T {
	row, _ := c.Row(KindOf[T](), id).(*T)
	return row
}

// Resolve returns the number of the row called "pack:name".
func (c *Catalog) Resolve(kind Kind, key string) (ID, bool) {
	id, ok := c.names[rowName{kind, key}]
	return id, ok
}

// IDs lists the numbers of a kind's rows, in order.
func (c *Catalog) IDs(kind Kind) []ID {
	ids := slices.AppendSeq(slices.Clone(c.base.ids(kind)), maps.Keys(c.rows[kind]))
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id ID) bool { return c.isRemoved(kind, id) })
}

// Find lists, in order, the rows that have a key in one of the [Indexes].
func (c *Catalog) Find(index string, key ID) []ID {
	i := slices.IndexFunc(indexes, func(info IndexInfo) bool { return info.Name == index })
	if i < 0 {
		return nil
	}
	return c.search(indexes[i].Kind, func(l *lookups) []ID { return l.find(index, key) })
}

// SpawnsIn lists, in order, the spawns within a rectangle that includes its
// minimum edges and not its maximum ones.
func (c *Catalog) SpawnsIn(mapID ID, minX, minY, maxX, maxY float32) []ID {
	return c.search(KindSpawn, func(l *lookups) []ID { return l.spawnsIn(mapID, minX, minY, maxX, maxY) })
}

func (c *Catalog) search(kind Kind, query func(*lookups) []ID) []ID {
	ids := query(&c.lookups)
	if c.base != nil {
		hidden := func(id ID) bool { return c.rows[kind][id] != nil || c.isRemoved(kind, id) }
		ids = append(ids, slices.DeleteFunc(query(&c.base.lookups), hidden)...)
	}
	slices.Sort(ids)
	return ids
}

// Change is a row that was added, changed or removed.
type Change struct {
	Kind Kind
	ID   ID
	// Cached is whether a field changed that clients keep until their cache is deleted.
	Cached bool
}

// Changes lists, by kind and number, how c differs from an older catalog on the same import.
func (c *Catalog) Changes(old *Catalog) []Change {
	var changes []Change
	touched := maps.Clone(old.declared)
	maps.Copy(touched, c.declared)
	for row := range touched {
		if before, after := old.Row(row.kind, row.id), c.Row(row.kind, row.id); !reflect.DeepEqual(before, after) {
			changes = append(changes, Change{row.kind, row.id, cachedFieldDiffers(before, after)})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	return changes
}

func cachedFieldDiffers(before, after any) bool {
	if before == nil || after == nil {
		return false
	}
	a, b := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	return slices.ContainsFunc(Fields(a.Type()), func(f Field) bool {
		return f.Cached && !reflect.DeepEqual(a.Field(f.Index).Interface(), b.Field(f.Index).Interface())
	})
}
