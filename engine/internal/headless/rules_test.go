package headless

import (
	"flag"
	"log/slog"
	"path/filepath"
	"slices"
	"testing"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/content/terrain"
	"realmsmith/internal/sharedtest"
)

const scriptsDir = "../../../scripts"

// importedBase imports the real world.
func importedBase(t testing.TB) *content.Base {
	output := sharedtest.Imported()
	if output == "" {
		output = filepath.Join(t.TempDir(), "content.db")
		options := mangos.Options{Sources: []string{sharedtest.World(t)}, DBC: filepath.Join(sharedtest.Dir(t), "data", "dbc"), Output: output}
		if _, err := mangos.Import(t.Context(), options); err != nil {
			t.Fatal(err)
		}
	}
	base, err := content.Open(output)
	if err != nil {
		t.Fatal(err)
	}
	return base
}

var sample = flag.Int("sample", 0, "run this many of each script file's tests and of each sweep's entries; 0 runs all")

// runScriptTests runs the tests of every pack that we ship, and of the fixture packs, which hold rows that no world has.
func runScriptTests(t *testing.T, options Options) {
	examples, _ := filepath.Glob(scriptsDir + "/examples/*/pack.toml")
	fixtures, _ := filepath.Glob("testdata/fixtures/*/pack.toml")
	options.Seed, options.Sample = 1, *sample
	if testing.Short() {
		options.Sample = 1
	}
	for _, manifest := range slices.Concat([]string{scriptsDir + "/core/pack.toml", scriptsDir + "/starter/pack.toml"}, examples, fixtures) {
		options.Path, options.PacksDir = filepath.Dir(manifest), scriptsDir+"/examples"
		t.Run(filepath.Base(options.Path), func(t *testing.T) { runPack(t, options) })
	}
}

func TestRulesOnTheStarterWorld(t *testing.T) { runScriptTests(t, Options{}) }

func TestRulesOnTheImport(t *testing.T) {
	base := importedBase(t)
	ground, err := terrain.Open(filepath.Join(sharedtest.Dir(t), "data", "terrain"), terrain.Options{Log: slog.New(slog.DiscardHandler), Wait: true})
	if err != nil {
		t.Fatal(err)
	}
	if testing.Short() {
		runPack(t, Options{Base: base, Terrain: ground, Path: scriptsDir + "/core", PacksDir: t.TempDir(), Seed: 1, Match: "sweep", Sample: 3})
		return
	}
	runScriptTests(t, Options{Base: base, Terrain: ground})
}
