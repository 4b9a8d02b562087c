package store

import (
	"errors"
	"fmt"
	"slices"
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

var (
	snapshotMarks  = "?" + strings.Repeat(", ?", strings.Count(snapshotColumns, ","))
	updateSnapshot = "UPDATE characters SET (" + snapshotColumns + ") = (" + snapshotMarks + ") WHERE id = ?"
)

// snapshotFields returns pointers, which serve both as arguments and to scan into, and then the further ones.
func snapshotFields(c *saved.Character, further ...any) []any {
	return slices.Concat([]any{
		&c.Version, &c.Race, &c.Class, &c.Gender,
		&c.Looks.Skin, &c.Looks.Face, &c.Looks.HairStyle, &c.Looks.HairColor, &c.Looks.FacialHair,
		&c.Level, &c.ListFlags, &c.Played, &c.Place.Map, &c.Place.Instance, &c.Place.X, &c.Place.Y, &c.Place.Z, &c.Place.Orientation,
		&c.Zone, &c.Inventory.Revision, &c.Inventory.Money, &c.Scripts,
	}, further)
}

// CreateCharacter stores a new character, or returns ErrNameTaken or ErrAccountFull.
func (s *Store) CreateCharacter(c *saved.Character) error {
	return s.write(func(db database) error { return insertCharacter(db, c) })
}

func insertCharacter(db database, c *saved.Character) error {
	if c.ID == 0 {
		return fmt.Errorf("the character got no id: %w", ErrUnavailable)
	}
	// Holding the account keeps another server from filling its last place meanwhile.
	if err := db.one("SELECT 1 FROM accounts WHERE id = ?"+db.forUpdate(), []any{c.Account}, new(int)); err != nil {
		return err
	}
	count, err := countCharacters(db, c.Account)
	if err != nil {
		return err
	}
	if count >= charactersPerAccount {
		return ErrAccountFull
	}
	err = db.change("INSERT INTO characters ("+snapshotColumns+", id, account, name, folded_name) VALUES ("+snapshotMarks+", ?, ?, ?, ?) ON CONFLICT DO NOTHING",
		snapshotFields(c, c.ID, c.Account, c.Name, foldName(c.Name))...)
	if err != nil {
		return whenNone(err, ErrNameTaken)
	}
	if err := noteID(db, "last_character", uint64(c.ID)); err != nil {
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
// rather than return one whose latest save the database has refused.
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

// loadCharacters reads again if another server saved one of them meanwhile, or its items would be another snapshot's.
func loadCharacters(db database, condition string, args ...any) ([]saved.Character, error) {
	for {
		list, err := readCharacters(db, condition, args)
		if err != nil || len(list) == 0 || !db.shared() {
			return list, err
		}
		current, err := all(db, func(r row, c *saved.Character) error { return r.Scan(&c.ID, &c.Version) },
			"SELECT id, version FROM characters WHERE "+condition+" ORDER BY id", args...)
		if err != nil {
			return nil, err
		}
		if slices.EqualFunc(list, current, func(a, b saved.Character) bool { return a.ID == b.ID && a.Version == b.Version }) {
			return list, nil
		}
	}
}

func readCharacters(db database, condition string, args []any) ([]saved.Character, error) {
	list, err := all(db, func(rows row, c *saved.Character) error {
		return rows.Scan(snapshotFields(c, &c.ID, &c.Account, &c.Name, &c.Guild)...)
	}, "SELECT "+snapshotColumns+", id, account, name, guild FROM characters WHERE "+condition+" ORDER BY id", args...)
	if err != nil || len(list) == 0 {
		return nil, err
	}
	loaded := map[uint64]*saved.Character{}
	for i := range list {
		loaded[uint64(list[i].ID)] = &list[i]
	}
	ids := "SELECT id FROM characters WHERE " + condition
	if err := catchUp(db, loaded, ids, args); err != nil {
		return nil, err
	}
	return list, loadItems(db, byCharacter, ids, args, func(owner uint64, item saved.Item, parked bool) {
		switch c := loaded[owner]; {
		case c == nil:
		case parked:
			c.Inventory.Parked = append(c.Inventory.Parked, item)
		default:
			c.Inventory.Items = append(c.Inventory.Items, item)
		}
	})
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
	if err := db.one("SELECT version, revision FROM characters WHERE id = ?"+db.forUpdate(), []any{c.ID}, &version, &revision); err != nil {
		return holding{}, err
	}
	if c.Version <= version {
		return holding{}, saved.ErrConflict
	}
	err := db.queue(updateSnapshot, snapshotFields(c, c.ID)...)
	if err != nil || revision == c.Inventory.Revision {
		return holding{}, err
	}
	return holding{byCharacter, uint64(c.ID), c.Inventory.Items, c.Inventory.Parked}, db.queue("DELETE FROM items WHERE character = ?", c.ID)
}
