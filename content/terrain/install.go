package terrain

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Copy is a checked copy of a terrain folder, ready to take the place of another.
type Copy struct {
	// staging is beside the target, so that a rename can move things between them.
	staging, target string

	counts   [kindCount]int
	versions [kindCount]map[string]bool
	// missing has the models that are placed but have no file.
	missing map[string]bool
}

// Stage checks every file of a terrain folder and copies it to beside a target. Close the copy when done.
func Stage(ctx context.Context, source, target string) (*Copy, error) {
	files, err := listFolder(source)
	if err != nil {
		return nil, err
	}
	c := &Copy{target: target, missing: map[string]bool{}}
	if c.staging, err = os.MkdirTemp(filepath.Dir(target), "terrain-import-"); err != nil {
		return nil, err
	}
	present := map[string]bool{}
	for _, f := range files {
		present[f.name] = true
	}
	for _, f := range files {
		if err := errors.Join(ctx.Err(), c.add(f, present)); err != nil {
			return nil, errors.Join(err, c.Close())
		}
	}
	return c, nil
}

func (c *Copy) fresh() string { return filepath.Join(c.staging, "new") }

func (c *Copy) add(f file, present map[string]bool) error {
	parsed, data, err := f.read()
	if err != nil {
		return err
	}
	if c.counts[f.kind]++; c.versions[f.kind] == nil {
		c.versions[f.kind] = map[string]bool{}
	}
	c.versions[f.kind][parsed.version] = true
	for _, placement := range parsed.placements {
		if placement.Name != "" && !present[modelName(placement.Name)] {
			c.missing[placement.Name] = true
		}
	}
	path := filepath.Join(c.fresh(), filepath.FromSlash(f.name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// Install puts the copy in the target's place. If it cannot, what was there stays.
func (c *Copy) Install() error {
	old := filepath.Join(c.staging, "old")
	err := os.Rename(c.target, old)
	if errors.Is(err, fs.ErrNotExist) {
		return os.Rename(c.fresh(), c.target)
	}
	if err != nil {
		return err
	}
	if err := os.Rename(c.fresh(), c.target); err != nil {
		return errors.Join(err, os.Rename(old, c.target))
	}
	return nil
}

// Close deletes the copy or, once that is installed, the terrain that it replaced.
func (c *Copy) Close() error { return os.RemoveAll(c.staging) }

// String reports what was found.
func (c *Copy) String() string {
	var report strings.Builder
	report.WriteString("Terrain:\n")
	for _, part := range []struct {
		kind          kind
		name, without string
	}{
		{heightFile, "maps", "heights, liquids and areas are unknown"},
		{placementFile, "vmaps", "walls hide nobody"},
		{modelFile, "models", ""},
		{fusedFile, "tiles", ""},
		{meshFile, "mmaps", "creatures walk in straight lines"},
	} {
		if count := c.counts[part.kind]; count > 0 {
			fmt.Fprintf(&report, "  %-6s %5d files, version %s\n", part.name, count, listed(c.versions[part.kind]))
		} else if part.without != "" && (part.kind == meshFile || c.counts[fusedFile] == 0) {
			fmt.Fprintf(&report, "  %-6s  none: %s\n", part.name, part.without)
		}
	}
	if len(c.missing) > 0 {
		fmt.Fprintf(&report, "Warning: these models are missing, so they hide nobody and have no floors: %s\n", listed(c.missing))
	}
	return report.String()
}

func listed(set map[string]bool) string {
	const most = 10
	names := slices.Sorted(maps.Keys(set))
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
