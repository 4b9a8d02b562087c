package store

import (
	"errors"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// An item's id is the low 48 bits of its GUID. The others travel as 32 bits.
	highestItem, highestSerial, highestCharacter = 1<<48 - 1, math.MaxUint32, math.MaxUint32
	// A block outlasts an outage, and yet a process may be killed half a million times, losing one each time.
	itemBlock, serialBlock = 1 << 22, 1 << 13
	// burstWait is how long a caller waits for a block when the reserve has gone faster than one can be fetched.
	burstWait = 100 * time.Millisecond
)

// NewCharacterID returns an id that no character has had. On PostgreSQL it waits for the database, so that ids follow
// the order of creation, and returns 0, which no character may have, if that fails.
func (s *Store) NewCharacterID() uint32 {
	if !s.writer.db.shared() {
		return s.lastCharacter.Add(1)
	}
	var reserved span
	if s.write(func(db database) error { return reserved.reserve(db, "last_character", 1, highestCharacter) }) != nil {
		return 0
	}
	return uint32(reserved.first)
}

// NewItemID returns an id that no stored item has had.
func (s *Store) NewItemID() uint64 {
	if s.items != nil {
		return s.items.take()
	}
	return s.lastItem.Add(1)
}

// NewSerial returns a number that was not handed out before any committed write to a collection. Those of one store
// rise. It is 0 when an outage or a burst has used up what was reserved.
func (s *Store) NewSerial() uint32 {
	if s.serials != nil {
		return uint32(s.serials.take())
	}
	return s.lastSerial.Add(1)
}

func (s *Store) prepareIDs() error {
	if s.writer.db.shared() {
		s.items = &reserve{store: s, column: "last_item", block: itemBlock, highest: highestItem}
		s.serials = &reserve{store: s, column: "last_serial", block: serialBlock, highest: highestSerial}
		return errors.Join(s.items.fill(), s.serials.fill())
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

// noteID keeps an id from being used again. In a shared database its reservation has seen to that.
func noteID(db database, column string, id uint64) error {
	if db.shared() {
		return nil
	}
	return db.exec("UPDATE realm SET "+column+" = ?1 WHERE "+column+" < ?1", id)
}

// span includes both ends.
type span struct{ first, last uint64 }

func (s *span) reserve(db database, column string, count, highest uint64) error {
	err := db.one("UPDATE realm SET "+column+" = "+column+" + ?1 WHERE "+column+" + ?1 <= ?2 RETURNING "+column, []any{count, highest}, &s.last)
	s.first = s.last - count + 1
	return whenNone(err, errors.New("the realm has used up its ids: "+column))
}

// reserve hands out ids from blocks that are this store's alone, and fetches the next when half of one is left.
type reserve struct {
	store          *Store
	column         string
	block, highest uint64

	mu    sync.Mutex
	spans []span
	// fetched is closed when the fetch under way ends, and nil when there is none.
	fetched chan struct{}
	failure error
	retryAt time.Time
}

// take returns 0 when there is none.
func (r *reserve) take() uint64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.spans) == 0 && r.fetched != nil && r.failure == nil {
		fetched := r.fetched
		r.mu.Unlock()
		select {
		case <-fetched:
		case <-time.After(burstWait):
		}
		r.mu.Lock()
	}
	low := len(r.spans) == 0 || len(r.spans) == 1 && r.spans[0].last-r.spans[0].first < r.block/2
	if low && r.fetched == nil && time.Now().After(r.retryAt) {
		r.fetch()
	}
	if len(r.spans) == 0 {
		return 0
	}
	id := r.spans[0].first
	if r.spans[0].first++; id == r.spans[0].last {
		r.spans = slices.Delete(r.spans, 0, 1)
	}
	return id
}

func (r *reserve) fill() error {
	r.mu.Lock()
	fetched := r.fetch()
	r.mu.Unlock()
	<-fetched
	return r.failure
}

// fetch is called with the mutex held.
func (r *reserve) fetch() <-chan struct{} {
	var reserved span
	r.fetched = make(chan struct{})
	r.store.writer.enqueue(&request{
		writes: true,
		run:    func(db database) error { return reserved.reserve(db, r.column, r.block, r.highest) },
		done: func(err error) {
			r.mu.Lock()
			defer r.mu.Unlock()
			if r.failure = err; err == nil {
				r.spans = append(r.spans, reserved)
			} else {
				r.retryAt = time.Now().Add(retryDelay)
			}
			close(r.fetched)
			r.fetched = nil
		},
	})
	return r.fetched
}

// giveBack returns the unused ids, unless others have been reserved since. Commands would burn a block each otherwise.
func (r *reserve) giveBack() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, unused := range slices.Backward(r.spans) {
		r.store.writer.enqueue(&request{writes: true, done: func(error) {}, run: func(db database) error {
			return db.exec("UPDATE realm SET "+r.column+" = ? WHERE "+r.column+" = ?", unused.first-1, unused.last)
		}})
	}
	r.spans = nil
}
