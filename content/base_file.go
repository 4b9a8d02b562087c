package content

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	_ "github.com/mattn/go-sqlite3" // The import is a SQLite file.

	"realmsmith/content/internal/codec"
)

// The file holds a few large parts rather than a record for each row, since reading
// those one by one would take most of the server's start-up time.
const baseSchema = `
	PRAGMA journal_mode = OFF;
	PRAGMA page_size = 65536;
	CREATE TABLE parts (name TEXT PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL)`

// fileFormat is raised when stored bytes change their meaning. The file describes its own model, so new
// kinds, fields and indexes need no new format.
const fileFormat = 4

var errOtherVersion = errors.New("it was imported by another version of Realmsmith; run the import again")

// Save writes the import to path. What was there stays until the new file is whole.
func (b *Base) Save(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".import-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := errors.Join(temp.Close(), b.write(temp.Name())); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return os.Rename(temp.Name(), path)
}

func (b *Base) write(path string) (err error) {
	db, err := openSQLite(path, "rw")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if _, err := db.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", baseSchema, fileFormat)); err != nil {
		return err
	}
	// In order, so that the same rows give the same file.
	parts := b.parts()
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		data := parts[name]
		if _, err := db.Exec("INSERT INTO parts VALUES (?, ?, coalesce(?, x''))", name, crc32.ChecksumIEEE(data), data); err != nil {
			return err
		}
	}
	return nil
}

func (b *Base) parts() map[string][]byte {
	parts := map[string][]byte{"model": describeModel(), "placements": codec.Append(nil, &b.lookups.Placements)}
	for name, entries := range b.lookups.Entries {
		parts[name+" entries"] = entries
	}
	for kind, t := range b.tables {
		parts[string(kind)+" directory"] = codec.Append(nil, &t.directory)
		parts[string(kind)+" rows"] = t.data
	}
	return parts
}

// Open reads an import into memory. If there is no such file, the error is [os.ErrNotExist].
func Open(path string) (*Base, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	parts, err := readParts(path)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	read := baseFromParts
	if !bytes.Equal(parts["model"], describeModel()) {
		read = upgradeBase
	}
	b, err := read(parts)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w; run the import again", path, err)
	}
	return b, nil
}

func readParts(path string) (map[string][]byte, error) {
	db, err := openSQLite(path, "ro")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var version int32
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return nil, err
	}
	rows, err := db.Query("SELECT name, checksum, data FROM parts")
	if err != nil {
		return nil, fmt.Errorf("it is not the result of an import: %w", err)
	}
	defer rows.Close()
	if version != fileFormat {
		return nil, errOtherVersion
	}
	parts := map[string][]byte{}
	for rows.Next() {
		var name string
		var checksum uint32
		var data []byte
		if err := rows.Scan(&name, &checksum, &data); err != nil {
			return nil, err
		}
		if crc32.ChecksumIEEE(data) != checksum {
			return nil, fmt.Errorf("its %s are damaged; run the import again", name)
		}
		parts[name] = data
	}
	return parts, rows.Err()
}

func baseFromParts(parts map[string][]byte) (*Base, error) {
	b := &Base{tables: map[Kind]*table{}, lookups: lookups{Entries: map[string]indexEntries{}}}
	if err := codec.Decode(parts["placements"], &b.lookups.Placements); err != nil {
		return nil, err
	}
	for _, index := range indexes {
		entries, found := parts[index.Name+" entries"]
		if !found {
			return nil, fmt.Errorf("it lacks the index %s", index.Name)
		}
		b.lookups.Entries[index.Name] = entries
	}
	for _, info := range kinds {
		var err error
		if b.tables[info.Kind], err = tableFromParts(parts, info); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func tableFromParts(parts map[string][]byte, info KindInfo) (*table, error) {
	var dir directory
	data, found := parts[string(info.Kind)+" rows"]
	if err := codec.Decode(parts[string(info.Kind)+" directory"], &dir); err != nil || !found {
		return nil, fmt.Errorf("it lacks the %s rows", info.Kind)
	}
	return newTable(info, dir, data), nil
}

func openSQLite(path, mode string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?mode="+mode)
}
