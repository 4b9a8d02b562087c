package engine

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"realmsmith/content"
	"realmsmith/engine/internal/archive"
)

// InstallPacks installs or upgrades packs from their archives in one step, also under a running server. If the
// packs would not load with them, nothing changes.
func InstallPacks(ctx context.Context, dataFolder string, files []string, output io.Writer) error {
	data := folder(dataFolder)
	isNew := !exists(dataFolder)
	return data.changePacks(func(packs content.PackSet) error {
		staging, err := os.MkdirTemp(dataFolder, ".install-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(staging)
		arrivals, err := unpackAll(files, staging)
		if err != nil {
			return err
		}
		if err := data.install(ctx, packs, arrivals, output); err != nil {
			return fmt.Errorf("%s: %w", notInstalled(arrivals), err)
		}
		if isNew {
			fmt.Fprintf(output, "There was no %s, so it was made. If your realm is elsewhere, name its folder with --data.\n", data)
		}
		return nil
	})
}

// arrival is an unpacked archive.
type arrival struct {
	*content.Pack
	staged string
	// replaced is the version that it replaces, and kept is where that one's files go.
	replaced, kept string
}

func (f folder) install(ctx context.Context, packs content.PackSet, arrivals []*arrival, output io.Writer) error {
	var moves []move
	for _, pack := range arrivals {
		if old := packs[pack.Name]; old != nil && old.Origin != "" {
			away, err := f.moveAway(old)
			if err != nil {
				return err
			}
			moves, pack.replaced, pack.kept = append(moves, away), old.Version, away.To
		}
		moves, packs[pack.Name] = append(moves, move{pack.staged, filepath.Join(f.packs(), pack.Name)}), pack.Pack
	}
	if _, err := packs.InLoadOrder(); err != nil {
		return fmt.Errorf("%w\nPacks that need each other go in together: realmsmith pack install one.zip other.zip", err)
	}
	trial, err := f.try(packs, "")
	if err != nil {
		return err
	}
	outcome, err := f.movePacks(ctx, moves)
	if err != nil {
		return err
	}
	for _, pack := range arrivals {
		trial.report(pack.Name, output)
		fmt.Fprintf(output, "Installed %s %s.\n", pack.Name, pack.Version)
		if pack.kept != "" {
			fmt.Fprintf(output, "It replaces %s, whose files are kept in %s.\n", pack.replaced, pack.kept)
		}
	}
	fmt.Fprintln(output, outcome)
	return nil
}

func notInstalled(arrivals []*arrival) string {
	var names []string
	for _, pack := range arrivals {
		names = append(names, pack.Name+" "+pack.Version)
	}
	if len(names) == 1 {
		return names[0] + " was not installed"
	}
	return strings.Join(names, " and ") + " were not installed"
}

func unpackAll(files []string, staging string) ([]*arrival, error) {
	var arrivals []*arrival
	for i, file := range files {
		staged := filepath.Join(staging, strconv.Itoa(i))
		pack, err := unpack(file, staged)
		if err != nil {
			return nil, err
		}
		if twin := slices.IndexFunc(arrivals, func(other *arrival) bool { return other.Name == pack.Name }); twin >= 0 {
			return nil, fmt.Errorf("%s and %s both hold pack %s; install one of them", files[twin], file, pack.Name)
		}
		arrivals = append(arrivals, &arrival{Pack: pack, staged: staged})
	}
	return arrivals, nil
}

// unpack returns a pack whose mistakes are reported under the archive's name.
func unpack(file, staged string) (*content.Pack, error) {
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
	if err := os.Mkdir(staged, 0o700); err != nil {
		return nil, err
	}
	if err := archive.Unpack(input, info.Size(), staged); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return content.OpenPack(os.DirFS(staged), file)
}
