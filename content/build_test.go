package content_test

import (
	"strings"
	"testing"

	"realmsmith/content"
)

func TestANameAndALevelMakeACreature(t *testing.T) {
	chief := named[content.Creature](t, build(t, nil, ogres("[creature.chief]\nname = \"Chief Grubnak\"\nlevel = 8")), "ogres:chief")
	equal(t, chief.Key, "ogres:chief")
	equal(t, chief.Level, content.Range{Min: 8, Max: 8})
	if chief.ID < content.FirstPackID || len(chief.Displays) != 1 || chief.Faction == 0 || chief.RunSpeed == 0 || chief.Multipliers.Health != 1 {
		t.Errorf("it lacks defaults: %+v", chief)
	}
}

func TestShortFormsAndReferences(t *testing.T) {
	c := build(t, nil, ogres(`
[spawn.chief]
creature = "chief"
position = [1, 2.5, 3]
waypoints = [[4, 5, 6], { position = [7, 8, 9], wait = 100 }]
look = { emote = 10 }

[creature.chief]
name = "Chief"
level = [7, 9]
rank = "elite"
npc_flags = ["gossip", "vendor"]
kill_credit = [6, "starter:sheep", "ogres:chief"]
goods = ["club", ["club", 3]]
ai = [{ event = "aggro", actions = { type = "speak", lines = "Smash!" } }]

[item.club]
name = "Club"
`))
	chief, spawn := named[content.Creature](t, c, "ogres:chief"), named[content.Spawn](t, c, "ogres:chief")
	club, sheep := named[content.Item](t, c, "ogres:club"), named[content.Creature](t, c, "starter:sheep")
	equal(t, spawn.Creature, chief.ID)
	equal(t, spawn.Position, content.Position{X: 1, Y: 2.5, Z: 3})
	equal(t, spawn.Waypoints, []content.Waypoint{
		{Position: content.Position{X: 4, Y: 5, Z: 6}}, {Position: content.Position{X: 7, Y: 8, Z: 9}, Wait: 100},
	})
	equal(t, spawn.Look, []content.Look{{Sheath: 1, Emote: 10}})
	equal(t, chief.Level, content.Range{Min: 7, Max: 9})
	equal(t, [2]uint32{chief.Rank, chief.NPCFlags}, [2]uint32{1, 0x5})
	equal(t, chief.KillCredit, []content.ID{6, sheep.ID, chief.ID})
	equal(t, chief.Goods, []content.VendorItem{{Item: club.ID}, {Item: club.ID, Stock: 3}})
	equal(t, chief.AI[0].Actions[0].Lines, []content.SpokenLine{{Text: "Smash!", Style: "say"}})
}

func TestPatchesChangeOnlyWhatTheyName(t *testing.T) {
	base := tinyImport()
	plain := build(t, base, nil)
	c := build(t, base, files{
		"z/pack.toml":   manifest("z"),
		"z/data/a.toml": "[creature.6]\nname = 'First'\nresistances.fire = 50\n[spell.133.effects.0]\namount = 99",
		"a/pack.toml":   manifest("a", `z = "^1"`),
		"a/data/a.toml": "[creature.6]\nname = 'Second'\n[creature.\"starter:sheep\"]\nlevel = 3",
	})
	want := *plain.Creature(6)
	want.Name, want.Resistances.Fire = "Second", 50
	equal(t, *c.Creature(6), want)
	equal(t, c.Spell(133).Effects, []content.SpellEffect{{Type: 2, Amount: content.Range{Min: 99, Max: 99}}, {Index: 2, Type: 6}})
	sheep := named[content.Creature](t, c, "starter:sheep")
	equal(t, [3]any{sheep.Key, sheep.Name, sheep.Level.Max}, [3]any{"starter:sheep", "Sheep", int32(3)})

	equal(t, plain.Creature(6).Resistances.Fire, 5)
	equal(t, plain.Spell(133).Effects[0].Amount.Max, 22)
}

func TestANamedSpellStartsAsItsClientSpellWithoutItsRank(t *testing.T) {
	packs := ogres("[spell.zap]\nclient_spell = 133\ncost = 5")
	c := build(t, tinyImport(), packs)
	zap := named[content.Spell](t, c, "ogres:zap")
	want := *c.Spell(133)
	want.ID, want.Key, want.Cost, want.Rank, want.FirstRank = zap.ID, "ogres:zap", 5, 0, 0
	equal(t, *zap, want)
	equal(t, c.Find("spellsByClientSpell", 133), []content.ID{zap.ID})

	alone := named[content.Spell](t, build(t, nil, packs), "ogres:zap")
	equal(t, [2]uint32{uint32(alone.ClientSpell), uint32(alone.CastTime)}, [2]uint32{133, 0})
}

func TestLikeCopiesARowFromAnywhereInThePack(t *testing.T) {
	c := build(t, nil, ogres(`
spell.1 = { like = 2, cost = 7 }
spell.2 = { name = "Two", effects = [{ type = 2 }, { type = 6 }] }
start.101 = { position = [0, 0, 0], levels = [[1, 10], [4, 40], [5, 100]] }
`))
	one := c.Spell(1)
	equal(t, [4]any{one.Name, one.Cost, one.ClientSpell, one.Effects[1].Index}, [4]any{"Two", uint32(7), content.ID(1), uint32(1)})
	equal(t, content.Get[content.Start](c, 101).Levels, []content.LevelStats{
		{Level: 1, Health: 10}, {Level: 2, Health: 20}, {Level: 3, Health: 30}, {Level: 4, Health: 40}, {Level: 5, Health: 100},
	})
}

func TestAnImportSwitchesOffTheStartersWorld(t *testing.T) {
	patch := "[spawn.\"starter:sheep\"]\nwander = 5"
	withCopy := ogres(patch)
	withCopy["mine/pack.toml"], withCopy["mine/data/a.toml"] = manifest("starter"), tinyStarter
	for _, packs := range []files{ogres(patch), withCopy} {
		c := build(t, tinyImport(), packs)
		equal(t, [2]string{c.Creature(6).Name, c.Map(0).Name}, [2]string{"Vermin", "Imported"})
		equal(t, c.IDs(content.KindSpawn), []content.ID{1})
		equal(t, named[content.Creature](t, c, "starter:sheep").Name, "Sheep")
		equal(t, named[content.Spawn](t, build(t, nil, packs), "starter:sheep").Wander, 5)
	}
}

func TestMistakesAreReportedWithFileAndLine(t *testing.T) {
	const chief = "[creature.chief]\nname = 'Chief'\n"
	for data, want := range map[string]string{
		chief + "levle = 8":                        `3: creature.chief.levle: unknown key; did you mean "level"?`,
		chief + "Level = 8":                        `3: creature.chief.Level: unknown key; did you mean "level"?`,
		chief + "name = 'Again'":                   "3: ",
		chief + "title = 'open":                    "3: ",
		chief + "level = [9, 7]":                   "3: creature.chief.level: must give the lower number first",
		chief + "level = 1.5":                      "3: creature.chief.level.max: must be a whole number",
		chief + "level = 0":                        "1: creature.chief: its level must be from 1",
		chief + "armor = -1":                       "3: creature.chief.armor: must be from 0",
		chief + "scale = nan":                      "3: creature.chief.scale: must be a number",
		chief + "civilian = 'yes'":                 "3: creature.chief.civilian: must be true or false",
		chief + "rank = 'elit'":                    `3: creature.chief.rank: cannot be "elit"; did you mean "elite"?`,
		chief + "title = \"a\\u0000\"":             "3: creature.chief.title: cannot hold a zero",
		chief + "faction = 99":                     "3: creature.chief.faction: there is no faction_template 99",
		chief + "kill_credit = [\n6,\n'cheif',\n]": `5: creature.chief.kill_credit.1: there is no creature "ogres:cheif"`,
		chief + "loot = 'zoo:hay'":                 `3: creature.chief.loot: to use "zoo:hay", list zoo under [dependencies]`,
		chief + "[creature.chief.displays]\n5 = 1": "4: creature.chief.displays.5: is not a position in a list of 1",
		chief + "[creature.'ogres:chief']":         "3: creature.ogres:chief: this pack already has that row",
		"\n[creatures.chief]":                      `2: creatures: unknown kind of row; did you mean "creature"?`,
		"[creature]\nname = 'Chief'":               "2: creature.name: is not a row",
		"[[creature]]":                             "1: creature: each row needs a name or a number",
		"[creature.9]\nlevel = 2":                  `1: creature.9: needs "name": there is no creature 9 to patch`,
		"[creature.'starter:goat']":                `1: creature.starter:goat: there is no creature "starter:goat"`,
		"[creature.16777216]":                      "1: creature.16777216: its number must fit the client's 24 bits",
		"[item.10000000]":                          "1: item.10000000: the numbers from",
		"[map.mine]":                               "1: map.mine: clients know a map only by its number",
		"[spell.zap]":                              "1: spell.zap: needs a \"client_spell\"",
		"[spell.5]\nclient_spell = 6":              "1: spell.5: a numbered spell is its own",
		"[spawn.a]\nposition = [1, 2]":             `2: spawn.a.position: needs "z"`,
		"[spawn.a]\nposition = [1, 2, 3, 4]":       "2: spawn.a.position: has 4 values",
		"[spawn.a]\nposition = [1e6, 2, 3]":        "2: spawn.a.position: lies outside the map",
		"[spawn.a]\nposition = [1, 2, 3]":          `1: spawn.a: needs either "creature" or "game_object"`,
		"item.a.like = 'b'\nitem.b.like = 'a'":     "2: item.b: is a copy of itself",
		"loot.a = { entries = [{ table = 'a' }] }": "1: loot.a: rolls itself",
		"[quest.q]\ncollect = [1, 2, 3, 4, 5]":     "2: quest.q.collect: has 5 entries, but can have at most 4",
		"[[quest.q.targets]]\ncreature = 6\n[[quest.q.targets]]\ncount = 64": "4: quest.q.targets.1.count: must be from 0 to 63",
	} {
		_, err := tryBuild(t, nil, content.NewScratchNumbers(), ogres(data))
		mentions(t, err, "a.toml:"+want)
	}
}

func TestEveryBrokenRowIsReportedAtOnce(t *testing.T) {
	_, err := tryBuild(t, nil, content.NewScratchNumbers(), ogres("item.a.nme = 'A'\nitem.b.name = 'B'\nitem.c.name = 3"))
	mentions(t, err, "a.toml:1", "a.toml:3")
	equal(t, strings.Count(err.Error(), "\n"), 1)
}

type fixedNumber content.ID

func (n fixedNumber) Number(content.Kind, string) (content.ID, error) { return content.ID(n), nil }

func TestAllocatedNumbersMustFitTheClient(t *testing.T) {
	_, err := tryBuild(t, nil, fixedNumber(content.LastPackID+1), nil)
	mentions(t, err, "starter/data/world.toml:4", "outside those for named rows")
}
