package store

import (
	"fmt"
	"math"
	"testing"

	"realmsmith/engine/internal/saved"
)

func TestCharacterSurvivesRestart(t *testing.T) {
	onBoth(t, func(f *fixture) {
		sword := f.item()
		sword.Fields = map[uint16]uint32{46: 20, 16: math.MaxUint32}
		character := next(f.create("Anna"), f.item(), sword)
		character.Race, character.Class, character.Gender, character.Level = 3, 4, 1, 17
		character.Looks = saved.Looks{Skin: 5, Face: 6, HairStyle: 7, HairColor: 8, FacialHair: 9}
		character.Place = saved.Place{Map: 1, X: -8949.95, Y: 132.493, Z: 83.5312, Orientation: 0.1}
		character.ListFlags, character.Played, character.Zone = 8192, true, 12
		character.Inventory.Money, character.Scripts = math.MaxUint32, []byte(`{"core":{}}`)
		result := f.save(character)
		f.restart()
		f.check(<-result)
		f.holds(character)
		who, err := f.Identity(character.ID)
		f.check(err)
		f.equal(who, saved.Identity{ID: 1, Account: character.Account, Name: "Anna", Race: 3, Class: 4, Gender: 1, Level: character.Level, Zone: character.Zone})
	})
}

func TestReadSeesQueuedSaves(t *testing.T) {
	onBoth(t, func(f *fixture) {
		character := f.create("Anna")
		for range 50 {
			character = next(character, f.item())
			f.save(character)
		}
		f.holds(character)
	})
}

func TestStaleSnapshotIsRefused(t *testing.T) {
	onBoth(t, func(f *fixture) {
		older := next(f.create("Anna"), f.item())
		newer := next(older)
		f.check(<-f.save(newer))
		f.fails(<-f.save(older), saved.ErrConflict)
		f.fails(<-f.save(newer), saved.ErrConflict)
		f.holds(newer)
	})
}

func TestUnchangedRevisionKeepsItems(t *testing.T) {
	onBoth(t, func(f *fixture) {
		snapshot := *f.create("Anna", f.item())
		snapshot.Version, snapshot.Inventory.Money = 1, 5
		f.check(<-f.save(&snapshot))
		f.holds(&snapshot)
	})
}

func TestNamesAreUniqueInAnyCase(t *testing.T) {
	onBoth(t, func(f *fixture) {
		for taken, again := range map[string]string{"Anna": "aNNA", "Émile": "éMILE", "Иван": "иВАН", "Zoë": "Zoe\u0308"} {
			f.create(taken)
			f.fails(f.CreateCharacter(f.draft(again)), ErrNameTaken)
		}
		f.create("Emile")
	})
}

func TestAccountHoldsTenCharacters(t *testing.T) {
	onBoth(t, func(f *fixture) {
		for i := range 10 {
			f.create(fmt.Sprint("Name", i))
		}
		f.fails(f.CreateCharacter(f.draft("Extra")), ErrAccountFull)
		f.account = f.newAccount("BOB")
		f.create("Extra")
	})
}

func TestCharactersBelongToTheirAccount(t *testing.T) {
	onBoth(t, func(f *fixture) {
		character, stranger := f.create("Anna"), f.newAccount("BOB")
		_, err := f.Character(stranger, character.ID)
		f.fails(err, ErrNotFound)
		f.fails(f.DeleteCharacter(stranger, character.ID), ErrNotFound)
		list, err := f.Characters(stranger)
		f.check(err)
		f.equal(len(list), 0)
		f.holds(character)
	})
}

func TestDeletingFreesTheNameButNotTheIDs(t *testing.T) {
	onBoth(t, func(f *fixture) {
		item := f.item()
		character := f.create("Anna", item)
		f.check(f.DeleteCharacter(f.account, character.ID))
		f.fails(<-f.save(next(character)), ErrNotFound)
		f.restart()
		f.equal(f.NewItemID(), item.ID+1)
		f.equal(f.create("Anna", item).ID, character.ID+1)
	})
}

func TestBadCharacterDoesNotFailItsBatch(t *testing.T) {
	onBoth(t, func(f *fixture) {
		item := f.item()
		anna, bert, cleo, dora := f.create("Anna", item), f.create("Bert", f.item()), f.create("Cleo"), f.create("Dora")
		lost := next(cleo)
		lost.Place.X = float32(math.NaN())
		anna, dora = next(anna, item), next(dora, f.item())
		var results [4]<-chan error
		f.inOneBatch(func() {
			results = [4]<-chan error{f.save(anna), f.save(next(bert, item)), f.save(lost), f.save(dora)}
		})
		f.check(<-results[0])
		f.fails(<-results[1], ErrDuplicateItem)
		f.equal(<-results[2] != nil, true)
		f.check(<-results[3])
		for _, character := range []*saved.Character{anna, bert, cleo, dora} {
			f.holds(character)
		}
	})
}

func TestSavesWaitForRoomOnTheDisk(t *testing.T) {
	onBoth(t, func(f *fixture) {
		anna, bert := next(f.create("Anna")), next(f.create("Bert"))
		anna.Scripts = make([]byte, 1<<20)
		later := next(anna)
		f.limitRoom(true)
		var first, second, small <-chan error
		f.inOneBatch(func() { first, small, second = f.save(anna), f.save(bert), f.save(later) })

		f.check(<-small)
		f.equal(mayPass(f.commit(saved.Transaction{Characters: []*saved.Character{next(later)}})), true)
		_, err := f.Character(f.account, anna.ID)
		f.equal(mayPass(err), true)
		f.equal(len(first)+len(second), 0)

		f.limitRoom(false)
		f.Flush()
		f.equal(len(first)+len(second), 2)
		f.check(<-first)
		f.check(<-second)
		f.holds(later)
		f.holds(bert)
	})
}

func TestAWalkCountsUntilTheNextSnapshot(t *testing.T) {
	onBoth(t, func(f *fixture) {
		character := f.create("Anna")
		walked := *character
		walked.Place.X, walked.Place.Orientation = 120.5, 3
		f.SaveWhereabouts([]saved.Whereabouts{{Character: character.ID, Version: character.Version, Place: walked.Place}}, func(error) {})
		f.restart()
		f.holds(&walked)
		character = next(character)
		f.check(<-f.save(character))
		f.holds(character)
	})
}
