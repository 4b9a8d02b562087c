package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/mattn/go-sqlite3"
)

// database is the writer's one connection.
type database struct {
	conn *sql.Conn
}

func (db database) exec(query string, args ...any) error {
	_, err := db.conn.ExecContext(context.Background(), query, args...)
	return err
}

// change runs a statement that is meant for one row, and returns ErrNotFound when there is none.
func (db database) change(query string, args ...any) error {
	return db.one(query+" RETURNING 1", args, new(int))
}

// one scans the first row of a query, and returns ErrNotFound when there is none.
func (db database) one(query string, args []any, into ...any) error {
	err := db.conn.QueryRowContext(context.Background(), query, args...).Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// all returns what scan makes of each row of a query.
func all[T any](db database, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	return list, rows.Err()
}

// whenDuplicate replaces the violation of a unique key with what it means to the caller.
func whenDuplicate(err, meaning error) error {
	if cause, ok := errors.AsType[sqlite3.Error](err); ok {
		if cause.ExtendedCode == sqlite3.ErrConstraintUnique || cause.ExtendedCode == sqlite3.ErrConstraintPrimaryKey {
			return meaning
		}
	}
	return err
}

// mayPass reports whether an error lies with the machine rather than with the request.
func mayPass(err error) bool {
	cause, _ := errors.AsType[sqlite3.Error](err)
	switch cause.Code {
	case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrNomem, sqlite3.ErrReadonly,
		sqlite3.ErrIoErr, sqlite3.ErrFull, sqlite3.ErrCantOpen:
		return true
	default:
		return false
	}
}
