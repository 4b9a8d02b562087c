// Package store keeps accounts, characters and all else that players change, in one SQLite file or in a PostgreSQL
// database that several processes share.
//
// One goroutine serves every request in the order it was made, so a read sees each write queued before
// it. Methods that take a done never block. The others wait for their turn, and so must be called
// neither from a worker nor from a done.
package store

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// The reasons for a refusal that callers tell apart.
var (
	ErrNotFound      = errors.New("not found")
	ErrNameTaken     = errors.New("the name is taken")
	ErrAccountFull   = errors.New("the account has no room for another character")
	ErrDuplicateItem = errors.New("the item already has another owner")
	ErrClosed        = errors.New("the database is closed")
	ErrBadText       = errors.New("the text has a zero character or is not UTF-8")
	// ErrUnavailable means that the request changed nothing.
	ErrUnavailable = errors.New("the database cannot be reached")
	// ErrInDoubt is only reported by a store that is being closed. Until then it waits to learn the outcome.
	ErrInDoubt = errors.New("the connection was lost during a commit, which may or may not have been made")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer *writer

	// The first three count in SQLite, and the reserves take their place in a shared database.
	lastCharacter  atomic.Uint32
	lastItem       atomic.Uint64
	lastSerial     atomic.Uint32
	items, serials *reserve
	// numbers remembers what Number has answered, since every reload asks for all of them.
	numbers sync.Map

	// collections belongs to the writer's goroutine.
	collections map[string]*collection
}

func open(db database) (*Store, error) {
	store := &Store{writer: startWriter(db), collections: map[string]*collection{}}
	err := store.write(migrate)
	if err == nil {
		err = store.prepareIDs()
	}
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

// Close serves what is queued and closes the database. A save that it still refuses is given up.
func (s *Store) Close() error {
	if s.items != nil {
		s.items.giveBack()
		s.serials.giveBack()
	}
	s.writer.stop()
	return s.writer.db.close()
}

// LogTo sends the news of a failing database to log instead of the default logger.
func (s *Store) LogTo(log *slog.Logger) { s.writer.log.Store(log) }

// Flush waits until the done of every request made so far has returned.
func (s *Store) Flush() { s.writer.flush() }

// Lag is how long the oldest unanswered request has waited.
func (s *Store) Lag() time.Duration { return s.writer.lag() }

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

// SaveRealmState writes the realm's script state, retrying while the database fails.
func (s *Store) SaveRealmState(state []byte, done func(error)) {
	s.writer.enqueue(&request{writes: true, snapshotOf: realmState{}, done: done, run: func(db database) error {
		return db.exec("UPDATE realm SET state = ?", state)
	}})
}

// realmState is the subject of the realm's snapshots; a character's is its id, and a world's its key.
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
