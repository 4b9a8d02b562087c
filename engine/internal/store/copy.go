package store

import (
	"fmt"
	"strings"
)

// CopyTo writes the database, as it is at one moment, to a new file. Other processes go on writing meanwhile.
func (s *Store) CopyTo(path string) error {
	return s.read(func(db database) error { return db.exec("VACUUM INTO ?", path) })
}

// Verify checks every page, index and reference of the database.
func (s *Store) Verify() error {
	return s.read(func(db database) error {
		var verdict string
		var orphans int
		if err := db.one("PRAGMA integrity_check(3)", nil, &verdict); err != nil {
			return err
		}
		if err := db.one("SELECT count(*) FROM pragma_foreign_key_check", nil, &orphans); err != nil {
			return err
		}
		if verdict != "ok" || orphans > 0 {
			return fmt.Errorf("the database is damaged: %s; %d rows refer to nothing", strings.ReplaceAll(verdict, "\n", " "), orphans)
		}
		return nil
	})
}
