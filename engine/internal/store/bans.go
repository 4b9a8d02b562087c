package store

import (
	"time"

	"realmsmith/engine/internal/saved"
)

// BanOwner bans or frees the account of a character, unless its access is at least spared. A zero until is for ever.
// It reports the account's characters, or none if it changed nothing.
func (s *Store) BanOwner(character uint32, spared saved.Access, banned bool, until time.Time, done func([]uint32, error)) {
	const owner = "(SELECT account FROM characters WHERE id = ?)"
	var characters []uint32
	s.writer.enqueue(&request{writes: true, done: func(err error) { done(characters, err) }, run: func(db database) (err error) {
		characters, err = all(db, scanValue[uint32],
			"SELECT c.id FROM characters c JOIN accounts a ON a.id = c.account WHERE a.id = "+owner+" AND a.access < ? ORDER BY c.id", character, spared)
		if err != nil || len(characters) == 0 {
			return err
		}
		return db.exec("UPDATE accounts SET banned = ?, banned_until = ? WHERE id = "+owner, banned, (&Ban{until}).end(), character)
	}})
}
