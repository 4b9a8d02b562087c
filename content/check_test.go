package content_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"realmsmith/content"
)

var folders = regexp.MustCompile(`[^ ]*my packs.`)

// findings checks the pack "ogres", and leaves the folder out of the file names.
func findings(t *testing.T, base *content.Base, packs files) (texts []string) {
	read, err := content.ReadPacks(builtin, write(t, packs))
	must(t, err)
	catalog, err := content.Build(base, read, content.NewScratchNumbers())
	must(t, err)
	for _, finding := range catalog.Check(read, "ogres") {
		if finding.Meant {
			finding.Text += " (meant)"
		}
		texts = append(texts, filepath.ToSlash(folders.ReplaceAllString(finding.Text, "")))
	}
	return texts
}

func withTrolls(ogresData, trollsData string, dependencies ...string) files {
	packs := ogres(ogresData)
	packs["trolls/pack.toml"], packs["trolls/data/b.toml"] = manifest("trolls", dependencies...), trollsData
	return packs
}

func shop() *content.Base {
	return baseOf(&content.Map{}, &content.Item{ID: 1}, &content.Item{ID: 2}, &content.Item{ID: 3}, &content.Item{ID: 4},
		&content.Loot{ID: 6, Entries: []content.LootEntry{{Item: 1, Chance: 5}, {Item: 2, Chance: 6}}})
}

func TestPacksAddToAndRemoveFromOneList(t *testing.T) {
	packs := withTrolls("[loot.6]\nentries.add = { item = 3, chance = 7 }\nentries.remove = 1", "[loot.6]\nentries.add = [4]")
	base := shop()
	one := content.Range{Min: 1, Max: 1}
	equal(t, content.Get[content.Loot](build(t, base, packs), 6).Entries,
		[]content.LootEntry{{Item: 2, Chance: 6}, {Item: 3, Chance: 7, Count: one}, {Item: 4, Chance: 100, Count: one}})
	equal(t, findings(t, base, packs), nil)
	equal(t, len(content.Get[content.Loot](build(t, base, nil), 6).Entries), 2)

	for data, want := range map[string]string{
		"[loot.6]\nentries = { add = 3, remov = 1 }": `a.toml:2: loot.6.entries.remov: unknown key; did you mean "remove"?`,
		"[loot.6]\n\nentries.remove = [9]":           "a.toml:3: loot.6.entries.remove.0: there is no item 9",
	} {
		_, err := tryBuild(t, base, content.NewScratchNumbers(), ogres(data))
		mentions(t, err, want)
	}
}

func TestAPackRemovesASpawnAndRemovingThePackUndoesIt(t *testing.T) {
	base := tinyImport()
	plain, without := build(t, base, nil), build(t, base, withTrolls("spawn.1.remove = true", "spawn.1.wander = 5"))
	equal(t, []any{without.Spawn(1) == nil, len(without.IDs(content.KindSpawn)), len(without.SpawnsIn(0, 0, 0, 99, 99))}, []any{true, 0, 0})
	equal(t, plain.Changes(without), []content.Change{{Kind: content.KindSpawn, ID: 1}})
	equal(t, plain.SpawnsIn(0, 0, 0, 99, 99), []content.ID{1})
	equal(t, len(build(t, nil, ogres(`spawn."starter:sheep".remove = true`)).SpawnsIn(0, 0, 0, 99, 99)), 0)

	for data, want := range map[string]string{"spawn.2.remove = true": "no spawn 2 to remove", "creature.6.remove = true": "only a spawn", "spawn.1.remove = 1": "true or false"} {
		_, err := tryBuild(t, base, content.NewScratchNumbers(), ogres(data))
		mentions(t, err, "a.toml:1", want)
	}
}

func TestCheckNamesBothPacksThatPatchOneField(t *testing.T) {
	const ours, theirs = "[creature.6]\nlevel = 3\nresistances.fire = 1\nhealth = 9", "[creature.6]\nresistances.frost = 1\nhealth = 9\nlevel = 4"
	const conflict = "trolls/data/b.toml:4: creature.6.level: pack ogres patches this too, at ogres/data/a.toml:2, and trolls wins"
	equal(t, findings(t, tinyImport(), withTrolls(ours, theirs)), []string{conflict})
	equal(t, findings(t, tinyImport(), withTrolls(ours, theirs, `ogres = "^1"`)), []string{conflict + " (meant)"})
	equal(t, len(findings(t, shop(), withTrolls("loot.6.entries.add = 3", "loot.6.entries = [4]"))), 1)
	equal(t, len(findings(t, tinyImport(), withTrolls("spawn.1.remove = true", "spawn.1.wander = 5"))), 1)
	// To patch what another pack defines is no conflict.
	equal(t, findings(t, nil, withTrolls("creature.chief.name = 'A'", `creature."ogres:chief".name = 'B'`, `ogres = "^1"`)), nil)
}

func TestCheckFindsWhatTheClientLacks(t *testing.T) {
	base := baseOf(&content.Map{}, &content.FactionTemplate{ID: 14}, &content.ClientDisplays{ID: 1, Creatures: []content.ID{7}, Items: []content.ID{8}})
	packs := ogres(`creature.chief = { name = "Chief", displays = [7, 8], equipment.main_hand.display = 8 }
item.club = { name = "Club", display = 7 }
map.900 = { name = "Nowhere" }
faction_template.901 = {}
spell.roar = { name = "Roar", client_spell = 902 }`)
	equal(t, findings(t, base, packs), []string{
		"ogres/data/a.toml:1: creature.chief.displays.1: the client has no creature display 8",
		"ogres/data/a.toml:2: item.club.display: the client has no item display 7",
		"ogres/data/a.toml:3: map.900: the client has no map 900",
		"ogres/data/a.toml:4: faction_template.901: the client has no faction template 901",
		"ogres/data/a.toml:5: spell.roar.client_spell: the client has no spell 902",
	})
	equal(t, findings(t, nil, packs), nil)
}

func TestExplainSaysWhichLayerSetEachField(t *testing.T) {
	catalog := build(t, tinyImport(), withTrolls(
		"[creature.6]\nlevel = 3\nresistances.fire = 1\n[creature.twin]\nlike = 6\nloot = 'bones'\n[loot.bones]\nentries = []",
		"[creature.6]\nnpc_flags = ['gossip', 'vendor']\nlevel = [4, 5]"))
	explained := func(id content.ID) map[string]string {
		fields := map[string]string{}
		for _, field := range catalog.Explain(content.KindCreature, id) {
			for _, layer := range field.SetBy {
				field.Value += " | " + filepath.ToSlash(regexp.MustCompile(`\(.*my packs.`).ReplaceAllString(layer, "("))
			}
			fields[field.Key] = field.Value
		}
		return fields
	}
	vermin, twin := explained(6), explained(named[content.Creature](t, catalog, "ogres:twin").ID)
	equal(t, []string{vermin["name"], vermin["level"], vermin["npc_flags"], vermin["resistances"], vermin["loot"], twin["level"], twin["loot"]}, []string{
		`"Vermin" | import`, "[4, 5] | trolls (trolls/data/b.toml:3)", `["gossip", "vendor"] | trolls (trolls/data/b.toml:2)`,
		"{ fire = 1, frost = 9 } | import | ogres (ogres/data/a.toml:3)", "", "3 | copy of 6", `"ogres:bones" | ogres (ogres/data/a.toml:6)`,
	})
}

func TestSearchFindsByNameKeyOrNumber(t *testing.T) {
	catalog := build(t, tinyImport(), ogres("creature.king.name = 'Roi des Vérmins'"))
	found := func(kind content.Kind, text string) (names []string) {
		for _, match := range catalog.Search(kind, text) {
			names = append(names, string(match.Kind)+" "+match.Name)
		}
		return names
	}
	equal(t, found("", "VERMIN"), []string{"creature Vermin", "creature Roi des Vérmins"})
	equal(t, found("", "ogres:king"), []string{"creature Roi des Vérmins"})
	equal(t, found("", "7"), []string{"quest Cleanup"})
	equal(t, found(content.KindSpawn, "vermin"), []string{"spawn Vermin"})
	equal(t, found(content.KindItem, "vermin"), nil)
}

func TestDataFilesSpellWordsInSnakeCase(t *testing.T) {
	catalog := build(t, nil, ogres("[condition.c]\ntest = 'dead_or_away'"))
	condition := named[content.Condition](t, catalog, "ogres:c")
	equal(t, condition.Test, "deadOrAway")
	equal(t, catalog.Explain("condition", condition.ID)[0].Value, `"dead_or_away"`)
	_, err := tryBuild(t, nil, content.NewScratchNumbers(), ogres("[condition.c]\ntest = 'deadOrAway'"))
	mentions(t, err, `did you mean "dead_or_away"?`)
}
