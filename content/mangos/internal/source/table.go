package source

import (
	"fmt"
	"slices"
	"strings"
)

// affinity is how SQLite stores a column's values.
type affinity string

const (
	integer affinity = "INTEGER"
	decimal affinity = "REAL"
	// text is compared without regard to letter case, as in MySQL.
	text affinity = "TEXT COLLATE NOCASE"
	blob affinity = "BLOB"
)

// affinityOf takes a MySQL type, such as "int(10) unsigned".
func affinityOf(mysqlType string) affinity {
	name, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(mysqlType), "(", " "), " ")
	switch name {
	case "tinyint", "smallint", "mediumint", "int", "integer", "bigint", "bit", "bool", "boolean", "serial", "year":
		return integer
	case "float", "double", "real", "decimal", "dec", "numeric":
		return decimal
	case "binary", "varbinary", "tinyblob", "blob", "mediumblob", "longblob":
		return blob
	default:
		return text
	}
}

func (a affinity) numeric() bool { return a == integer || a == decimal }

type column struct {
	// name is in lower case.
	name     string
	affinity affinity
	// fallback is the default value, in SQLite's SQL.
	fallback string
	// counts is set for AUTO_INCREMENT.
	counts bool
}

// key is some columns whose values no two rows share.
type key struct {
	name    string
	columns []string
}

const primary = "primary"

type table struct {
	name    string
	columns []column
	keys    []key
	// database is the one that a dump put it in, and rival another that had a table of this name.
	database, rival string

	// origin is where the rows are until they are needed in our own database, and then nil.
	origin origin
	// attached names it in a SQLite file, where it can be read as it is.
	attached string
	// keysLost is set if its converter may have dropped its keys.
	keysLost bool
}

// origin is a table in a SQLite file or on a server.
type origin interface {
	// String names the source, without a password.
	String() string
	describe(t *table) error
	// copy creates the table in our own database, and fills it.
	copy(t *table) error
}

func (t *table) describe() error {
	if t.columns != nil {
		return nil
	}
	return t.blame(t.origin.describe(t))
}

// blame names the source that an error comes from.
func (t *table) blame(err error) error {
	if err == nil || t.origin == nil {
		return err
	}
	return fmt.Errorf("%s: %w", t.origin, err)
}

func (t *table) address() string {
	if t.attached != "" {
		return t.attached
	}
	return "main." + quote(t.name)
}

func (t *table) columnNames() []string {
	names := make([]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = c.name
	}
	return names
}

// position returns that of a column, or -1.
func (t *table) position(name string) int {
	return slices.IndexFunc(t.columns, func(c column) bool { return c.name == name })
}

// shape returns an empty table with the same columns and keys.
func (t *table) shape(name string) *table {
	like := &table{name: name, columns: slices.Clone(t.columns), keysLost: t.keysLost}
	for _, k := range t.keys {
		like.keys = append(like.keys, key{k.name, slices.Clone(k.columns)})
	}
	return like
}

func (t *table) definition() string {
	var parts []string
	for _, c := range t.columns {
		part := quote(c.name) + " " + string(c.affinity)
		if c.counts && c.affinity == integer {
			part += " PRIMARY KEY"
		} else if c.fallback != "" {
			part += " DEFAULT (" + c.fallback + ")"
		}
		parts = append(parts, part)
	}
	for _, k := range t.keys {
		parts = append(parts, "UNIQUE ("+quoteAll(k.columns)+")")
	}
	return "CREATE TABLE main." + quote(t.name) + " (" + strings.Join(parts, ", ") + ")"
}

// create makes an empty table in our own database.
func (db *Database) create(t *table) error {
	if _, err := db.exec(t.definition()); err != nil {
		return err
	}
	db.tables[t.name] = t
	return nil
}

func (db *Database) drop(name string) error {
	delete(db.tables, name)
	_, err := db.exec("DROP TABLE IF EXISTS main." + quote(name))
	return err
}

// borrow takes in a table whose rows stay where they are for now.
func (db *Database) borrow(t *table) error {
	t.name = strings.ToLower(t.name)
	err := db.drop(t.name)
	db.tables[t.name] = t
	return err
}

// own brings a table's rows into our own database, where they can be changed.
func (db *Database) own(t *table) error {
	if t.origin == nil {
		return nil
	}
	if err := t.describe(); err != nil {
		return err
	}
	if err := t.origin.copy(t); err != nil {
		return t.blame(err)
	}
	t.origin, t.attached = nil, ""
	return nil
}

// addToPrimaryKey is for sources that say of each column whether it is in the key.
func (t *table) addToPrimaryKey(name string) {
	if len(t.keys) == 0 {
		t.keys = []key{{name: primary}}
	}
	t.keys[0].columns = append(t.keys[0].columns, name)
}
