package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"realmsmith/engine/internal/saved"
)

// charactersPerAccount is as many as the client's list has room for.
const charactersPerAccount = 10

// A snapshot rewrites these columns, which snapshotFields matches.
const snapshotColumns = `version, race, class, gender, skin, face, hair_style, hair_color, facial_hair,
	level, list_flags, played, map, instance, x, y, z, orientation, zone, revision, money, scripts`

var snapshotMarks = "?" + strings.Repeat(", ?", strings.Count(snapshotColumns, ","))

// snapshotFields returns pointers, which serve both as arguments and to scan into.
func snapshotFields(c *saved.Character) []any {
	return []any{
		&c.Version, &c.Race, &c.Class, &c.Gender,
		&c.Looks.Skin, &c.Looks.Face, &c.Looks.HairStyle, &c.Looks.HairColor, &c.Looks.FacialHair,
		&c.Level, &c.ListFlags, &c.Played, &c.Place.Map, &c.Place.Instance, &c.Place.X, &c.Place.Y, &c.Place.Z, &c.Place.Orientation,
		&c.Zone, &c.Inventory.Revision, &c.Inventory.Money, &c.Scripts,
	}
}

// CreateCharacter stores a new character, or returns ErrNameTaken or ErrAccountFull.
func (s *Store) CreateCharacter(c *saved.Character) error {
	return s.write(func(db database) error { return insertCharacter(db, c) })
}

func insertCharacter(db database, c *saved.Character) error {
	count, err := countCharacters(db, c.Account)
	if err != nil {
		return err
	}
	if count >= charactersPerAccount {
		return ErrAccountFull
	}
	err = db.exec("INSERT INTO characters ("+snapshotColumns+", id, account, name, folded_name) VALUES ("+snapshotMarks+", ?, ?, ?, ?)",
		append(snapshotFields(c), c.ID, c.Account, c.Name, foldName(c.Name))...)
	if err != nil {
		return whenDuplicate(err, ErrNameTaken)
	}
	if err := db.exec("UPDATE realm SET last_character = ?1 WHERE last_character < ?1", c.ID); err != nil {
		return err
	}
	return insertItems(db, holding{byCharacter, uint64(c.ID), c.Inventory.Items, c.Inventory.Parked})
}

// CountCharacters returns how many characters an account has.
func (s *Store) CountCharacters(account uint32) (int, error) {
	return get(s, func(db database) (int, error) { return countCharacters(db, account) })
}

func countCharacters(db database, account uint32) (count int, err error) {
	err = db.one("SELECT count(*) FROM characters WHERE account = ?", []any{account}, &count)
	return count, err
}

// Character loads a character, or returns ErrNotFound when the account has none with that id. It fails
// rather than return one whose latest save the disk has refused.
func (s *Store) Character(account, id uint32) (*saved.Character, error) {
	found, err := get(s, func(db database) ([]saved.Character, error) {
		if err := s.writer.unsaved(id); err != nil {
			return nil, fmt.Errorf("character %d is waiting to be saved: %w", id, err)
		}
		return loadCharacters(db, "account = ? AND id = ?", account, id)
	})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, ErrNotFound
	}
	return &found[0], nil
}

// Characters loads an account's characters, oldest first.
func (s *Store) Characters(account uint32) ([]saved.Character, error) {
	return get(s, func(db database) ([]saved.Character, error) { return loadCharacters(db, "account = ?", account) })
}

func loadCharacters(db database, condition string, args ...any) ([]saved.Character, error) {
	list, err := all(db, func(rows *sql.Rows, c *saved.Character) error {
		return rows.Scan(append(snapshotFields(c), &c.ID, &c.Account, &c.Name, &c.Guild)...)
	}, "SELECT "+snapshotColumns+", id, account, name, guild FROM characters WHERE "+condition+" ORDER BY id", args...)
	if err != nil {
		return nil, err
	}
	for i := range list {
		if err := catchUp(db, &list[i]); err != nil {
			return nil, err
		}
		if list[i].Inventory.Items, err = loadItems(db, byCharacter, uint64(list[i].ID), false); err != nil {
			return nil, err
		}
		if list[i].Inventory.Parked, err = loadItems(db, byCharacter, uint64(list[i].ID), true); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// Identity looks up a character of any account, or returns ErrNotFound.
func (s *Store) Identity(id uint32) (saved.Identity, error) {
	return get(s, func(db database) (saved.Identity, error) { return identify(db, "id", id) })
}

// FindCharacter looks a character up by its name, in any letter case. It is nil when there is none.
func (s *Store) FindCharacter(name string, done func(*saved.Identity, error)) {
	fetch(s, func(db database) (*saved.Identity, error) {
		who, err := identify(db, "folded_name", foldName(name))
		if errors.Is(err, ErrNotFound) {
			return nil, nil
		}
		return &who, err
	}, done)
}

func identify(db database, column string, value any) (who saved.Identity, err error) {
	err = db.one("SELECT id, account, name, race, class, gender, level, zone FROM characters WHERE "+column+" = ?", []any{value},
		&who.ID, &who.Account, &who.Name, &who.Race, &who.Class, &who.Gender, &who.Level, &who.Zone)
	return who, err
}

func foldName(name string) string { return cases.Fold().String(norm.NFC.String(name)) }

// DeleteCharacter removes a character and all it holds, or returns ErrNotFound when the account has none with that id.
func (s *Store) DeleteCharacter(account, id uint32) error {
	return s.write(func(db database) error {
		if err := db.change("DELETE FROM characters WHERE account = ? AND id = ?", account, id); err != nil {
			return err
		}
		if err := db.exec("DELETE FROM whereabouts WHERE character = ?", id); err != nil {
			return err
		}
		return db.exec("DELETE FROM account_data WHERE account = ? AND character = ?", account, id)
	})
}

// updateCharacter writes a snapshot but for its items. If those have changed, it deletes the old ones
// and returns what the caller must insert.
func updateCharacter(db database, c *saved.Character) (holding, error) {
	var version, revision uint64
	if err := db.one("SELECT version, revision FROM characters WHERE id = ?", []any{c.ID}, &version, &revision); err != nil {
		return holding{}, err
	}
	if c.Version <= version {
		return holding{}, saved.ErrConflict
	}
	err := db.exec("UPDATE characters SET ("+snapshotColumns+") = ("+snapshotMarks+") WHERE id = ?", append(snapshotFields(c), c.ID)...)
	if err != nil || revision == c.Inventory.Revision {
		return holding{}, err
	}
	return holding{byCharacter, uint64(c.ID), c.Inventory.Items, c.Inventory.Parked}, db.exec("DELETE FROM items WHERE character = ?", c.ID)
}
