package content_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"realmsmith/content"
)

// files are by path under the packs folder.
type files map[string]string

func manifest(name string, dependencies ...string) string {
	return "name = \"" + name + "\"\nversion = \"1.2.0\"\n[dependencies]\n" + strings.Join(dependencies, "\n")
}

func ogres(data string) files {
	return files{"ogres/pack.toml": manifest("ogres"), "ogres/data/a.toml": data}
}

const tinyStarter = `
map.0 = { name = "Here" }
faction_template.14 = {}
creature.sheep = { name = "Sheep" }
creature.6 = { name = "Starter's own" }
spawn.sheep = { creature = "sheep", position = [1, 2, 3] }
`

var builtin = fstest.MapFS{
	"core/pack.toml":          {Data: []byte(manifest("core"))},
	"starter/pack.toml":       {Data: []byte(manifest("starter"))},
	"starter/data/world.toml": {Data: []byte(tinyStarter)},
}

func write(t testing.TB, packs files) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my packs")
	for name, text := range packs {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o750))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

func tryBuild(t testing.TB, base *content.Base, numbers content.Numbers, packs files) (*content.Catalog, error) {
	t.Helper()
	read, err := content.ReadPacks(builtin, write(t, packs))
	if err != nil {
		return nil, err
	}
	return content.Build(base, read, numbers)
}

func build(t testing.TB, base *content.Base, packs files) *content.Catalog {
	t.Helper()
	catalog, err := tryBuild(t, base, content.NewScratchNumbers(), packs)
	must(t, err)
	return catalog
}

func baseOf(rows ...any) *content.Base {
	all := content.Rows{}
	for _, row := range rows {
		all.Put(row)
	}
	return content.NewBase(all)
}

func tinyImport() *content.Base {
	return baseOf(
		&content.Map{ID: 0, Name: "Imported"},
		&content.Creature{
			ID: 6, Name: "Vermin", Level: content.Range{Min: 1, Max: 2}, Displays: []content.ID{7}, AttackTime: 1500,
			WalkSpeed: 2, RunSpeed: 6, Resistances: content.Resistances{Fire: 5, Frost: 9},
		},
		&content.Spawn{ID: 1, Creature: 6, Position: content.Position{X: 10, Y: 10}},
		&content.Quest{ID: 7, Title: "Cleanup", Givers: []content.ID{6}},
		&content.Spell{
			ID: 133, ClientSpell: 133, Name: "Bolt", CastTime: 1500, Rank: 1, FirstRank: 133,
			Effects: []content.SpellEffect{{Type: 2, Amount: content.Range{Min: 14, Max: 22}}, {Index: 2, Type: 6}},
		},
	)
}

func named[T any](t testing.TB, c *content.Catalog, key string) *T {
	t.Helper()
	id, ok := c.Resolve(content.KindOf[T](), key)
	if !ok {
		t.Fatalf("%s does not resolve", key)
	}
	return content.Get[T](c, id)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func mentions(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}
