package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

// The built-in packs: the rules, and the world that there is without an import.
const (
	corePack    = "core"
	starterPack = "starter"
)

// PackSet holds packs by name.
type PackSet map[string]*Pack

// ReadPacks is FindPacks in load order.
func ReadPacks(builtin fs.FS, dir string) ([]*Pack, error) {
	packs, err := FindPacks(builtin, dir)
	if err != nil {
		return nil, err
	}
	return packs.InLoadOrder()
}

// FindPacks returns the packs in the folders of dir, which need not exist, and the built-in ones that they do not replace.
func FindPacks(builtin fs.FS, dir string) (PackSet, error) {
	packs := PackSet{}
	if err := readBuiltin(builtin, packs); err != nil {
		return nil, err
	}
	installed, err := readInstalled(dir)
	if err != nil {
		return nil, err
	}
	maps.Copy(packs, installed)
	return packs, nil
}

// Add puts in a pack, and those of its dependencies that lie in folders of their names beside it, unless built in.
func (s PackSet) Add(pack *Pack) error {
	s[pack.Name] = pack
	for _, dependency := range pack.Dependencies {
		beside, known := filepath.Join(pack.Origin, "..", dependency.Name), s[dependency.Name]
		if known != nil && (known.Origin == "" || known.Origin == beside) || CheckPackName(dependency.Name) != nil {
			continue
		}
		neighbour, err := ReadPack(beside)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoManifest) {
			continue
		}
		if err == nil && neighbour.Name == dependency.Name {
			err = s.Add(neighbour)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readBuiltin(builtin fs.FS, packs map[string]*Pack) error {
	entries, err := fs.ReadDir(builtin, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		pack := &Pack{Name: entry.Name()}
		if pack.Files, err = fs.Sub(builtin, entry.Name()); err != nil {
			return err
		}
		if err := pack.readManifest(); err != nil {
			return err
		}
		packs[pack.Name] = pack
	}
	return nil
}

func readInstalled(dir string) (map[string]*Pack, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	packs := map[string]*Pack{}
	for _, entry := range entries {
		folder := filepath.Join(dir, entry.Name())
		// Stat follows a link to a pack that is kept elsewhere.
		if info, err := os.Stat(folder); err != nil || !info.IsDir() || isHidden(entry.Name()) {
			continue
		}
		pack, err := ReadPack(folder)
		switch {
		case errors.Is(err, errNoManifest):
			continue
		case err != nil:
			return nil, err
		case packs[pack.Name] != nil:
			return nil, fmt.Errorf("%s and %s both hold a pack named %q", packs[pack.Name].Origin, folder, pack.Name)
		}
		packs[pack.Name] = pack
	}
	return packs, nil
}
