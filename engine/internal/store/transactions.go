package store

import (
	"errors"
	"fmt"

	"realmsmith/engine/internal/saved"
)

// Save writes a character, retrying while the database fails. An older snapshot is a saved.ErrConflict.
func (s *Store) Save(character *saved.Character, done func(error)) {
	s.writer.enqueue(&request{writes: true, snapshotOf: character.ID, done: done, run: func(db database) error {
		return s.apply(db, saved.Transaction{Characters: []*saved.Character{character}})
	}})
}

// SaveWorld writes a world's script state, retrying while the database fails.
func (s *Store) SaveWorld(key string, state []byte, done func(error)) {
	s.writer.enqueue(&request{writes: true, snapshotOf: key, done: done, run: func(db database) error {
		return s.apply(db, saved.Transaction{Writes: []saved.Write{{Collection: saved.Worlds, Key: key, Value: state}}})
	}})
}

// Commit tries a transaction once, and reports success only when it is on the disk.
func (s *Store) Commit(transaction saved.Transaction, done func(error)) {
	s.writer.enqueue(&request{
		writes: true,
		run:    func(db database) error { return s.apply(db, transaction) },
		done: func(err error) {
			if err == nil {
				s.keepSearchable(transaction.Writes)
			}
			done(err)
		},
	})
}

// apply takes the items from every owner before it gives any, since one may be changing hands.
func (s *Store) apply(db database, t saved.Transaction) error {
	var holdings []holding
	for _, character := range t.Characters {
		changed, err := updateCharacter(db, character)
		if err != nil {
			return fmt.Errorf("character %d: %w", character.ID, err)
		}
		holdings = append(holdings, changed)
	}
	for _, escrow := range t.Withdrawals {
		if err := deleteEscrow(db, escrow); err != nil {
			return fmt.Errorf("escrow %q: %w", escrow.Key, err)
		}
	}
	for _, escrow := range t.Deposits {
		deposit := holding{column: byEscrow, items: escrow.Items}
		err := db.one("INSERT INTO escrows (key, money) VALUES (?, ?) RETURNING serial", []any{escrow.Key, escrow.Money}, &deposit.owner)
		if err != nil {
			return fmt.Errorf("escrow %q: %w", escrow.Key, whenDuplicate(err, saved.ErrConflict))
		}
		holdings = append(holdings, deposit)
	}
	for _, h := range holdings {
		if err := insertItems(db, h); err != nil {
			return err
		}
	}
	for _, write := range t.Writes {
		if err := s.writeRecord(db, write); err != nil {
			return err
		}
	}
	if len(t.Writes) == 0 {
		return nil
	}
	return noteID(db, "last_serial", uint64(s.lastSerial.Load()))
}

func deleteEscrow(db database, escrow saved.Escrow) error {
	return whenNone(db.change("DELETE FROM escrows WHERE key = ? AND serial = ?", escrow.Key, escrow.Serial), saved.ErrConflict)
}

// Escrow reads an escrow. It is nil when there is none.
func (s *Store) Escrow(key string, done func(*saved.Escrow, error)) {
	fetch(s, func(db database) (*saved.Escrow, error) {
		for {
			escrow := &saved.Escrow{Key: key}
			err := db.one("SELECT serial, money FROM escrows WHERE key = ?", []any{key}, &escrow.Serial, &escrow.Money)
			if err == nil {
				err = loadItems(db, byEscrow, "?", []any{escrow.Serial}, func(_ uint64, item saved.Item, _ bool) {
					escrow.Items = append(escrow.Items, item)
				})
			}
			if err != nil {
				return nil, whenNone(err, nil)
			}
			if len(escrow.Items) > 0 || !db.shared() {
				return escrow, nil
			}
			// It may look empty only because another server has just withdrawn it.
			if err := db.one("SELECT 1 FROM escrows WHERE serial = ?", []any{escrow.Serial}, new(int)); err == nil {
				return escrow, nil
			} else if !errors.Is(err, ErrNotFound) {
				return nil, err
			}
		}
	}, done)
}
