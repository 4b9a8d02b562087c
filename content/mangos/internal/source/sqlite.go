package source

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"strings"
)

const sqliteMagic = "SQLite format 3\x00"

// sqliteTable is the origin of a table in an attached file.
type sqliteTable struct {
	db                     *Database
	file, schema, spelling string
}

// addSQLite attaches the file at path, which messages call name.
func (db *Database) addSQLite(name, path string) error {
	db.attachments++
	schema := fmt.Sprintf("source%d", db.attachments)
	var spellings []string
	_, err := db.stage.ExecContext(db.ctx, "ATTACH ? AS "+schema, "file:"+url.PathEscape(path)+"?mode=ro")
	if err == nil {
		err = db.query(db.stage, "SELECT name FROM "+schema+".sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'",
			func(values []any) error {
				spellings = append(spellings, Text(values[0]))
				return nil
			})
	}
	if err != nil {
		return fmt.Errorf("%s: the SQLite file is cut short, damaged or in use: %w", name, err)
	}
	for _, spelling := range spellings {
		t := &table{name: spelling, origin: sqliteTable{db, name, schema, spelling}, attached: schema + "." + quote(spelling)}
		if err := db.borrow(t); err != nil {
			return err
		}
	}
	return nil
}

// addPackedSQLite unpacks a file to a temporary one, since SQLite reads only from the disk.
func (db *Database) addPackedSQLite(name string, contents io.Reader) error {
	unpacked, err := os.CreateTemp("", "realmsmith-source-*")
	if err != nil {
		return err
	}
	db.closers = append(db.closers, func() error { return os.Remove(unpacked.Name()) })
	_, err = io.Copy(unpacked, contents)
	if err := errors.Join(err, unpacked.Close()); err != nil {
		return unreadable(name, err)
	}
	return db.addSQLite(name, unpacked.Name())
}

func (s sqliteTable) String() string { return s.file }

func (s sqliteTable) describe(t *table) error {
	query := fmt.Sprintf("SELECT name, dflt_value, pk FROM pragma_table_info(%s, '%s')", textLiteral(s.spelling), s.schema)
	err := s.db.query(s.db.stage, query, func(values []any) error {
		c := column{name: strings.ToLower(Text(values[0])), fallback: Text(values[1])}
		if t.columns = append(t.columns, c); values[2] != int64(0) {
			t.addToPrimaryKey(c.name)
		}
		return nil
	})
	t.keysLost = len(t.keys) == 0
	return err
}

// copy types each column by its values, since a converter may have made text of everything.
func (s sqliteTable) copy(t *table) error {
	selected := make([]string, len(t.columns))
	for i := range t.columns {
		c := &t.columns[i]
		asText := "CAST(" + quote(c.name) + " AS TEXT)"
		c.affinity, selected[i] = integer, asText
		notNumber := fmt.Sprintf("SELECT 1 FROM %s WHERE CAST(%s AS NUMERIC) <> %[2]s LIMIT 1", t.attached, asText)
		if err := s.db.query(s.db.stage, notNumber, func([]any) error { c.affinity = text; return nil }); err != nil {
			return err
		}
	}
	if _, err := s.db.exec(t.definition()); err != nil {
		return err
	}
	_, err := s.db.exec("INSERT INTO main." + quote(t.name) + " SELECT " + strings.Join(selected, ", ") + " FROM " + t.attached)
	return err
}
