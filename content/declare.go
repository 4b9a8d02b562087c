package content

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"realmsmith/content/internal/tomlfile"
)

const (
	// likeKey, in any row, names another row of the kind to start as a copy of.
	likeKey = "like"
	// removeKey takes away a spawn. In a list, it and addKey change entries wherever they are.
	removeKey, addKey = "remove", "add"
)

var rowNamePattern = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_-]*$`)

// declaration is one [kind.name] table of a pack.
type declaration struct {
	rowID
	// key is "pack:name", or "" for a numbered row.
	key   string
	pack  *Pack
	value any
	spot  tomlfile.Spot

	started, finished bool
	// patches is set when a layer below has the row.
	patches bool
	// copyOf is the row that it starts as a copy of, or 0.
	copyOf ID
	// displays are those that it names.
	displays []namedDisplay
}

func (b *builder) declarePack(pack *Pack) {
	files, err := pack.readData()
	if err != nil {
		b.fail(err)
		return
	}
	for _, file := range files {
		for _, kind := range sortedKeys(file.Root) {
			b.fail(b.declareKind(pack, Kind(kind), file.Root[kind], file.At(kind)))
		}
	}
}

func (b *builder) declareKind(pack *Pack, kind Kind, value any, at tomlfile.Spot) error {
	if _, known := kindsByName[kind]; !known {
		var choices []string
		for _, info := range kinds {
			choices = append(choices, string(info.Kind))
		}
		return at.Errorf("unknown kind of row; %s", suggest(string(kind), choices))
	}
	rows, ok := value.(map[string]any)
	if !ok {
		return at.Errorf("each row needs a name or a number, as in [%s.6]", kind)
	}
	for _, name := range sortedKeys(rows) {
		d := &declaration{rowID: rowID{kind: kind}, pack: pack, value: rows[name], spot: at.In(name)}
		if len(b.errs) >= maxErrors || b.isSwitchedOff(d, name) {
			continue
		}
		if err := b.declare(d, name); err != nil {
			b.fail(d.spot.Errorf("%w", err))
		}
	}
	return nil
}

// isSwitchedOff is true, under an import, of the rows that make the starter a world
// of its own, and of other packs' patches to its spawns.
func (b *builder) isSwitchedOff(d *declaration, name string) bool {
	_, key := qualify(d.pack, name)
	if b.catalog.Imported() && d.pack.Name == starterPack && (d.kind == KindSpawn || isNumber(name)) {
		b.switchedOff[rowName{d.kind, key}] = true
	}
	return b.switchedOff[rowName{d.kind, key}]
}

func (b *builder) declare(d *declaration, name string) (err error) {
	if _, isTable := d.value.(map[string]any); !isTable && len(Fields(kindsByName[d.kind].Type)) > 1 {
		return fmt.Errorf("is not a row; fields go under a heading such as [%s.NAME]", d.kind)
	}
	switch owner, key := qualify(d.pack, name); {
	case isNumber(name):
		d.id, err = ownNumber(d.kind, name)
	case owner == d.pack.Name:
		d.key = key
		d.id, err = b.allocate(d.kind, key)
	default:
		d.key = key
		d.id, err = b.named(d.pack, d.kind, key)
	}
	if err != nil {
		return err
	}
	for _, earlier := range b.catalog.declared[d.rowID] {
		if earlier.pack == d.pack {
			return fmt.Errorf("this pack already has that row, at %s", earlier.spot)
		}
	}
	b.catalog.declared[d.rowID] = append(b.catalog.declared[d.rowID], d)
	b.declarations = append(b.declarations, d)
	return nil
}

func isNumber(name string) bool { return name != "" && strings.Trim(name, "0123456789") == "" }

// qualify returns the pack that a name, as another pack writes it, belongs to, and its "pack:name".
func qualify(from *Pack, name string) (owner, key string) {
	if owner, _, found := strings.Cut(name, ":"); found {
		return owner, name
	}
	return from.Name, from.Name + ":" + name
}

// CheckNumber reports why a row of the import or a pack's numbered row cannot have a number.
func CheckNumber(kind Kind, id ID) error {
	switch {
	case id == 0 && kind != KindMap:
		return errors.New("its number cannot be 0")
	case id >= FirstPackID && id <= LastPackID:
		return fmt.Errorf("the numbers from %d to %d are kept for named rows", FirstPackID, LastPackID)
	case id > LastPackID && (kind == KindCreature || kind == KindGameObject):
		return errors.New("its number must fit the client's 24 bits")
	}
	return nil
}

func ownNumber(kind Kind, digits string) (ID, error) {
	n, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		return 0, errors.New("its number must fit 32 bits")
	}
	return ID(n), CheckNumber(kind, ID(n))
}

func (b *builder) allocate(kind Kind, key string) (ID, error) {
	if !kindsByName[kind].Named {
		return 0, fmt.Errorf("clients know a %s only by its number, so write that in place of a name", kind)
	}
	if _, name, _ := strings.Cut(key, ":"); !rowNamePattern.MatchString(name) {
		return 0, errors.New("a name has letters, digits, _ and -, and starts with a letter")
	}
	id, err := b.numbers.Number(kind, key)
	if err != nil {
		return 0, fmt.Errorf("allocating its number: %w", err)
	}
	if id < FirstPackID || id > LastPackID {
		return 0, fmt.Errorf("the number %d is outside those for named rows, %d to %d", id, FirstPackID, LastPackID)
	}
	b.catalog.names[rowName{kind, key}] = id
	return id, nil
}
