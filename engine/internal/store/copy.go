package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// neverIdle is for a transaction that waits for the other side of a copy.
const neverIdle = "SET LOCAL idle_in_transaction_session_timeout = 0"

// CopyTo writes the database, as it is at one moment, to a new SQLite file. Other processes go on writing meanwhile.
func (s *Store) CopyTo(path string) error {
	return s.read(func(db database) error {
		if !db.shared() {
			return db.exec("VACUUM INTO ?", path)
		}
		if err := db.begin(); err != nil {
			return err
		}
		defer db.rollback()
		if err := db.runScript("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; " + neverIdle); err != nil {
			return err
		}
		if err := db.takeTime(); err != nil {
			return err
		}
		return export(db, path)
	})
}

// CopyFile is CopyTo for a file that is not open. It does not upgrade it.
func CopyFile(from, to string) error {
	file, err := dialSQLite(fileURI(from))
	if err != nil {
		return fmt.Errorf("open %s: %w", from, err)
	}
	return errors.Join(file.queue("VACUUM INTO ?", to), file.close())
}

func export(server database, path string) error {
	target, err := Open(path)
	if err != nil {
		return err
	}
	err = target.write(func(file database) error {
		if _, err := copyTables(server, file); err != nil {
			return err
		}
		return copyCounters(server, file, counter.copyToFile)
	})
	return errors.Join(err, target.Close())
}

// CopyToPostgres makes a store of SQLite the realm of a database that no other store has open, in one transaction.
// A realm that is there is refused if keepAt is empty, and otherwise written to that new SQLite file first.
func (s *Store) CopyToPostgres(url, keepAt string) ([]Copied, error) {
	target, err := dialPostgres(url, "", defaultPatience)
	if err != nil {
		return nil, err
	}
	defer target.close()
	server := database{target, target}
	copied, err := s.replace(server, keepAt)
	if err != nil {
		server.rollback()
		return nil, fmt.Errorf("%s: %w", target, err)
	}
	return copied, nil
}

func (s *Store) replace(server database, keepAt string) ([]Copied, error) {
	if err := takeOver(server); err != nil {
		return nil, err
	}
	if err := vacate(server, keepAt); err != nil {
		return nil, err
	}
	copied, err := get(s, func(file database) ([]Copied, error) {
		if err := copyCounters(server, file, counter.copyToServer); err != nil {
			return nil, err
		}
		return copyTables(file, server)
	})
	if err != nil {
		return nil, err
	}
	if err := server.runScript("ANALYZE " + strings.Join(copiedTables, ", ")); err != nil {
		return nil, err
	}
	return copied, server.commit()
}

// takeOver begins a transaction that keeps other stores from connecting, and brings the tables up to date.
func takeOver(server database) error {
	if err := server.begin(); err != nil {
		return err
	}
	var alone bool
	if err := server.one("SELECT pg_try_advisory_xact_lock(?, ?)", []any{lockSpace, connected}, &alone); err != nil {
		return err
	}
	if !alone {
		return errors.New("another Realmsmith process is connected to it; stop that first")
	}
	if err := server.runScript(neverIdle); err != nil {
		return err
	}
	return migrate(server)
}

func vacate(server database, keepAt string) error {
	var err error
	if keepAt != "" {
		err = export(server, keepAt)
	} else {
		err = requireNoRealm(server)
	}
	if err != nil {
		return err
	}
	return server.runScript("TRUNCATE " + strings.Join(slices.Concat(copiedTables, transientTables), ", "))
}

// requireNoRealm passes over what a command that only looked may have left.
func requireNoRealm(server database) error {
	for _, table := range copiedTables {
		var used bool
		if err := server.one("SELECT EXISTS (SELECT 1 FROM "+table+")", nil, &used); err != nil {
			return err
		}
		if used && table != "realm" && table != "pack_numbers" {
			return fmt.Errorf("it holds a realm already (there are rows in %s); name an empty database", table)
		}
	}
	return nil
}

// Verify checks every page, index and reference of an SQLite database.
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
