package store

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"realmsmith/engine/internal/saved"
)

// SQLite matches an expression index by its text, so field names cannot be bound as parameters. Only
// those of this shape ever reach a statement.
var fieldName = regexp.MustCompile(`^[\p{L}_$][\p{L}\p{N}_$]{0,63}$`)

// collection is a declared collection and the fields that it has indexes on.
type collection struct {
	id      int64
	name    string
	indexes []string
	// search is nil unless it has searchable fields.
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
	c := &collection{id: known.id, name: known.name, indexes: slices.Clone(known.indexes), search: known.search}
	for _, field := range declaration.Indexes {
		if slices.Contains(c.indexes, field) {
			continue
		}
		if !fieldName.MatchString(field) {
			return nil, fmt.Errorf("cannot index %q: a field's name is up to 64 letters, digits and underscores", field)
		}
		err := db.exec(fmt.Sprintf("CREATE INDEX IF NOT EXISTS %s ON records (%s, key) WHERE collection = %d",
			c.indexName(field), fieldValue(field), c.id))
		if err != nil {
			return nil, err
		}
		c.indexes = append(c.indexes, field)
	}
	return c, c.makeSearchable(db, declaration.Searchable)
}

func (c *collection) makeSearchable(db database, wanted []string) (err error) {
	var fields []string
	if c.search != nil {
		fields = c.search.fields
	}
	if union := slices.Compact(slices.Sorted(slices.Values(slices.Concat(fields, wanted)))); len(union) > len(fields) {
		c.search, err = loadSearchTable(db, c.id, union)
	}
	return err
}

// adopt finds or makes the collection's id, and drops the indexes of earlier runs that are not wanted.
func (c *collection) adopt(db database, wanted []string) error {
	if err := db.exec("INSERT INTO collections (name) VALUES (?) ON CONFLICT DO NOTHING", c.name); err != nil {
		return err
	}
	if err := db.one("SELECT id FROM collections WHERE name = ?", []any{c.name}, &c.id); err != nil {
		return err
	}
	existing, err := all(db, func(rows *sql.Rows, name *string) error { return rows.Scan(name) },
		"SELECT name FROM sqlite_schema WHERE type = 'index' AND name GLOB ?", c.indexName("")+"*")
	if err != nil {
		return err
	}
	for _, index := range existing {
		if slices.ContainsFunc(wanted, func(field string) bool { return c.indexName(field) == index }) {
			continue
		}
		if err := db.exec("DROP INDEX " + index); err != nil {
			return err
		}
	}
	return nil
}

// indexName spells the field in hex, since SQL names ignore case and JSON fields do not.
func (c *collection) indexName(field string) string {
	return fmt.Sprintf("records_%d_by_%x", c.id, field)
}

func fieldValue(field string) string { return `json_extract(value, '$."` + field + `"')` }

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
	return db.exec("INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
		c.id, write.Key, string(write.Value))
}

func (c *collection) expect(db database, write saved.Write) error {
	statement, args := "SELECT 1 FROM records WHERE collection = ? AND key = ?", []any{c.id, write.Key}
	for field, value := range write.Expected {
		statement, args = statement+" AND json_extract(value, ?) = ?", append(args, `$."`+field+`"`, value)
	}
	err := db.one(statement, args, new(int))
	if errors.Is(err, ErrNotFound) {
		return saved.ErrConflict
	}
	return err
}
