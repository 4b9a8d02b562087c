package store

import (
	"embed"
	"fmt"
	"io/fs"
)

// A database's version is the number of these that it has been through, in the order of their names. They are
// written for SQLite; postgresWords says what PostgreSQL makes of them.
//
//go:embed migrations/*.sql
var migrations embed.FS

func migrate(db database) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	if err := lockSchema(db); err != nil {
		return err
	}
	version, err := db.format(db)
	if err != nil {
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
		if err := db.runScript(db.migration(string(script))); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := db.setFormat(db, version); err != nil {
			return err
		}
	}
	return nil
}

// lockSchema waits for other processes that are changing tables or indexes, which may take long.
func lockSchema(db database) error {
	if err := db.takeTime(); err != nil {
		return err
	}
	return db.exclusively(db, changingSchema)
}
