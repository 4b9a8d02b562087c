package content_test

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"realmsmith/content"
)

func packNames(packs []*content.Pack) (names []string) {
	for _, pack := range packs {
		names = append(names, pack.Name)
	}
	return names
}

func TestPacksLoadAfterWhatTheyNeed(t *testing.T) {
	packs, err := content.ReadPacks(builtin, write(t, files{
		"a/pack.toml":           manifest("apes", `zoo = "^1.1"`),
		"b/PACK.TOML":           manifest("bats"),
		"z/pack.toml":           manifest("zoo", `starter = "^1"`),
		"half-copied/data/a":    "",
		".installing/pack.toml": "broken",
		"notes.txt":             "",
	}))
	must(t, err)
	equal(t, packNames(packs), []string{"core", "starter", "zoo", "apes", "bats"})
}

func TestALaterSourceReplacesAPackOfTheSameName(t *testing.T) {
	dir := write(t, files{"copy/pack.toml": manifest("starter"), "ogres/pack.toml": manifest("ogres")})
	extra := write(t, files{"pack.toml": manifest("ogres")})
	found, err := content.FindPacks(builtin, dir)
	must(t, err)
	added, err := content.ReadPack(extra)
	must(t, err)
	must(t, found.Add(added))
	packs, err := found.InLoadOrder()
	must(t, err)
	equal(t, []string{packs[0].Origin, packs[1].Origin, packs[2].Origin}, []string{"", filepath.Join(dir, "copy"), extra})

	_, err = content.ReadPack(dir)
	mentions(t, err, dir, "no pack.toml")
}

func TestManifestMistakesNameThePacks(t *testing.T) {
	for want, packs := range map[string]files{
		"pack.toml:4: pack a needs pack b ^1, which is missing":  {"a/pack.toml": manifest("a", `b = "^1"`)},
		"pack a needs pack starter ^2, but its version is 1.2.0": {"a/pack.toml": manifest("a", `starter = "^2"`)},
		"cycle: b -> c -> b": {
			"a/pack.toml": manifest("a", `b = "*"`), "b/pack.toml": manifest("b", `c = "*"`), "c/pack.toml": manifest("c", `b = "*"`),
		},
		"core cannot need a":                                         {"a/pack.toml": manifest("a"), "core/pack.toml": manifest("core", `a = "*"`)},
		`both hold a pack named "a"`:                                 {"a/pack.toml": manifest("a"), "a - Copy/pack.toml": manifest("a")},
		"pack.toml:1: name: a pack":                                  {"a/pack.toml": manifest("My:Pack")},
		"pack.toml:2: version: a pack":                               {"a/pack.toml": "name = 'a'\nversion = 1.2"},
		`pack.toml:2: verison: unknown key; did you mean "version"?`: {"a/pack.toml": "name = 'a'\nverison = '1.0.0'"},
		"pack.toml:4: dependencies.b: must be a range":               {"a/pack.toml": manifest("a", `b = "newest"`)},
	} {
		_, err := content.ReadPacks(builtin, write(t, packs))
		mentions(t, err, want)
	}
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	const data = "[item.letter]\nname = \"Lettre à Zoë\"\ndescription = \"\"\"\none\ntwo\"\"\"\n"
	want := named[content.Item](t, build(t, nil, ogres(data)), "ogres:letter")
	equal(t, want.Description, "one\ntwo")

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(data)
	must(t, err)
	windows := "\ufeff" + strings.ReplaceAll(data, "\n", "\r\n")
	for path, text := range map[string]string{"Data/ITEMS.TOML": windows, "data/deep/er/items.toml.txt": wide} {
		packs := files{"ogres/pack.toml": "\ufeff" + manifest("ogres"), "ogres/" + path: text}
		equal(t, named[content.Item](t, build(t, nil, packs), "ogres:letter"), want)
	}
}

func TestEditorsLeftoversAreIgnored(t *testing.T) {
	packs := ogres(`creature.chief.name = "Chief"`)
	for _, name := range []string{".a.toml.swp", "a.toml~", "#a.toml#", "a.toml.bak", "a.toml.tmp.41", "a.toml___jb_tmp___", "Thumbs.db", "README.md", ".git/x"} {
		packs["ogres/data/"+name] = "not [ TOML"
	}
	equal(t, named[content.Creature](t, build(t, nil, packs), "ogres:chief").Name, "Chief")

	packs["ogres/data/b.json"] = "{}"
	_, err := tryBuild(t, nil, content.NewScratchNumbers(), packs)
	mentions(t, err, "b.json:1", "read as TOML")
}
