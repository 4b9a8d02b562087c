package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store/pgtest"
)

func threeStores(t *testing.T) (*fixture, []*fixture) {
	t.Parallel()
	f := onPostgres(t)
	return f, []*fixture{f, f.peer(), f.peer()}
}

// atOnce runs a function for each store, and returns what each returned.
func atOnce[T any](stores []*fixture, run func(i int, f *fixture) T) []T {
	results := make([]T, len(stores))
	var running sync.WaitGroup
	for i, f := range stores {
		running.Go(func() { results[i] = run(i, f) })
	}
	running.Wait()
	return results
}

// oneWins checks that one result is a success and the others are the given refusal.
func (f *fixture) oneWins(results []error, refusal error) {
	f.t.Helper()
	losers := slices.DeleteFunc(slices.Clone(results), func(err error) bool { return errors.Is(err, refusal) })
	f.equal(losers, []error{nil})
}

// serial waits out the moments when a loop has outrun the database.
func (f *fixture) serial() uint32 {
	for {
		if serial := f.NewSerial(); serial != 0 {
			return serial
		}
		time.Sleep(time.Millisecond)
	}
}

func TestStoresStartTogetherOnAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	f := &fixture{t: t, url: pgtest.NewDatabase(t)}
	type outcome struct {
		numbers []content.ID
		err     error
	}
	outcomes := atOnce([]*fixture{f, f, f}, func(i int, f *fixture) (o outcome) {
		s, err := f.tryToOpen()
		if err != nil {
			return outcome{err: err}
		}
		defer s.Close()
		o.err = s.DeclareCollections([]saved.Collection{{Name: fmt.Sprint("own", i)}, {Name: "common", Indexes: []string{"a", "b"}}})
		o.numbers = make([]content.ID, 12)
		for n := range o.numbers {
			key := (n + 4*i) % 12
			o.numbers[key], err = s.Number("item", fmt.Sprint(key))
			o.err = errors.Join(o.err, err)
		}
		return o
	})
	for _, o := range outcomes {
		f.check(o.err)
		f.equal(o.numbers, outcomes[0].numbers)
	}
	f.equal(slices.Max(outcomes[0].numbers), content.FirstPackID+11)
}

func TestIDsAreUniqueAcrossStores(t *testing.T) {
	f, stores := threeStores(t)
	for _, kind := range []struct {
		count int
		next  func(*fixture) uint64
	}{
		{2*serialBlock + 5, func(f *fixture) uint64 { return uint64(f.serial()) }},
		{100, (*fixture).NewItemID},
		{10, func(f *fixture) uint64 { return uint64(f.NewCharacterID()) }},
	} {
		seen := map[uint64]bool{0: true}
		for range 2 {
			for _, ids := range atOnce(stores, func(_ int, f *fixture) (ids []uint64) {
				for range kind.count {
					ids = append(ids, kind.next(f))
				}
				return ids
			}) {
				for _, id := range ids {
					if seen[id] {
						t.Fatalf("%d was handed out twice", id)
					}
					seen[id] = true
				}
			}
			stores[1].restart()
			f.restart()
		}
	}
}

func TestOnlyOneOfRacingWritesIsMade(t *testing.T) {
	f, stores := threeStores(t)
	for _, each := range stores {
		each.declare("bids")
	}
	anna := f.create("Anna")
	f.check(f.commit(saved.Transaction{Writes: []saved.Write{{Collection: "bids", Key: "a", Value: []byte(`{"n":0}`)}}}))
	race := func(t saved.Transaction) []error {
		return atOnce(stores, func(_ int, f *fixture) error { return f.commit(t) })
	}
	for round := range 10 {
		anna = next(anna, f.item())
		f.oneWins(race(saved.Transaction{Characters: []*saved.Character{anna}}), saved.ErrConflict)
		bid := saved.Write{Collection: "bids", Key: "a", Value: fmt.Appendf(nil, `{"n":%d}`, round+1), Expected: map[string]any{"n": float64(round)}}
		f.oneWins(race(saved.Transaction{Writes: []saved.Write{bid}}), saved.ErrConflict)
		f.oneWins(race(saved.Transaction{Deposits: []saved.Escrow{{Key: "purse", Money: 5}}}), saved.ErrConflict)
		f.oneWins(race(saved.Transaction{Withdrawals: []saved.Escrow{*f.escrow("purse")}}), saved.ErrConflict)
	}
	for i := range 8 {
		f.create(fmt.Sprint("Name", i))
	}
	for range 10 {
		drafts := []*saved.Character{f.draft("One"), f.draft("Two"), f.draft("Three")}
		results := atOnce(stores, func(i int, f *fixture) error { return f.CreateCharacter(drafts[i]) })
		f.oneWins(results, ErrAccountFull)
		f.check(f.DeleteCharacter(f.account, drafts[slices.Index(results, nil)].ID))
	}
}

func TestADeadlockIsTriedAgain(t *testing.T) {
	f, stores := threeStores(t)
	ids := []uint32{f.create("Anna").ID, f.create("Bert").ID}
	var holding sync.WaitGroup
	holding.Add(2)
	runs := []int{0, 0}
	f.equal(atOnce(stores[:2], func(i int, f *fixture) error {
		return f.write(func(db database) error {
			const raise = "UPDATE characters SET level = level + 1 WHERE id = ?"
			if err := db.exec(raise, ids[i]); err != nil {
				return err
			}
			if runs[i]++; runs[i] == 1 {
				holding.Done()
				holding.Wait()
			}
			return db.exec(raise, ids[1-i])
		})
	}), []error{nil, nil})
	f.equal(runs[0]+runs[1] > 2, true)
	who, err := f.Identity(ids[0])
	f.check(err)
	f.equal(who.Level, uint8(2))
}

func TestALoadNeverMixesSnapshots(t *testing.T) {
	f, stores := threeStores(t)
	anna := f.create("Anna", saved.Item{ID: 1})
	id, saving := anna.ID, make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 200 && err == nil; i++ {
			anna = next(anna, saved.Item{ID: 1, Count: uint32(anna.Version + 1)})
			err = <-stores[1].save(anna)
		}
		saving <- err
	}()
	for len(saving) == 0 {
		loaded, err := f.Character(f.account, id)
		f.check(err)
		f.equal(loaded.Inventory.Items, []saved.Item{{ID: 1, Count: uint32(loaded.Version)}})
	}
	f.check(<-saving)
}

func TestSearchSeesWhatAnotherStoreWrote(t *testing.T) {
	f, stores := threeStores(t)
	for _, each := range stores {
		f.check(each.DeclareCollections([]saved.Collection{{Name: "wares", Searchable: []string{"name"}}}))
	}
	f.check(stores[1].commit(saved.Transaction{Writes: []saved.Write{{Collection: "wares", Key: "a", Value: []byte(`{"name":"axe"}`)}}}))
	f.equal(f.search(saved.Search{Collection: "wares", Filters: []saved.Filter{{Field: "name", Contains: "x"}}, Limit: 1}).Total, 1)
}

func TestTheConnectionHasItsCallersName(t *testing.T) {
	f := &fixture{t: t}
	s, err := OpenPostgresAs(pgtest.NewDatabase(t), "world 2")
	f.check(err)
	defer s.Close()
	var name string
	f.check(s.read(func(db database) error { return db.one("SHOW application_name", nil, &name) }))
	f.equal(name, "world 2")
}
