package store

import (
	"errors"

	"realmsmith/engine/internal/saved"
)

// ErrFenced refuses the writes of a node that the others have given up.
var ErrFenced = errors.New("this node is no longer part of the realm")

// versionsPerOwner is more snapshots than one login can make.
const versionsPerOwner = 1 << 32

// Fence makes every write from now on depend on a node's row in the roster.
func (s *Store) Fence(node uint32) { s.writer.node.Store(node) }

// holdNode keeps the node's row from going until the transaction ends. So once it has gone, nothing more is written.
func (w *writer) holdNode() error {
	node := w.node.Load()
	if node == 0 {
		return nil
	}
	return whenNone(w.db.one("SELECT 1 FROM nodes WHERE id = ? FOR KEY SHARE", []any{node}, new(int)), ErrFenced)
}

// TakeCharacter is Character for a new owner. It raises the version past any that an earlier owner can reach, whose
// snapshots and transfers are then refused as old.
func (s *Store) TakeCharacter(account, id uint32) (taken *saved.Character, err error) {
	err = s.write(func(db database) error {
		if err := s.writer.unsaved(id); err != nil {
			return err
		}
		if err := db.one("SELECT 1 FROM characters WHERE account = ? AND id = ?"+db.forUpdate(), []any{account, id}, new(int)); err != nil {
			return err
		}
		found, err := readCharacters(db, "id = ?", []any{id})
		if err != nil {
			return err
		}
		taken = &found[0]
		taken.Version += versionsPerOwner - taken.Version%versionsPerOwner
		at := taken.Place
		return db.exec("UPDATE characters SET (version, x, y, z, orientation) = (?, ?, ?, ?, ?) WHERE id = ?",
			taken.Version, at.X, at.Y, at.Z, at.Orientation, id)
	})
	return taken, err
}
