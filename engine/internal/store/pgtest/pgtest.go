// Package pgtest gives tests PostgreSQL databases of their own, and outages.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

const variable = "REALMSMITH_POSTGRES"

// NewDatabase returns the URL of an empty database, which is dropped when the test ends. It is on the server that
// REALMSMITH_POSTGRES names. Without one the test is skipped, or in CI fails.
func NewDatabase(t testing.TB) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" {
		stop := t.Skip
		if os.Getenv("CI") == "true" {
			stop = t.Fatal
		}
		stop("this test needs PostgreSQL: set " + variable + " to a URL such as postgres://USER@127.0.0.1:5432/postgres")
	}
	address := loopbackURL(t, server)
	name := "test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Exec runs statements on a connection of their own.
func Exec(t testing.TB, database, script string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // it also serves for cleaning up
	conn, err := pgx.Connect(ctx, database)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, script); err != nil {
		t.Fatal(err)
	}
}

// Value runs a query of one value on a connection of its own.
func Value[T any](t testing.TB, database, query string, args ...any) (value T) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	if err == nil {
		defer conn.Close(t.Context())
		err = conn.QueryRow(t.Context(), query, args...).Scan(&value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func loopbackURL(t testing.TB, text string) *url.URL {
	t.Helper()
	if address, err := url.Parse(text); err == nil && !address.Query().Has("host") {
		if server, err := netip.ParseAddrPort(address.Host); err == nil && server.Addr().IsLoopback() {
			return address
		}
	}
	t.Fatal("PostgreSQL's URL must name a loopback address and a port, such as 127.0.0.1:5432")
	return nil
}
