package store

import (
	"errors"
	"fmt"

	"realmsmith/engine/internal/saved"
)

// Save writes a character, retrying while the disk fails. An older snapshot is a saved.ErrConflict.
func (s *Store) Save(character *saved.Character, done func(error)) {
	s.writer.enqueue(&request{writes: true, snapshotOf: character.ID, done: done, run: func(db database) error {
		return s.apply(db, saved.Transaction{Characters: []*saved.Character{character}})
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
	return db.exec("UPDATE realm SET last_serial = ?1 WHERE last_serial < ?1", s.lastSerial.Load())
}

func deleteEscrow(db database, escrow saved.Escrow) error {
	err := db.change("DELETE FROM escrows WHERE key = ? AND serial = ?", escrow.Key, escrow.Serial)
	if errors.Is(err, ErrNotFound) {
		return saved.ErrConflict
	}
	return err
}

// Escrow reads an escrow. It is nil when there is none.
func (s *Store) Escrow(key string, done func(*saved.Escrow, error)) {
	fetch(s, func(db database) (*saved.Escrow, error) {
		escrow := &saved.Escrow{Key: key}
		err := db.one("SELECT serial, money FROM escrows WHERE key = ?", []any{key}, &escrow.Serial, &escrow.Money)
		if errors.Is(err, ErrNotFound) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		if escrow.Items, err = loadItems(db, byEscrow, escrow.Serial, false); err != nil {
			return nil, err
		}
		return escrow, nil
	}, done)
}
