package engine

import (
	"fmt"
	"io"
	"os"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/store"
)

// MoveDatabase copies the realm.db of a data folder that no server is using into an empty PostgreSQL database, and
// verifies the copy. It changes neither realm.db nor the settings.
func MoveDatabase(dataFolder, databaseURL string, output io.Writer) error {
	if err := config.CheckDatabaseURL(databaseURL); err != nil {
		return fmt.Errorf("the database %w", err)
	}
	data, shown := folder(dataFolder), config.WithoutPassword(databaseURL)
	current, err := data.databaseURL()
	switch {
	case err != nil:
		return err
	case current != "" && config.WithoutPassword(current) != shown:
		return fmt.Errorf("the realm of %s is on PostgreSQL already; backup and restore take it to another database", data)
	case !exists(data.database()):
		return fmt.Errorf("the data folder %s has no realm to move", data)
	}
	lock, err := data.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	copied, err := data.copyUntouched(databaseURL)
	if err != nil {
		return err
	}
	table := newTable(output)
	fmt.Fprintln(table, "TABLE\tROWS")
	for _, each := range copied {
		fmt.Fprintf(table, "%s\t%d\n", each.Table, each.Rows)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintf(output, "Every table was read back and is the same. %s is unchanged.\n", data.database())
	if current == "" {
		fmt.Fprintf(output, "To use the copy, put this line in %s:\n\ndatabase_url = %q\n", data.settings(), shown)
		if shown != databaseURL {
			fmt.Fprintln(output, "\nThe password is left out. Put it in the line, in PGPASSWORD or in ~/.pgpass.")
		}
	}
	return nil
}

// copyUntouched works from a duplicate, since opening a realm.db may upgrade it.
func (f folder) copyUntouched(databaseURL string) ([]store.Copied, error) {
	scratch, err := os.MkdirTemp(string(f), ".move-*")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if err := store.CopyFile(f.database(), folder(scratch).database()); err != nil {
		return nil, err
	}
	return folder(scratch).copyToPostgres(databaseURL, "")
}

// copyToPostgres is for a scratch folder.
func (f folder) copyToPostgres(databaseURL, keepAt string) ([]store.Copied, error) {
	db, err := f.openStore("", "")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	return db.CopyToPostgres(databaseURL, keepAt)
}
