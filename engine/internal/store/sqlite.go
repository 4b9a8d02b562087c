package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// A full sync is what lets Commit promise the disk; batching spreads its cost. The busy timeout covers
// the account commands, which write from a process of their own.
const connectionOptions = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_stmt_cache_size=64"

// Open opens the SQLite database at path, creating or upgrading it as needed.
func Open(path string) (*Store, error) {
	store, err := openSQLite(fileURI(path))
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return store, nil
}

// OpenInMemory returns an empty store that lasts until it is closed.
func OpenInMemory() (*Store, error) { return openSQLite("file::memory:") }

func fileURI(path string) string {
	file := url.URL{Path: filepath.ToSlash(path)}
	return "file:" + file.EscapedPath()
}

func openSQLite(uri string) (*Store, error) {
	file, err := dialSQLite(uri)
	if err != nil {
		return nil, err
	}
	return open(database{file, file})
}

func dialSQLite(uri string) (*sqlite, error) {
	pool, err := sql.Open("sqlite3", uri+"?"+connectionOptions)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &sqlite{pool, conn}, nil
}

// sqlite is a connection and its dialect.
type sqlite struct {
	pool *sql.DB
	conn *sql.Conn
}

func (s *sqlite) run(query string, args []any, each func(row) error) error {
	if each == nil {
		return s.queue(query, args...)
	}
	rows, err := s.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (s *sqlite) runEach(query string, count int, argsOf arguments) (int, error) {
	var args []any
	for i := range count {
		args = argsOf(i, args[:0])
		if err := s.queue(query, args...); err != nil {
			return i, err
		}
	}
	return 0, nil
}

func (s *sqlite) queue(query string, args ...any) error {
	_, err := s.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (s *sqlite) runScript(script string) error { return s.queue(script) }
func (s *sqlite) flush() error                  { return nil }
func (s *sqlite) begin() error                  { return s.queue("BEGIN IMMEDIATE") }
func (s *sqlite) commit() error                 { return s.queue("COMMIT") }
func (s *sqlite) committed() (bool, error)      { return false, errors.ErrUnsupported }
func (s *sqlite) close() error                  { return errors.Join(s.conn.Close(), s.pool.Close()) }

// rollback has nothing to do when SQLite has already rolled back.
func (s *sqlite) rollback() { _ = s.queue("ROLLBACK") }

// A transaction that writes has the whole file to itself, for as long as it likes.
func (*sqlite) shared() bool                     { return false }
func (*sqlite) exclusively(database, lock) error { return nil }
func (*sqlite) takeTime() error                  { return nil }
func (*sqlite) forUpdate() string                { return "" }

func (*sqlite) caseless(expression string) string { return expression + " COLLATE NOCASE" }
func (*sqlite) migration(script string) string    { return script }

func (*sqlite) format(db database) (version uint, err error) {
	err = db.one("PRAGMA user_version", nil, &version)
	return version, err
}

func (*sqlite) setFormat(db database, version uint) error {
	return db.exec(fmt.Sprint("PRAGMA user_version = ", version))
}

func (*sqlite) field(name string) string { return `json_extract(value, '$."` + name + `"')` }

func (s *sqlite) compare(name, operator string, value any) (string, []any) {
	if !fieldName.MatchString(name) {
		return "json_extract(value, ?)" + operator + "?", []any{`$."` + name + `"`, value}
	}
	return s.field(name) + operator + "?", []any{value}
}

// indexName spells the field in hex, since SQL names ignore case and JSON fields do not.
func (*sqlite) indexName(collection int64, field string) string {
	return fmt.Sprintf("%s%x", indexPrefix(collection), field)
}

func (*sqlite) indexesLike() string {
	return "SELECT name FROM sqlite_schema WHERE type = 'index' AND name GLOB ? || '*'"
}

func (*sqlite) indexedBy(index string) string { return " INDEXED BY " + index }
