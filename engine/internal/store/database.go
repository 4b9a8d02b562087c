package store

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/mattn/go-sqlite3"
)

// database is the writer's one connection. Statements are in the SQL that SQLite and PostgreSQL share, with ? or ?1
// for arguments. A bool is stored as 0 or 1.
type database struct {
	connection
	dialect
}

// row is the current one of a query.
type row interface{ Scan(into ...any) error }

// arguments returns those of one of several runs of a statement. It may append them to spare, which is empty.
type arguments func(i int, spare []any) []any

// connection runs statements.
type connection interface {
	// run calls each, unless it is nil, for every row.
	run(query string, args []any, each func(row) error) error
	// runEach runs a statement count times in one round trip, and says which time it failed.
	runEach(query string, count int, argsOf arguments) (failed int, err error)
	// runScript runs several statements that have no arguments.
	runScript(script string) error
	// queue may put a statement of a transaction off, to share the round trip of the next. That one, or flush, then
	// has its error, and the whole transaction is lost.
	queue(query string, args ...any) error
	flush() error

	begin() error
	// commit returns ErrInDoubt when it cannot tell. Then only committed may be called, until it has no error.
	commit() error
	committed() (bool, error)
	rollback()
	close() error
}

// dialect is what the two databases say differently.
type dialect interface {
	// shared reports whether other servers may be writing.
	shared() bool
	// exclusively makes others who name the same lock wait for the end of the transaction.
	exclusively(db database, lock lock) error
	// takeTime lifts the limits on how long the transaction's statements take.
	takeTime() error
	// forUpdate ends a SELECT whose rows must not change until the end of the transaction.
	forUpdate() string
	// caseless makes an expression compare and sort without regard to the case of A to Z.
	caseless(expression string) string

	migration(script string) string
	format(db database) (uint, error)
	setFormat(db database, version uint) error

	// field is the expression for a field of a record. Missing and null sort first, then numbers, among which false
	// and true are 0 and 1, then texts by their bytes.
	field(name string) string
	// compare is a test of a field, with its arguments. A field that is missing or null passes none.
	compare(name, operator string, value any) (string, []any)
	indexName(collection int64, field string) string
	// indexesLike is a query for the names of the indexes that begin with its argument.
	indexesLike() string
	// indexedBy follows a table's name to choose its index.
	indexedBy(index string) string
}

// lock names something that one process at a time does.
type lock int

const (
	changingSchema lock = iota + 1
	numberingPacks
	// connected is shared by every store for as long as it has a connection.
	connected
)

// fieldText is compared with a record's field. Unlike other text it may hold zeros, as JSON may.
type fieldText string

// checkText holds SQLite to what PostgreSQL can store.
func checkText(args []any) error {
	for _, arg := range args {
		if text, ok := arg.(string); ok && (strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text)) {
			return ErrBadText
		}
	}
	return nil
}

func (db database) each(query string, args []any, each func(row) error) error {
	err := checkText(args)
	if err == nil {
		return db.run(query, args, each)
	}
	if strings.HasPrefix(query, "SELECT") {
		return nil // no row has what cannot be stored
	}
	return err
}

func (db database) exec(query string, args ...any) error { return db.each(query, args, nil) }

// change runs a statement that is meant for one row, and returns ErrNotFound when there is none.
func (db database) change(query string, args ...any) error {
	return db.one(query+" RETURNING 1", args, new(int))
}

// one scans a query of at most one row, and returns ErrNotFound when there is none.
func (db database) one(query string, args []any, into ...any) error {
	found := false
	err := db.each(query, args, func(r row) error { found = true; return r.Scan(into...) })
	if err == nil && !found {
		return ErrNotFound
	}
	return err
}

// all returns what scan makes of each row of a query.
func all[T any](db database, scan func(row, *T) error, query string, args ...any) ([]T, error) {
	var list []T
	err := db.each(query, args, func(r row) error {
		list = append(list, *new(T))
		return scan(r, &list[len(list)-1])
	})
	if err != nil {
		return nil, err
	}
	return list, nil
}

// scanValue is for a query of one column.
func scanValue[T any](r row, value *T) error { return r.Scan(value) }

// whenNone replaces ErrNotFound with what it means to the caller.
func whenNone(err, meaning error) error {
	if errors.Is(err, ErrNotFound) {
		return meaning
	}
	return err
}

// whenDuplicate replaces the violation of a unique key with what it means to the caller, whose request must then fail.
func whenDuplicate(err, meaning error) error {
	cause, _ := errors.AsType[sqlite3.Error](err)
	if cause.ExtendedCode == sqlite3.ErrConstraintUnique || cause.ExtendedCode == sqlite3.ErrConstraintPrimaryKey ||
		sqlState(err) == uniqueViolation {
		return meaning
	}
	return err
}

// PostgreSQL's names for some errors.
const (
	uniqueViolation  = "23505"
	deadlockDetected = "40P01"
	lockNotAvailable = "55P03"
	readOnlyServer   = "25006"
	undefinedTable   = "42P01"
)

func sqlState(err error) string {
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		return cause.Code
	}
	return ""
}

// mayPass reports whether an error lies with the machine rather than with the request.
func mayPass(err error) bool {
	if err == nil {
		return false
	}
	if state := sqlState(err); state != "" {
		switch state[:2] {
		case "40", "53", "57", "58": // rolled back, out of resources, interrupted, the system failed
			return true
		}
	}
	cause, _ := errors.AsType[sqlite3.Error](err)
	switch cause.Code {
	case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrNomem, sqlite3.ErrReadonly,
		sqlite3.ErrIoErr, sqlite3.ErrFull, sqlite3.ErrCantOpen:
		return true
	default:
		return errors.Is(err, ErrUnavailable) || sqlState(err) == lockNotAvailable || sqlState(err) == readOnlyServer
	}
}

// passesAtOnce reports whether what failed may well succeed if it is tried again now.
func passesAtOnce(err error) bool {
	return err != nil && (errors.Is(err, errHungUp) || sqlState(err) == deadlockDetected)
}
