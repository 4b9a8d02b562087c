package mangos

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"

	_ "github.com/mattn/go-sqlite3" // World databases come as SQLite files.
)

var errNoTable = errors.New("there is no such table")

// source is a world database in whatever form.
type source interface {
	// Scan visits each row of a table, named in lower case, or returns errNoTable. columns
	// has the position of each value by its lower-case name. A value is nil, an int64,
	// a float64, a string or a []byte, whatever its column's type, and is valid during the visit.
	Scan(ctx context.Context, table string, visit func(columns map[string]int, values []any) error) error
	Close() error
}

type sqliteSource struct {
	*sql.DB
	// tables has each table's own spelling by its lower-case name.
	tables map[string]string
}

func openSQLite(ctx context.Context, path string) (source, error) {
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?mode=ro&_mutex=no")
	if err != nil {
		return nil, err
	}
	s := sqliteSource{db, map[string]string{}}
	err = s.query(ctx, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')", func(_ map[string]int, values []any) error {
		name := asText(values[0])
		s.tables[strings.ToLower(name)] = name
		return nil
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("expected an unpacked SQLite file: %w", err), db.Close())
	}
	return s, nil
}

func (s sqliteSource) Scan(ctx context.Context, table string, visit func(map[string]int, []any) error) error {
	name, ok := s.tables[table]
	if !ok {
		return errNoTable
	}
	return s.query(ctx, `SELECT * FROM "`+name+`"`, visit)
}

func (s sqliteSource) query(ctx context.Context, query string, visit func(map[string]int, []any) error) error {
	// Given a context that can end, the driver starts a goroutine for every row.
	rows, err := s.QueryContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return err
	}
	defer rows.Close()
	names, err := rows.Columns()
	if err != nil {
		return err
	}
	columns, values, targets := map[string]int{}, make([]any, len(names)), make([]any, len(names))
	for i, name := range names {
		columns[strings.ToLower(name)], targets[i] = i, &values[i]
	}
	for rows.Next() {
		if err := errors.Join(ctx.Err(), rows.Scan(targets...)); err != nil {
			return err
		}
		if err := visit(columns, values); err != nil {
			return err
		}
	}
	return rows.Err()
}
