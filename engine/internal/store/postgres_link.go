package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// defaultPatience is how long a silent server is waited for. The server's own limits are parts of it.
	defaultPatience = 6 * time.Second
	redialDelay     = 200 * time.Millisecond
)

// link is a connection to PostgreSQL that is made again, in the background, when it is lost.
type link struct {
	config   *pgx.ConnConfig
	patience time.Duration
	conn     *pgx.Conn
	redial   *redial
}

// redial is a search for a new connection.
type redial struct {
	// tried is closed after the first attempt, and ended after the last.
	tried, ended chan struct{}
	// waitUntil is when requests stop waiting for the first attempt.
	waitUntil time.Time
	cancel    context.CancelFunc
	conn      *pgx.Conn
	failure   atomic.Pointer[error]
}

func newLink(url, applicationName string, patience time.Duration) (*link, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// pgx quotes the URL, and does not promise to hide a password in a malformed one.
		return nil, errors.New("PostgreSQL's URL, or a PG variable of the environment, is malformed or names a file that cannot be read")
	}
	sixths := func(n int64) string { return strconv.FormatInt(patience.Milliseconds()*n/6, 10) }
	settings := map[string]string{
		"application_name": "realmsmith", "client_encoding": "UTF8", "standard_conforming_strings": "on", "jit": "off",
		"lock_timeout": sixths(3), "statement_timeout": sixths(5),
		// These free the locks of a process that has frozen, or whose machine has gone.
		"idle_in_transaction_session_timeout": sixths(4),
		"tcp_keepalives_idle":                 "5", "tcp_keepalives_interval": "2", "tcp_keepalives_count": "3",
	}
	maps.Copy(settings, config.RuntimeParams)
	if applicationName != "" {
		settings["application_name"] = applicationName
	}
	config.RuntimeParams = settings
	return &link{config: config, patience: patience}, nil
}

// String never has the password.
func (l *link) String() string {
	return fmt.Sprintf("the PostgreSQL database %q at %s:%d", l.config.Database, l.config.Host, l.config.Port)
}

func (l *link) dial(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, l.patience)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, l.config)
	if err != nil {
		return nil, err
	}
	if encoding := conn.PgConn().ParameterStatus("server_encoding"); encoding != "UTF8" {
		err = fmt.Errorf("its encoding is %s; create it with ENCODING 'UTF8'", encoding)
	} else if _, err = conn.Exec(ctx, "SELECT pg_advisory_lock_shared($1, $2)", lockSpace, connected); sqlState(err) == lockNotAvailable {
		err = errors.New("a realm is being moved or restored into it")
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// connect returns at once while the server is away, but for a short wait when that is news.
func (l *link) connect() error {
	if !l.conn.IsClosed() {
		return nil
	}
	if l.redial == nil {
		l.redial = l.startRedial()
	}
	r := l.redial
	select {
	case <-r.tried:
	case <-time.After(time.Until(r.waitUntil)):
	}
	select {
	case <-r.ended:
		r.cancel()
		l.conn, l.redial = r.conn, nil
		return nil
	default:
		return fmt.Errorf("%w: %w", ErrUnavailable, *r.failure.Load())
	}
}

func (l *link) startRedial() *redial {
	ctx, cancel := context.WithCancel(context.Background())
	r := &redial{tried: make(chan struct{}), ended: make(chan struct{}), waitUntil: time.Now().Add(l.patience / 6), cancel: cancel}
	r.failure.Store(new(errors.New("it does not answer")))
	go func() {
		for first := true; ; first = false {
			conn, err := l.dial(ctx)
			last := err == nil || ctx.Err() != nil
			if last {
				r.conn = conn
				close(r.ended)
			} else {
				r.failure.Store(&err)
			}
			if first {
				close(r.tried)
			}
			if last {
				return
			}
			time.Sleep(redialDelay)
		}
	}()
	return r
}

func (l *link) hangUp() {
	if r := l.redial; r != nil {
		r.cancel()
		if <-r.ended; r.conn != nil {
			l.conn = r.conn
		}
		l.redial = nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), l.patience)
	defer cancel()
	// The server would let go of the lock too, but only some time after this has returned.
	_, _ = l.conn.Exec(ctx, "SELECT pg_advisory_unlock_all()")
	_ = l.conn.Close(ctx) // all that matters is committed
}
