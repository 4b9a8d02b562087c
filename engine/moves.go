package engine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// move renames a folder.
type move struct{ From, To string }

// absolute lets a server with another working folder make the move.
func (m move) absolute() (move, error) {
	from, fromErr := filepath.Abs(m.From)
	to, toErr := filepath.Abs(m.To)
	return move{from, to}, errors.Join(fromErr, toErr)
}

// moveAll makes every move or none, and returns what undoes them.
func moveAll(moves []move) (undo func() error, err error) {
	undo = func() error { return nil }
	for _, m := range moves {
		if exists(m.To) {
			return nil, errors.Join(fmt.Errorf("%s is in the way", m.To), undo())
		}
		if err := os.Rename(m.From, m.To); err != nil {
			return nil, errors.Join(err, undo())
		}
		undoEarlier := undo
		undo = func() error { return errors.Join(os.Rename(m.To, m.From), undoEarlier()) }
	}
	return undo, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
