package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// longTask bounds a statement that works through a whole table.
const longTask = time.Hour

// errHungUp is a connection that ended, as opposed to one that fell silent. A new one may be had at once.
var errHungUp = errors.New("the connection was lost")

// OpenPostgres opens a realm in a PostgreSQL database, creating or upgrading its tables as needed. Any number of
// stores may have one database open.
func OpenPostgres(url string) (*Store, error) { return OpenPostgresAs(url, "") }

// OpenPostgresAs is OpenPostgres with an application_name for the connection.
func OpenPostgresAs(url, applicationName string) (*Store, error) {
	return openPostgres(url, applicationName, defaultPatience)
}

func openPostgres(url, applicationName string, patience time.Duration) (*Store, error) {
	server, err := dialPostgres(url, applicationName, patience)
	if err != nil {
		return nil, err
	}
	store, err := open(database{server, server})
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", server, err)
	}
	return store, nil
}

func dialPostgres(url, applicationName string, patience time.Duration) (*postgres, error) {
	link, err := newLink(url, applicationName, patience)
	if err != nil {
		return nil, err
	}
	if link.conn, err = link.dial(context.Background()); err != nil {
		return nil, fmt.Errorf("open %s: %w", link, err)
	}
	return &postgres{link: link, name: rand.Text()}, nil
}

// postgres is a connection and its dialect.
type postgres struct {
	*link
	// name and commits are this store's row of last_commits.
	name    string
	commits int64
	// tx is nil between transactions.
	tx *transaction
}

type transaction struct {
	queued    []statement
	unhurried bool
	// lost is why the transaction can only be rolled back.
	lost error
}

type statement struct {
	query string
	args  []any
}

func (p *postgres) run(query string, args []any, each func(row) error) error {
	_, err := p.send(query, [][]any{args}, each)
	return err
}

func (p *postgres) runEach(query string, count int, argsOf arguments) (int, error) {
	if count == 0 {
		return 0, nil
	}
	lists := make([][]any, count)
	for i := range lists {
		lists[i] = argsOf(i, nil)
	}
	return p.send(query, lists, nil)
}

func (p *postgres) runScript(script string) error {
	if err := p.flush(); err != nil {
		return err
	}
	return p.exchange(func(ctx context.Context) error { return p.conn.PgConn().Exec(ctx, script).Close() })
}

func (p *postgres) queue(query string, args ...any) error {
	p.tx.queued = append(p.tx.queued, statement{query, args})
	return nil
}

func (p *postgres) flush() error {
	if p.tx == nil || len(p.tx.queued) == 0 {
		return nil
	}
	_, err := p.send("", nil, nil)
	return err
}

// send runs what is queued, and then a statement for each list of arguments.
func (p *postgres) send(query string, lists [][]any, each func(row) error) (failed int, err error) {
	var queued []statement
	if p.tx != nil {
		queued, p.tx.queued = p.tx.queued, nil
	}
	answered := 0
	err = p.exchange(func(ctx context.Context) error {
		batch, err := newBatch(queued, query, lists)
		if err != nil {
			return err
		}
		results := p.conn.SendBatch(ctx, batch)
		for ; answered < batch.Len(); answered++ {
			if each != nil && answered >= len(queued) {
				err = readRows(results, each)
			} else {
				_, err = results.Exec()
			}
			if err != nil {
				break
			}
		}
		return cmp.Or(err, results.Close())
	})
	if err != nil && answered < len(queued) {
		p.tx.lost = err // a savepoint may be missing
	}
	return max(0, min(answered-len(queued), len(lists)-1)), err
}

// exchange bounds the wait for the server, and reports a lost connection as ErrUnavailable.
func (p *postgres) exchange(talk func(context.Context) error) error {
	limit := p.patience
	switch {
	case p.tx == nil:
		if err := p.connect(); err != nil {
			return err
		}
	case p.tx.lost != nil:
		return p.tx.lost
	case p.tx.unhurried:
		limit = longTask
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	err := talk(ctx)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		_ = p.conn.Close(ctx)
		err = fmt.Errorf("%w: no answer in %v", ErrUnavailable, limit)
	case p.conn.IsClosed():
		err = fmt.Errorf("%w: %w: %w", ErrUnavailable, errHungUp, err)
	default:
		return err
	}
	if p.tx != nil {
		p.tx.lost = err
	}
	return err
}

func (p *postgres) takeTime() error {
	if p.tx.unhurried {
		return nil
	}
	err := p.runScript("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
	p.tx.unhurried = true
	return err
}

func (p *postgres) begin() error {
	if err := p.connect(); err != nil {
		return err
	}
	p.tx = &transaction{}
	return p.queue("BEGIN ISOLATION LEVEL READ COMMITTED")
}

// commit first numbers the transaction in a row, from which committed can learn its fate. A transaction id would not
// do: after a crash or a failover the server may give the same one to another transaction.
func (p *postgres) commit() error {
	p.commits++
	err := p.run("INSERT INTO last_commits VALUES (?, ?) ON CONFLICT (store) DO UPDATE SET number = excluded.number",
		[]any{p.name, p.commits}, nil)
	if err != nil {
		return err
	}
	err = p.runScript("COMMIT")
	p.tx = nil
	if errors.Is(err, ErrUnavailable) {
		return errors.Join(ErrInDoubt, err)
	}
	return err
}

// committed writes to the row, so as to wait for the transaction if the server has not ended it yet.
func (p *postgres) committed() (bool, error) {
	var number int64
	err := p.run("INSERT INTO last_commits VALUES (?, 0) ON CONFLICT (store) DO UPDATE SET number = last_commits.number RETURNING number",
		[]any{p.name}, func(r row) error { return r.Scan(&number) })
	if sqlState(err) == undefinedTable {
		return false, nil // it was the first migration
	}
	return number == p.commits, err
}

func (p *postgres) rollback() {
	if p.tx = nil; !p.conn.IsClosed() && p.conn.PgConn().TxStatus() != 'I' && p.runScript("ROLLBACK") != nil {
		p.hangUp()
	}
}

func (p *postgres) close() error {
	if !p.conn.IsClosed() {
		_ = p.run("DELETE FROM last_commits WHERE store = ?", []any{p.name}, nil) // a row left behind does no harm
	}
	p.hangUp()
	return nil
}

func newBatch(queued []statement, query string, lists [][]any) (batch *pgx.Batch, err error) {
	batch = &pgx.Batch{}
	add := func(query string, args []any) {
		values := make([]any, len(args))
		for i := 0; i < len(args) && err == nil; i++ {
			values[i], err = asSQLiteStores(args[i])
		}
		batch.Queue(query, values...)
	}
	for _, s := range queued {
		add(numberArguments(s.query), s.args)
	}
	query = numberArguments(query)
	for _, args := range lists {
		add(query, args)
	}
	return batch, err
}

func asSQLiteStores(arg any) (any, error) {
	value, err := driver.DefaultParameterConverter.ConvertValue(arg)
	switch value := value.(type) {
	case bool:
		if value {
			return int64(1), nil
		}
		return int64(0), nil
	case float64:
		if math.IsNaN(value) {
			return nil, nil
		}
	}
	return value, err
}

func readRows(results pgx.BatchResults, each func(row) error) error {
	rows, err := results.Query()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(postgresRow{rows}); err != nil {
			return err
		}
	}
	return rows.Err()
}

// postgresRow also scans 0 and 1 into a bool.
type postgresRow struct{ rows pgx.Rows }

func (r postgresRow) Scan(into ...any) error {
	into = slices.Clone(into)
	for i, target := range into {
		if target, ok := target.(*bool); ok {
			into[i] = boolScanner{target}
		}
	}
	return r.rows.Scan(into...)
}

type boolScanner struct{ into *bool }

func (b boolScanner) Scan(value any) error {
	var scanned sql.NullBool
	err := scanned.Scan(value)
	*b.into = scanned.Bool
	return err
}
