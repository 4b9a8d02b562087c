package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"realmsmith/content"
	"realmsmith/engine/internal/archive"
	"realmsmith/engine/internal/control"
	"realmsmith/scripts"
)

// InstallPack installs or upgrades a pack from its archive, also under a running server. If the packs would not
// load with it, nothing changes.
func InstallPack(ctx context.Context, dataFolder, file string, output io.Writer) error {
	data := folder(dataFolder)
	return data.changePacks(func(packs content.PackSet) error {
		staging, err := os.MkdirTemp(dataFolder, ".install-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(staging)
		pack, err := unpack(file, staging)
		if err != nil {
			return err
		}
		old := packs[pack.Name]
		packs[pack.Name] = pack
		trial, err := data.try(packs, "")
		if err != nil {
			return fmt.Errorf("%s %s was not installed: %w", pack.Name, pack.Version, err)
		}
		kept, err := data.replacePack(ctx, old, move{staging, filepath.Join(data.packs(), pack.Name)})
		if err != nil {
			return fmt.Errorf("%s %s was not installed: %w", pack.Name, pack.Version, err)
		}
		trial.report(pack.Name, output)
		fmt.Fprintf(output, "Installed %s %s.\n", pack.Name, pack.Version)
		if kept != "" {
			fmt.Fprintf(output, "It replaces %s, whose files are kept in %s.\n", old.Version, kept)
		}
		return nil
	})
}

// RemovePack removes a pack, also under a running server. If the other packs would not load without it, nothing changes.
func RemovePack(ctx context.Context, dataFolder, name string, output io.Writer) error {
	data, name := folder(dataFolder), strings.ToLower(name)
	return data.changePacks(func(packs content.PackSet) error {
		pack := packs[name]
		if pack == nil {
			return fmt.Errorf("no pack named %q is installed in %s", name, data)
		}
		if pack.Origin == "" {
			return fmt.Errorf("%s is built in, and cannot be removed", name)
		}
		builtin, err := content.FindPacks(scripts.Builtin, "")
		if err != nil {
			return err
		}
		rest := maps.Clone(packs)
		if delete(rest, name); builtin[name] != nil {
			rest[name] = builtin[name]
		}
		if err := data.refuseIfNeeded(name, packs, rest); err != nil {
			return fmt.Errorf("%s was not removed: %w", name, err)
		}
		kept, err := data.replacePack(ctx, pack)
		if err != nil {
			return fmt.Errorf("%s was not removed: %w", name, err)
		}
		fmt.Fprintf(output, "Removed %s %s. Its files are kept in %s, and what players have from it is parked.\n", name, pack.Version, kept)
		return nil
	})
}

func (f folder) refuseIfNeeded(name string, with, without content.PackSet) error {
	for _, other := range without {
		for _, dependency := range other.Dependencies {
			if dependency.Name == name && without[name] == nil {
				return fmt.Errorf("pack %s needs it, so remove that first", other.Name)
			}
		}
	}
	_, failure := f.try(without, "")
	if failure == nil {
		return nil
	}
	// Of several broken packs, each can be removed.
	if _, before := f.try(with, ""); before == nil {
		return failure
	}
	return nil
}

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

// unpack returns a pack whose mistakes are reported under the archive's name.
func unpack(file, staging string) (*content.Pack, error) {
	input, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	info, err := input.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; make an archive of it with: realmsmith pack build %[1]q --output FILE", file)
	}
	if err := archive.Unpack(input, info.Size(), staging); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return content.OpenPack(os.DirFS(staging), file)
}

// replacePack moves a pack, which may be nil, out of the packs folder, and makes further moves, all or nothing.
// It returns where the pack's files went: they may have been edited, so they are never deleted.
func (f folder) replacePack(ctx context.Context, old *content.Pack, moves ...move) (kept string, err error) {
	if old != nil && old.Origin != "" {
		if kept, err = f.placeForRemoved(old); err != nil {
			return "", err
		}
		moves = append([]move{{old.Origin, kept}}, moves...)
	}
	for i := range moves {
		if moves[i], err = moves[i].absolute(); err != nil {
			return "", err
		}
	}
	if _, err = movePacksCommand.Call(ctx, string(f), moves); errors.Is(err, control.ErrNotRunning) {
		_, err = moveAll(moves)
	}
	return kept, err
}

func (f folder) placeForRemoved(pack *content.Pack) (string, error) {
	place := filepath.Join(string(f), "removed-packs", pack.Name+"-"+pack.Version)
	free := place
	for n := 2; exists(free); n++ {
		free = fmt.Sprintf("%s-%d", place, n)
	}
	return free, os.MkdirAll(filepath.Dir(place), 0o700)
}
