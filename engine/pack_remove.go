package engine

import (
	"context"
	"fmt"
	"io"
	"maps"
	"strings"

	"realmsmith/content"
	"realmsmith/scripts"
)

// RemovePack removes a pack, also under a running server. If the other packs would not load without it, nothing changes.
func RemovePack(ctx context.Context, dataFolder, name string, output io.Writer) error {
	data, name := folder(dataFolder), strings.ToLower(name)
	if !exists(dataFolder) {
		return fmt.Errorf("there is no data folder %s; name your realm's with --data", data)
	}
	return data.changePacks(func(packs content.PackSet) error {
		switch pack := packs[name]; {
		case pack == nil:
			return fmt.Errorf("no pack named %q is installed in %s; realmsmith pack list shows those that are", name, data)
		case pack.Origin == "":
			return fmt.Errorf("%s is built in, and cannot be removed", name)
		}
		if err := data.remove(ctx, packs, packs[name], output); err != nil {
			return fmt.Errorf("%s was not removed: %w", name, err)
		}
		return nil
	})
}

func (f folder) remove(ctx context.Context, packs content.PackSet, pack *content.Pack, output io.Writer) error {
	builtin, err := content.FindPacks(scripts.Builtin, "")
	if err != nil {
		return err
	}
	rest := maps.Clone(packs)
	if delete(rest, pack.Name); builtin[pack.Name] != nil {
		rest[pack.Name] = builtin[pack.Name]
	}
	if err := f.refuseIfNeeded(pack.Name, packs, rest); err != nil {
		return err
	}
	away, err := f.moveAway(pack)
	if err != nil {
		return err
	}
	outcome, err := f.movePacks(ctx, []move{away})
	if err != nil {
		return err
	}
	sequel := "what players have from it is parked"
	if builtin[pack.Name] != nil {
		sequel = "the built-in pack takes its place"
	}
	fmt.Fprintf(output, "Removed %s %s. Its files are kept in %s, and %s.\n%s\n", pack.Name, pack.Version, away.To, sequel, outcome)
	return nil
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
