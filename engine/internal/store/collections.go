package store

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"realmsmith/engine/internal/saved"
)

// A database matches an expression index by its text, so field names cannot be bound as parameters. Only
// those of this shape ever reach a statement.
var fieldName = regexp.MustCompile(`^[\p{L}_$][\p{L}\p{N}_$]{0,63}$`)

// collection is a declared collection and the fields that it has indexes on.
type collection struct {
	id                  int64
	name                string
	indexes, searchable []string
	// search is nil unless it has searchable fields and the database is not shared.
	search *searchTable
}

// DeclareCollections makes collections usable and builds their indexes. It only ever adds, because old
// code may still be running; an index that is no longer declared is dropped at the next start.
func (s *Store) DeclareCollections(declarations []saved.Collection) error {
	var declared map[string]*collection
	result := make(chan error, 1)
	s.writer.enqueue(&request{
		writes: true,
		run: func(db database) error {
			declared = maps.Clone(s.collections)
			for _, declaration := range declarations {
				c, err := declare(db, declaration, declared[declaration.Name])
				if err != nil {
					return fmt.Errorf("collection %s: %w", declaration.Name, err)
				}
				declared[c.name] = c
			}
			return nil
		},
		done: func(err error) {
			if err == nil {
				maps.Copy(s.collections, declared)
			}
			result <- err
		},
	})
	return <-result
}

func declare(db database, declaration saved.Collection, known *collection) (*collection, error) {
	if known == nil {
		known = &collection{name: declaration.Name}
		if err := known.adopt(db, declaration.Indexes); err != nil {
			return nil, err
		}
	}
	c := &collection{id: known.id, name: known.name, indexes: slices.Clone(known.indexes), searchable: known.searchable, search: known.search}
	for _, field := range declaration.Indexes {
		if slices.Contains(c.indexes, field) {
			continue
		}
		if !fieldName.MatchString(field) {
			return nil, fmt.Errorf("cannot index %q: a field's name is up to 64 letters, digits and underscores", field)
		}
		if err := c.createIndex(db, field); err != nil {
			return nil, err
		}
		c.indexes = append(c.indexes, field)
	}
	return c, c.makeSearchable(db, declaration.Searchable)
}

// createIndex looks first, since even a CREATE INDEX with nothing to do makes other servers' writes wait.
func (c *collection) createIndex(db database, field string) error {
	name := db.indexName(c.id, field)
	existing, err := c.lockIndexes(db)
	if err != nil || slices.Contains(existing, name) {
		return err
	}
	return db.runScript(fmt.Sprintf("CREATE INDEX %s ON records (%s, key) WHERE collection = %d", name, db.field(field), c.id))
}

func (c *collection) lockIndexes(db database) ([]string, error) {
	if err := lockSchema(db); err != nil {
		return nil, err
	}
	return all(db, scanValue[string], db.indexesLike(), indexPrefix(c.id))
}

func (c *collection) makeSearchable(db database, wanted []string) (err error) {
	union := slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.searchable, wanted))))
	if len(union) > len(c.searchable) && !db.shared() {
		c.search, err = loadSearchTable(db, c.id, union)
	}
	c.searchable = union
	return err
}

// adopt finds or makes the collection's id, and drops the indexes of earlier runs that are not wanted.
func (c *collection) adopt(db database, wanted []string) error {
	if err := lockSchema(db); err != nil {
		return err
	}
	err := db.exec("INSERT INTO collections VALUES ((SELECT coalesce(max(id), 0) + 1 FROM collections), ?) ON CONFLICT DO NOTHING", c.name)
	if err != nil {
		return err
	}
	if err := db.one("SELECT id FROM collections WHERE name = ?", []any{c.name}, &c.id); err != nil {
		return err
	}
	existing, err := c.lockIndexes(db)
	if err != nil {
		return err
	}
	for _, index := range existing {
		if slices.ContainsFunc(wanted, func(field string) bool { return db.indexName(c.id, field) == index }) {
			continue
		}
		if err := db.runScript("DROP INDEX " + index); err != nil {
			return err
		}
	}
	return nil
}

func indexPrefix(collection int64) string { return fmt.Sprintf("records_%d_by_", collection) }

func (s *Store) collection(name string) (*collection, error) {
	if c := s.collections[name]; c != nil {
		return c, nil
	}
	return nil, fmt.Errorf("collection %s is not declared", name)
}

func (s *Store) writeRecord(db database, write saved.Write) error {
	c, err := s.collection(write.Collection)
	if err != nil {
		return err
	}
	if write.Expected != nil {
		if err := c.expect(db, write); err != nil {
			return fmt.Errorf("%s %q: %w", c.name, write.Key, err)
		}
	}
	if write.Value == nil {
		return db.exec("DELETE FROM records WHERE collection = ? AND key = ?", c.id, write.Key)
	}
	return db.exec("INSERT INTO records (collection, key, value) VALUES (?, ?, ?) ON CONFLICT (collection, key) DO UPDATE SET value = excluded.value",
		c.id, write.Key, string(write.Value))
}

func (c *collection) expect(db database, write saved.Write) error {
	statement, args := "SELECT 1 FROM records WHERE collection = ? AND key = ?", []any{c.id, write.Key}
	for _, field := range slices.Sorted(maps.Keys(write.Expected)) {
		test, more := db.compare(field, equal, asFieldValue(write.Expected[field]))
		statement, args = statement+" AND "+test, append(args, more...)
	}
	return whenNone(db.one(statement+db.forUpdate(), args, new(int)), saved.ErrConflict)
}

func asFieldValue(value any) any {
	if text, ok := value.(string); ok {
		return fieldText(strings.ToValidUTF8(text, "\uFFFD"))
	}
	return value
}
