// Package store keeps accounts, characters and all else that players change in one SQLite file.
//
// One goroutine serves every request in the order it was made, so a read sees each write queued before
// it. Methods that take a done never block. The others wait for their turn, and so must be called
// neither from a worker nor from a done.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// The reasons for a refusal that callers tell apart.
var (
	ErrNotFound      = errors.New("not found")
	ErrNameTaken     = errors.New("the name is taken")
	ErrAccountFull   = errors.New("the account has no room for another character")
	ErrDuplicateItem = errors.New("the item already has another owner")
	ErrClosed        = errors.New("the database is closed")
)

// A full sync is what lets Commit promise the disk; batching spreads its cost. The busy timeout covers
// the account commands, which write from a process of their own.
const connectionOptions = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_stmt_cache_size=64"

// Store is an open database. It is safe for concurrent use.
type Store struct {
	pool   *sql.DB
	writer *writer

	lastCharacter atomic.Uint32
	lastItem      atomic.Uint64
	lastSerial    atomic.Uint32
	// numbers remembers what Number has answered, since every reload asks for all of them.
	numbers sync.Map

	// collections belongs to the writer's goroutine.
	collections map[string]*collection
}

// Open opens the database at path, creating or upgrading it as needed.
func Open(path string) (*Store, error) {
	file := url.URL{Path: filepath.ToSlash(path)}
	store, err := open("file:" + file.EscapedPath())
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return store, nil
}

// OpenInMemory returns an empty store that lasts until it is closed.
func OpenInMemory() (*Store, error) { return open("file::memory:") }

func open(uri string) (*Store, error) {
	pool, err := sql.Open("sqlite3", uri+"?"+connectionOptions)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	store := &Store{pool: pool, writer: startWriter(database{conn}), collections: map[string]*collection{}}
	if err := store.prepare(); err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

func (s *Store) prepare() error {
	if err := s.write(migrate); err != nil {
		return err
	}
	return s.read(func(db database) error {
		var character, serial uint32
		var item uint64
		err := db.one("SELECT last_character, last_item, last_serial FROM realm", nil, &character, &item, &serial)
		s.lastCharacter.Store(character)
		s.lastItem.Store(item)
		s.lastSerial.Store(serial)
		return err
	})
}

// Close serves what is queued and closes the database. A save that the disk still refuses is given up.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.writer.db.conn.Close(), s.pool.Close())
}

// LogTo sends the news of a failing disk to log instead of the default logger.
func (s *Store) LogTo(log *slog.Logger) { s.writer.log.Store(log) }

// Flush waits until the done of every request made so far has returned.
func (s *Store) Flush() { s.writer.flush() }

// Lag is how long the oldest unanswered request has waited.
func (s *Store) Lag() time.Duration { return s.writer.lag() }

// NewCharacterID returns an id that no character has had.
func (s *Store) NewCharacterID() uint32 { return s.lastCharacter.Add(1) }

// NewItemID returns an id that no stored item has had.
func (s *Store) NewItemID() uint64 { return s.lastItem.Add(1) }

// NewSerial returns a number above any that was handed out before a committed write to a collection.
func (s *Store) NewSerial() uint32 { return s.lastSerial.Add(1) }

// Pepper returns a secret that was made with the database.
func (s *Store) Pepper() (pepper []byte, err error) {
	err = s.read(func(db database) error { return db.one("SELECT pepper FROM realm", nil, &pepper) })
	return pepper, err
}

// RealmState returns what SaveRealmState last wrote, or nil.
func (s *Store) RealmState() (state []byte, err error) {
	err = s.read(func(db database) error { return db.one("SELECT state FROM realm", nil, &state) })
	return state, err
}

// SaveRealmState writes the realm's script state, retrying while the disk fails.
func (s *Store) SaveRealmState(state []byte, done func(error)) {
	s.writer.enqueue(&request{writes: true, snapshotOf: realmState{}, done: done, run: func(db database) error {
		return db.exec("UPDATE realm SET state = ?", state)
	}})
}

// realmState is the subject of the realm's snapshots; a character's is its id.
type realmState struct{}

func (s *Store) read(run func(database) error) error { return s.await(&request{run: run}) }

func (s *Store) write(run func(database) error) error {
	return s.await(&request{writes: true, run: run})
}

func (s *Store) await(r *request) error {
	result := make(chan error, 1)
	r.done = func(err error) { result <- err }
	s.writer.enqueue(r)
	return <-result
}

// get waits for a read and returns its result.
func get[T any](s *Store, run func(database) (T, error)) (result T, err error) {
	err = s.read(func(db database) (err error) { result, err = run(db); return err })
	return result, err
}

// fetch queues a read and hands its result to done.
func fetch[T any](s *Store, run func(database) (T, error), done func(T, error)) {
	var result T
	s.writer.enqueue(&request{
		run:  func(db database) (err error) { result, err = run(db); return err },
		done: func(err error) { done(result, err) },
	})
}
