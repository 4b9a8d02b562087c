// Package source gathers tables from SQLite files, MySQL dumps and MySQL servers into one
// temporary database, so that those who read them cannot tell which way they came.
package source

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	_ "github.com/mattn/go-sqlite3" // The tables are gathered in SQLite.
)

// ErrNoTable reports a table that no source has.
var ErrNoTable = errors.New("there is no such table")

// Database is the tables of some sources. One goroutine may use it.
type Database struct {
	// Omitted is what the sources hold and the tables do not reflect.
	Omitted Omissions

	// ctx is that of Open, and stops all work.
	ctx   context.Context
	stage *sql.DB
	// tables are by their names in lower case.
	tables map[string]*table
	// homes has the database in which a dump first created each table.
	homes       map[string]string
	closers     []func() error
	attachments int
	// waiting are the dumps whose tables a later one must create.
	waiting []waitingDump
}

// Open reads sources in order. Each is a file, a folder or a mysql:// URL. A later
// source replaces the tables that it defines, and a dump may change any.
func Open(ctx context.Context, sources []string) (*Database, error) {
	// With no name, the database is a temporary file that goes with its one connection.
	stage, err := sql.Open("sqlite3", "file:?_mutex=no&_journal=MEMORY&_sync=OFF")
	if err != nil {
		return nil, err
	}
	stage.SetMaxOpenConns(1)
	db := &Database{ctx: ctx, stage: stage, tables: map[string]*table{}, homes: map[string]string{}}
	for _, source := range sources {
		if err := db.add(source); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	if len(db.waiting) > 0 {
		return nil, errors.Join(db.waiting[0].err, db.Close())
	}
	return db, nil
}

func (db *Database) add(source string) error {
	_, err := os.Stat(source)
	switch {
	case err == nil:
		err = db.addPath(source)
	case looksLikeURL(source):
		err = db.addServer(source)
	}
	if err != nil {
		return err
	}
	return db.resumeWaiting()
}

// Close removes the temporary files, and hangs up on servers.
func (db *Database) Close() error {
	errs := []error{db.stage.Close()}
	for _, closeIt := range slices.Backward(db.closers) {
		errs = append(errs, closeIt())
	}
	return errors.Join(errs...)
}

// Has reports whether there is a table with a name in lower case.
func (db *Database) Has(name string) bool { return db.tables[name] != nil }

// Columns returns the names of a table's columns in lower case, or [ErrNoTable].
func (db *Database) Columns(name string) ([]string, error) {
	t := db.tables[name]
	if t == nil {
		return nil, ErrNoTable
	}
	if t.rival != "" {
		return nil, fmt.Errorf("both the database %s and the database %s have this table; dump only one of them", t.rival, t.database)
	}
	if err := t.describe(); err != nil {
		return nil, err
	}
	return t.columnNames(), nil
}

// Scan visits a table's rows in the order of the numbers in some columns, and otherwise as the source has
// them. A value is nil, an int64, a float64, a string, a []byte or a time, whatever its column's type.
// The values are valid during the visit, which must not use the database.
func (db *Database) Scan(name string, orderBy []string, visit func(values []any) error) error {
	if _, err := db.Columns(name); err != nil {
		return err
	}
	t := db.tables[name]
	if t.attached == "" {
		if err := db.own(t); err != nil {
			return err
		}
	}
	query, joint := "SELECT * FROM "+t.address(), " ORDER BY "
	for _, column := range orderBy {
		query, joint = query+joint+"ifnull(CAST("+quote(column)+" AS NUMERIC), 0)", ", "
	}
	return t.blame(db.query(db.stage, query, visit))
}

func (db *Database) exec(query string) (sql.Result, error) {
	return db.stage.ExecContext(db.ctx, query)
}

type preparer interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// query always prepares, since a MySQL server otherwise rounds floats to six digits.
func (db *Database) query(on preparer, query string, visit func(values []any) error) error {
	statement, err := on.PrepareContext(db.ctx, query)
	if err != nil {
		return err
	}
	defer statement.Close()
	// Given a context that can end, the SQLite driver starts a goroutine for every row.
	rows, err := statement.QueryContext(context.WithoutCancel(db.ctx))
	if err != nil {
		return err
	}
	defer rows.Close()
	names, err := rows.Columns()
	if err != nil {
		return err
	}
	values, targets := make([]any, len(names)), make([]any, len(names))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		if err := errors.Join(db.ctx.Err(), rows.Scan(targets...)); err != nil {
			return err
		}
		if err := visit(values); err != nil {
			return err
		}
	}
	return rows.Err()
}

// quote uses backticks, since SQLite takes an unknown name in double quotes for a string.
func quote(name string) string { return "`" + strings.ReplaceAll(name, "`", "``") + "`" }

func quoteAll(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
	}
	return strings.Join(quoted, ", ")
}

// Text spells out a value that [Database.Scan] gave.
func Text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case []byte:
		return string(value)
	default:
		return fmt.Sprint(value)
	}
}
