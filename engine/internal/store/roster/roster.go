// Package roster is what the nodes of a realm know of each other, kept in its PostgreSQL database: who is alive, who
// runs what, who is logged in where, and which packs are in force.
//
// A node is alive for as long as it has its row. All that it holds goes with the row, and its store writes nothing
// without it. Leases have connections of their own, so that no backlog of saves or logins can cost a node its place.
package roster

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// timeout bounds each exchange, also with a server that hangs.
	timeout = 3 * time.Second

	generalConnections, leaseConnections = 4, 2
	// now is the database's clock in Unix milliseconds. No node's own clock counts.
	now = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
)

// Roster is safe for concurrent use. It connects when it is first used, and again as needed.
type Roster struct {
	// general serves what grows with the players or the packs, and leases is kept free of that.
	general, leases pool
}

type pool struct{ *pgxpool.Pool }

// Open takes the name by which the process's connections are found, to end them if it is expelled.
func Open(url, process string) (*Roster, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx quotes the URL, and does not promise to hide a password in a malformed one.
		return nil, errors.New("PostgreSQL's URL is malformed or names a file that cannot be read")
	}
	config.ConnConfig.ConnectTimeout = timeout
	config.ConnConfig.RuntimeParams["application_name"] = process
	// A process that freezes as it joins would keep all others from joining.
	config.ConnConfig.RuntimeParams["idle_in_transaction_session_timeout"] = timeout.String()
	general, generalErr := newPool(config.Copy(), generalConnections)
	leases, leasesErr := newPool(config, leaseConnections)
	return &Roster{general, leases}, cmp.Or(generalErr, leasesErr)
}

func newPool(config *pgxpool.Config, connections int32) (p pool, err error) {
	config.MaxConns = connections
	p.Pool, err = pgxpool.NewWithConfig(context.Background(), config)
	return p, err
}

// Close implements io.Closer.
func (r *Roster) Close() error {
	r.general.Close()
	r.leases.Close()
	return nil
}

func bounded() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), timeout)
}

// exec reports whether a statement touched any row.
func (p pool) exec(statement string, args ...any) (bool, error) {
	ctx, cancel := bounded()
	defer cancel()
	tag, err := p.Exec(ctx, statement, args...)
	return tag.RowsAffected() > 0, err
}

// scan leaves its targets as they are if there is no row.
func (p pool) scan(query string, args []any, into ...any) error {
	ctx, cancel := bounded()
	defer cancel()
	if err := p.QueryRow(ctx, query, args...).Scan(into...); !errors.Is(err, pgx.ErrNoRows) {
		return err
	}
	return nil
}
