package store

import (
	"errors"

	"realmsmith/engine/internal/saved"
)

// SaveWhereabouts notes where characters have walked. It is not tried again: the next walk or snapshot replaces it.
func (s *Store) SaveWhereabouts(list []saved.Whereabouts, done func(error)) {
	s.writer.enqueue(&request{writes: true, done: done, run: func(db database) error {
		for _, w := range list {
			err := db.exec("REPLACE INTO whereabouts VALUES (?, ?, ?, ?, ?, ?)", w.Character, w.Version, w.X, w.Y, w.Z, w.Orientation)
			if err != nil {
				return err
			}
		}
		return nil
	}})
}

// catchUp moves a loaded character to where it has walked since its snapshot.
func catchUp(db database, c *saved.Character) error {
	err := db.one("SELECT x, y, z, orientation FROM whereabouts WHERE character = ? AND from_version = ?",
		[]any{c.ID, c.Version}, &c.Place.X, &c.Place.Y, &c.Place.Z, &c.Place.Orientation)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
