package roster_test

import (
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/engine/internal/store/roster"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDatabase(t *testing.T) string {
	t.Parallel()
	database := pgtest.NewDatabase(t)
	tables, err := store.OpenPostgres(database)
	check(t, err)
	check(t, tables.Close())
	return database
}

func join(t *testing.T, database, process string) (*roster.Roster, uint32) {
	r, err := roster.Open(database, process)
	check(t, err)
	t.Cleanup(func() { check(t, r.Close()) })
	id, err := r.Join(roster.Report{Process: process}, "Realm", func(roster.View) error { return nil })
	check(t, err)
	return r, id
}

func TestARushOfLoginsDoesNotHoldUpTheLease(t *testing.T) {
	database := newDatabase(t)
	r, id := join(t, database, "gateway")
	blocker, err := pgx.Connect(t.Context(), database)
	check(t, err)
	var logins sync.WaitGroup
	defer logins.Wait()
	defer blocker.Close(t.Context())
	_, err = blocker.Exec(t.Context(), "BEGIN; LOCK presence")
	check(t, err)
	const rush = 20
	ended := make(chan error, rush)
	for account := range uint32(rush) {
		logins.Go(func() {
			_, err := r.Attend(account, seam.SessionID(id)<<32)
			ended <- err
		})
	}
	const waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
	for pgtest.Value[int](t, database, waiting) < 4 && len(ended) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	check(t, r.Renew(id, roster.Report{}))
	if len(ended) > 0 {
		t.Fatal("the lease was renewed only after a login had failed:", <-ended)
	}
}

func TestANodeIsExpelledByOneThatMayNotEndItsConnections(t *testing.T) {
	database := newDatabase(t)
	_, silent := join(t, database, "silent")
	// Any role that every server has will do for another user.
	pgtest.Exec(t, database, "GRANT ALL ON ALL TABLES IN SCHEMA public TO pg_monitor; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO pg_monitor")
	lesser, err := url.Parse(database)
	check(t, err)
	query := lesser.Query()
	query.Set("role", "pg_monitor")
	lesser.RawQuery = query.Encode()
	r, _ := join(t, lesser.String(), "watchful")
	view, err := r.Look()
	check(t, err)
	if expelled, err := r.Expel(*view.Node(silent)); !expelled {
		t.Fatal("it was not expelled:", err)
	}
}
