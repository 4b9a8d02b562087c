package engine

import (
	"fmt"
	"io"
	"log/slog"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/headless"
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
	pack, packs, err := data.packsWith(options.Path)
	if err != nil {
		return err
	}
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
		reportDoubts(base, packs, pack.Name, options.Output)
		return fmt.Errorf("%d of %d tests failed", result.Failed, result.Failed+result.Passed)
	case result.Passed+result.Skipped > 0:
		return nil
	case options.Match != "":
		return fmt.Errorf("no test's name in %s contains %q", options.Path, options.Match)
	default:
		return fmt.Errorf("%s has no tests: they go in *.test.js files under its scripts folder", options.Path)
	}
}

// reportDoubts prints what pack check would find in the data, which may be why a test fails.
func reportDoubts(base *content.Base, packs content.PackSet, name string, output io.Writer) {
	order, _ := packs.Needed(name) // The tests have loaded these.
	if catalog, err := content.Build(base, order, content.NewScratchNumbers()); err == nil {
		trial{order, catalog}.report(name, output)
	}
}
