package store

import (
	"testing"

	"realmsmith/engine/internal/saved"
)

func TestACharacterIsSavedOnlyByItsLatestOwner(t *testing.T) {
	earlier := onPostgres(t)
	later, id := earlier.peer(), earlier.create("Anna", earlier.item()).ID
	first, err := earlier.TakeCharacter(earlier.account, id)
	earlier.check(err)
	walk := saved.Whereabouts{Character: id, Version: first.Version, Place: saved.Place{X: 7}}
	earlier.SaveWhereabouts([]saved.Whereabouts{walk}, func(error) {})
	earlier.Flush()

	second, err := later.TakeCharacter(later.account, id)
	later.check(err)
	later.equal(second.Place.X, float32(7))
	// The earlier owner has saved far more often than the later one.
	first.Version += 100_000
	earlier.fails(<-earlier.save(first), saved.ErrConflict)
	earlier.fails(earlier.commit(saved.Transaction{Characters: []*saved.Character{first}, Deposits: []saved.Escrow{{Key: "letter"}}}), saved.ErrConflict)
	later.holds(second)
	second.Version++
	later.check(<-later.save(second))

	_, err = later.TakeCharacter(later.newAccount("BERT"), id)
	later.fails(err, ErrNotFound)
}

func TestANodeWithoutItsRowWritesNothing(t *testing.T) {
	f := onPostgres(t)
	anna := f.create("Anna")
	f.sql("INSERT INTO nodes VALUES (5, '{}', 0)")
	f.Fence(5)
	anna.Version++
	f.check(<-f.save(anna))

	f.sql("DELETE FROM nodes")
	richer := *anna
	richer.Version, richer.Inventory.Money = anna.Version+1, 100
	f.fails(<-f.save(&richer), ErrFenced)
	f.fails(f.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: "letter"}}}), ErrFenced)
	_, err := f.TakeCharacter(f.account, anna.ID)
	f.fails(err, ErrFenced)
	f.holds(anna)
}
