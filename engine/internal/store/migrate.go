package store

import (
	"embed"
	"fmt"
	"io/fs"
)

// A database's version is the number of these that it has been through, in the order of their names.
//
//go:embed migrations/*.sql
var migrations embed.FS

func migrate(db database) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var version uint
	if err := db.one("PRAGMA user_version", nil, &version); err != nil {
		return err
	}
	if version > uint(len(names)) {
		return fmt.Errorf("it was written by a newer Realmsmith (data format %d; this one reads up to %d)", version, len(names))
	}
	for _, name := range names[version:] {
		script, err := migrations.ReadFile(name)
		if err != nil {
			return err
		}
		version++
		if err := db.exec(fmt.Sprintf("%s PRAGMA user_version = %d", script, version)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
