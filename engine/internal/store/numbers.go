package store

import (
	"errors"

	"realmsmith/content"
)

type numberKey struct {
	kind content.Kind
	key  string
}

// Number returns the number that clients know a pack's row by. The first call allocates it for ever.
func (s *Store) Number(kind content.Kind, key string) (content.ID, error) {
	if number, ok := s.numbers.Load(numberKey{kind, key}); ok {
		return number.(content.ID), nil
	}
	var number content.ID
	err := s.write(func(db database) error {
		if err := db.exclusively(db, numberingPacks); err != nil {
			return err
		}
		err := db.one("SELECT number FROM pack_numbers WHERE kind = ? AND key = ?", []any{kind, key}, &number)
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		return db.one(`INSERT INTO pack_numbers VALUES (?1, ?2, (SELECT coalesce(max(number) + 1, ?3) FROM pack_numbers WHERE kind = ?1))
			RETURNING number`, []any{kind, key, content.FirstPackID}, &number)
	})
	if err != nil {
		return 0, err
	}
	s.numbers.Store(numberKey{kind, key}, number)
	return number, nil
}
