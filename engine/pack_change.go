package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"realmsmith/content"
	"realmsmith/engine/internal/control"
	"realmsmith/scripts"
)

// changePacks lets one command at a time work on the packs.
func (f folder) changePacks(change func(content.PackSet) error) error {
	if err := f.create(); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(string(f), "packs.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	packs, err := content.FindPacks(scripts.Builtin, f.packs())
	if err != nil {
		return err
	}
	return change(packs)
}

// moveAway plans a pack's way out of the packs folder. Its files may have been edited, so they are never deleted.
func (f folder) moveAway(pack *content.Pack) (move, error) {
	place := filepath.Join(string(f), "removed-packs", pack.Name+"-"+pack.Version)
	free := place
	for n := 2; exists(free); n++ {
		free = fmt.Sprintf("%s-%d", place, n)
	}
	return move{pack.Origin, free}, os.MkdirAll(filepath.Dir(place), 0o700)
}

// movePacks makes all the moves or none, through the server if one runs, and says when they take effect.
func (f folder) movePacks(ctx context.Context, moves []move) (outcome string, err error) {
	absolute := make([]move, len(moves))
	for i := range moves {
		if absolute[i], err = moves[i].absolute(); err != nil {
			return "", err
		}
	}
	if _, err = movePacksCommand.Call(ctx, string(f), absolute); !errors.Is(err, control.ErrNotRunning) {
		return "The running server has reloaded.", err
	}
	_, err = moveAll(absolute)
	return fmt.Sprintf("No server is running on %s; this takes effect when one starts.", f), err
}
