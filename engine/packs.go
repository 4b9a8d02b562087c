package engine

import (
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"realmsmith/content/terrain"
	"realmsmith/engine/internal/headless"
	"realmsmith/scripts"
)

// PackTestOptions say which script tests to run.
type PackTestOptions struct {
	// Data is the data folder, which need not exist.
	Data string
	// Path is the pack's folder.
	Path string
	Seed uint64
	// Match keeps the tests whose names contain it.
	Match string
	// Sample, if not 0, is how many tests of each file are run, and how many entries of each sweep.
	Sample int
	Output io.Writer
}

// TestPack runs a pack's tests in a headless world. It is an error if one fails, or if there are none.
func TestPack(options PackTestOptions) error {
	data := folder(options.Data)
	base, err := data.openImport()
	if err != nil {
		return err
	}
	ground, err := data.openTerrain(terrain.Options{Log: slog.New(slog.NewTextHandler(options.Output, nil)), Wait: true})
	if err != nil {
		return err
	}
	result, err := headless.TestPack(headless.Options{
		Path: options.Path, Base: base, Terrain: ground, PacksDir: data.packs(),
		Seed: options.Seed, Match: options.Match, Sample: options.Sample, Output: options.Output,
	})
	switch {
	case err != nil:
		return err
	case result.Failed > 0:
		return fmt.Errorf("%d of %d tests failed", result.Failed, result.Failed+result.Passed)
	case result.Passed+result.Skipped > 0:
		return nil
	case options.Match != "":
		return fmt.Errorf("no test's name in %s contains %q", options.Path, options.Match)
	default:
		return fmt.Errorf("%s has no tests: they go in *.test.js files under its scripts folder", options.Path)
	}
}

// EjectPack copies a built-in pack into the data folder, where it overrides the built-in one.
func EjectPack(dataFolder, name string, output io.Writer) error {
	name = strings.ToLower(name)
	builtin, err := fs.Glob(scripts.Builtin, "*")
	if err != nil {
		return err
	}
	if !slices.Contains(builtin, name) {
		return fmt.Errorf("%q is not a built-in pack; those are %s", name, strings.Join(builtin, " and "))
	}
	data := folder(dataFolder)
	if err := data.create(); err != nil {
		return err
	}
	target := filepath.Join(data.packs(), name)
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s already exists; move it away to get a fresh copy", target)
	}
	if err := copyPack(name, dataFolder, target); err != nil {
		return err
	}
	fmt.Fprintf(output, "Copied %s to %s. It overrides the built-in pack until you delete it.\n", name, target)
	return nil
}

// copyPack copies by way of a staging folder, so that a running server never loads half a pack.
func copyPack(name, stagingParent, target string) error {
	files, err := fs.Sub(scripts.Builtin, name)
	if err != nil {
		return err
	}
	staging, err := os.MkdirTemp(stagingParent, "eject")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, name)
	if err := os.CopyFS(staged, files); err != nil {
		return err
	}
	return os.Rename(staged, target)
}
