package content

import (
	"errors"
	"fmt"
	"maps"
	"reflect"

	"realmsmith/content/internal/schema"
)

// maxErrors is how many mistakes a build reports before it gives up.
const maxErrors = 20

// Build layers packs, in load order, on an import, which may be nil. Its work
// does not grow with the import. Errors begin with a file and a line.
func Build(base *Base, packs []*Pack, numbers Numbers) (*Catalog, error) {
	b := &builder{
		catalog:     &Catalog{base: base, rows: Rows{}, names: map[rowName]ID{}, removed: map[rowID]bool{}, declared: map[rowID][]*declaration{}},
		numbers:     numbers,
		reachable:   reachable(packs),
		switchedOff: map[rowName]bool{},
	}
	// Every row is declared before any is read, so that references may point forwards.
	for _, pack := range packs {
		b.declarePack(pack)
	}
	if len(b.errs) == 0 {
		for _, d := range b.declarations {
			b.apply(d)
		}
		b.checkCycles()
	}
	if len(b.errs) > 0 {
		return nil, errors.Join(b.errs...)
	}
	b.catalog.lookups = newLookups(b.catalog.rows)
	return b.catalog, nil
}

type builder struct {
	catalog   *Catalog
	numbers   Numbers
	reachable map[string]map[string]bool
	// declarations are in load order.
	declarations []*declaration
	// switchedOff are the starter's named rows that the import replaces.
	switchedOff map[rowName]bool
	errs        []error
}

type rowID struct {
	kind Kind
	id   ID
}

func (b *builder) fail(err error) {
	if err != nil && len(b.errs) < maxErrors {
		b.errs = append(b.errs, err)
	}
}

func (b *builder) exists(kind Kind, id ID) bool {
	return len(b.catalog.declared[rowID{kind, id}]) > 0 || b.catalog.base.has(kind, id)
}

// apply defines or patches a row. A row that others are like is applied early, so it may be called twice.
func (b *builder) apply(d *declaration) {
	if d.started || len(b.errs) >= maxErrors {
		return
	}
	d.started = true
	defer func() { d.finished = true }()
	if removed, err := b.remove(d); removed || err != nil {
		b.fail(err)
		return
	}
	d.patches = b.catalog.Row(d.kind, d.id) != nil
	row, blank, err := b.startingPoint(d)
	if err != nil {
		b.fail(err)
		return
	}
	row.Field(schema.IDField).SetUint(uint64(d.id))
	row.Field(schema.KeyField).SetString(d.key)
	if spell, ok := reflect.TypeAssert[*Spell](row.Addr()); ok && d.key == "" {
		spell.ClientSpell = d.id
	}
	b.fail(decoder{b, d}.structure(row, withoutKey(withoutKey(d.value, likeKey), removeKey), d.spot, blank))
	b.catalog.rows.Put(row.Addr().Interface())
}

// remove takes a spawn away if d asks for that. Once it is gone, later packs' patches to it do nothing.
func (b *builder) remove(d *declaration) (removed bool, err error) {
	fields, _ := d.value.(map[string]any)
	switch asked := fields[removeKey]; {
	case asked == nil, asked == false:
		d.patches = b.catalog.removed[d.rowID]
		return d.patches, nil
	case asked != true:
		return false, d.spot.In(removeKey).Errorf("must be true or false")
	case d.kind != KindSpawn:
		return false, d.spot.In(removeKey).Errorf("only a spawn can be removed, as other rows may refer to a %s", d.kind)
	case d.key == "" && b.catalog.Row(d.kind, d.id) == nil && !b.catalog.removed[d.rowID]:
		return false, d.spot.Errorf("there is no spawn %d to remove", d.id)
	}
	d.patches, b.catalog.removed[d.rowID] = true, true
	delete(b.catalog.rows[d.kind], d.id)
	return true, nil
}

// startingPoint returns a copy of the row that a declaration changes. If there is none,
// it returns a blank one. The copy shares its lists, which are replaced and never changed.
func (b *builder) startingPoint(d *declaration) (row reflect.Value, blank bool, err error) {
	row = reflect.New(kindsByName[d.kind].Type).Elem()
	original, err := b.original(d)
	if original != nil {
		row.Set(reflect.ValueOf(original).Elem())
	}
	return row, original == nil, err
}

func (b *builder) original(d *declaration) (any, error) {
	fields, _ := d.value.(map[string]any)
	if like, ok := fields[likeKey]; ok {
		id, err := decoder{b, d}.reference(d.kind, like)
		if err != nil {
			return nil, d.spot.In(likeKey).Errorf("%w", err)
		}
		return b.copyable(d, id)
	}
	if earlier := b.catalog.Row(d.kind, d.id); earlier != nil {
		return earlier, nil
	}
	if id, ok := fields["client_spell"].(int64); ok && d.kind == KindSpell && d.key != "" && b.exists(KindSpell, ID(id)) {
		return b.copyable(d, ID(id))
	}
	return nil, nil
}

// copyable returns the row that d starts as a copy of, as it is once d's own pack has changed it.
func (b *builder) copyable(d *declaration, id ID) (any, error) {
	d.copyOf = id
	for _, other := range b.catalog.declared[rowID{d.kind, id}] {
		if other.pack != d.pack {
			continue
		}
		if b.apply(other); !other.finished {
			return nil, d.spot.Errorf("is a copy of itself, directly or through other rows")
		}
	}
	switch row := b.catalog.Row(d.kind, id).(type) {
	case nil:
		return nil, d.spot.Errorf("is a copy of %s %d, which no pack has defined by then", d.kind, id)
	case *Spell:
		return row.unranked(), nil
	default:
		return row, nil
	}
}

func withoutKey(value any, key string) any {
	table, ok := value.(map[string]any)
	if _, has := table[key]; !ok || !has {
		return value
	}
	table = maps.Clone(table)
	delete(table, key)
	return table
}

// named returns the number of the row that a pack calls "name" or "other:name".
func (b *builder) named(from *Pack, kind Kind, name string) (ID, error) {
	owner, key := qualify(from, name)
	id, found := b.catalog.names[rowName{kind, key}]
	switch {
	case !b.reachable[from.Name][owner] && (found || b.catalog.nearestKey(kind, key) == ""):
		return 0, fmt.Errorf("to use %q, list %s under [dependencies] in %s", key, owner, manifestName)
	case b.switchedOff[rowName{kind, key}]:
		return 0, fmt.Errorf("%s %q is switched off by the import", kind, key)
	case !found:
		return 0, fmt.Errorf("there is no %s %q%s", kind, key, b.catalog.Advice(kind, key))
	}
	return id, nil
}
