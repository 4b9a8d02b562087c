package mangos_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/internal/dbctest"
)

func TestRowsAreTranslated(t *testing.T) {
	c, _ := runImport(t, plainFixture(t))

	t.Run("creature", func(t *testing.T) {
		hag := c.Creature(1)
		equal(t, list{hag.Name, hag.Level, hag.Displays, hag.RunSpeed, hag.Traits.Guard, hag.Traits.NoParry, len(hag.KillCredit)},
			list{"Marsh Hag", content.Range{Min: 4, Max: 6}, []content.ID{77}, float32(10.5), true, true, 0})
		equal(t, hag.Goods, []content.VendorItem{{Item: 5, Stock: 2, Restock: 60_000}})
	})
	t.Run("AI", func(t *testing.T) {
		cast := content.AIAction{Type: "cast", Target: "victim", Spell: 10, Chance: 100, Movement: "idle", Until: "ever"}
		cast.Options = content.CastOptions{Triggered: true, UnlessPresent: true}
		speak := content.AIAction{Type: "speak", Target: "self", Chance: 100, Movement: "idle", Until: "ever"}
		speak.Lines = []content.SpokenLine{{Text: "Out of my bog!", Style: "yell"}}
		equal(t, c.Creature(1).AI, []content.AIRule{{
			Event: "health", Chance: 80, Repeats: true, Percent: content.Range{Min: 5, Max: 30},
			Repeat: content.Range{Min: 1000, Max: 2000}, Actions: []content.AIAction{cast, speak},
		}})
	})
	t.Run("item", func(t *testing.T) {
		flute := c.Item(5)
		equal(t, list{flute.Name, flute.Classes, flute.MaxStack, flute.Stats, flute.Spells},
			list{"Reed Flûte", ^uint32(0), uint32(1), []content.ItemStat{{Type: 7, Value: -2}}, []content.ItemSpell{{Spell: 10, Charges: -1}}})
	})
	t.Run("spawns", func(t *testing.T) {
		equal(t, c.Spawn(1), &content.Spawn{
			ID: 1, Creature: 1, Position: content.Position{X: 10.5, Y: -20, Z: 3}, Respawn: content.Range{Min: 120_000, Max: 120_000},
			Waypoints: []content.Waypoint{
				{Position: content.Position{X: 1}, Wait: 500, Turns: true, Orientation: 3}, {Position: content.Position{X: 2}, Wait: 500},
			},
		})
		equal(t, c.Spawn(2).Wander, 5)
		stump := c.Spawn(c.Find("spawnsOfGameObject", 1)[0])
		equal(t, list{stump.Dormant, stump.Respawn.Max, stump.AwayDuring, c.GameObject(1).Data}, list{true, int32(30_000), content.ID(4), []uint32{3}})
	})
	t.Run("quests", func(t *testing.T) {
		first, second := c.Quest(1), c.Quest(2)
		equal(t, list{first.Givers, first.EnderObjects, second.After}, list{[]content.ID{1}, []content.ID{1}, []content.ID{1}})
		equal(t, first.Targets, []content.QuestTarget{{GameObject: 1, Count: 3}})
		equal(t, []uint32{first.Experience, first.RequiredMoney, first.Money, second.Experience, second.Money}, []uint32{100, 25, 0, 100, 25})
	})
	t.Run("loot", func(t *testing.T) {
		const reference = 600_000_001
		equal(t, content.Get[content.Loot](c, c.Creature(1).Loot).Entries, []content.LootEntry{
			{Table: reference, Chance: 50, Group: 1, Count: content.Range{Min: 2, Max: 2}},
			{Item: 5, Chance: 40, QuestOnly: true, Count: content.Range{Min: 1, Max: 2}},
		})
		equal(t, content.Get[content.Loot](c, reference).Entries, []content.LootEntry{{Item: 5, Group: 1, Count: content.Range{Min: 1, Max: 1}}})
	})
	t.Run("spells", func(t *testing.T) {
		equal(t, c.Spell(10).CastTime, 1500)
		equal(t, c.Spell(10).Effects, []content.SpellEffect{
			{Index: 1, Type: 2, Amount: content.Range{Min: 14, Max: 22}, AffectsLow: 1, AffectsHigh: 1 << 30},
		})
		equal(t, c.Find("spellRanks", 10), []content.ID{10, 11, 12})
		equal(t, list{c.Spell(12).Rank, c.Spell(11).Threat.Bonus, c.Spell(12).Threat.Bonus}, list{uint32(3), int32(5), int32(9)})
	})
	t.Run("start", func(t *testing.T) {
		equal(t, content.Get[content.Start](c, 108), &content.Start{
			ID: 108, Position: content.Position{X: 7}, Spells: []content.ID{10}, Outfit: []content.ItemCount{{Item: 5, Count: 1}},
			Skills: []content.StartSkill{{Skill: 98, Value: 300, Max: 300}},
			Levels: []content.LevelStats{{Level: 1, Health: 30, Mana: 100, Strength: 11, Agility: 12, Stamina: 13, Intellect: 14, Spirit: 15}},
		})
	})
}

func TestTheReportCountsWhatWasLeftOutAndWhy(t *testing.T) {
	_, report := runImport(t, plainFixture(t))
	skipped := map[string]map[string]int{}
	for _, table := range report.Tables {
		if table.Skipped != nil {
			skipped[table.Name] = table.Skipped
		}
	}
	equal(t, skipped, map[string]map[string]int{
		"creature_template": {
			"no such faction_template": 1, "minlevel is not a number": 1, "the numbers from 10000000 to 16777215 are kept for named rows": 1,
		},
		"npc_vendor":             {"no such item": 1, "no such creature": 1},
		"creature":               {"no such creature": 1, "it lies outside the map": 1},
		"quest_template":         {"no such item": 1},
		"quest_relations":        {"no such quest": 1},
		"creature_loot_template": {"no such item": 1},
		"creature_ai_scripts":    {"unknown event 250": 1},
		"playercreateinfo":       {"no such class": 1},
	})
	equal(t, report.Cleared, map[string]int{"creature.kill_credit": 1, "item.spells.spell": 1, "loot.entries.table": 2})
	if !slices.Contains(report.Missing, "npc_trainer") || !strings.HasSuffix(report.String(), " rows imported, 12 skipped\n") {
		t.Errorf("the report lacks the missing tables or the totals:\n%s", report)
	}
}

func TestColumnTypesAndLetterCaseMakeNoDifference(t *testing.T) {
	want, _ := runImport(t, plainFixture(t))
	for _, options := range []mangos.Options{fixture(t, "TEXT", strings.ToUpper), fixture(t, "BLOB", strings.ToLower)} {
		got, _ := runImport(t, options)
		for _, kind := range content.Kinds() {
			equal(t, got.IDs(kind.Kind), want.IDs(kind.Kind))
			for _, id := range want.IDs(kind.Kind) {
				equal(t, got.Row(kind.Kind, id), want.Row(kind.Kind, id))
			}
		}
	}
}

func TestAFailedImportSaysWhyAndKeepsTheLastOne(t *testing.T) {
	overwrite := func(name string, data []byte) func(*mangos.Options) {
		return func(o *mangos.Options) { must(t, os.WriteFile(filepath.Join(o.DBC, name), data, 0o600)) }
	}
	alter := func(script string) func(*mangos.Options) {
		return func(o *mangos.Options) { execute(t, o.Sources[0], script) }
	}
	for want, spoil := range map[string]func(*mangos.Options){
		"Spell.dbc: the file is cut short":                                       overwrite("Spell.dbc", dbctest.File(173, nil)[:100]),
		"Spell.dbc: it is from another client build: its records have 864 bytes": overwrite("Spell.dbc", dbctest.File(216)),
		"world.sqlite:1: there is no table x":                                    overwrite("world.sqlite", []byte(strings.Repeat("INSERT INTO x;", 20))),
		"item_template: there is no such table":                                  alter("DROP TABLE item_template"),
		"world.sqlite: there is no column modelid1; is":                          alter("ALTER TABLE creature_template RENAME ModelId1 TO DisplayId1"),
		"Map.dbc: file does not exist":                                           func(o *mangos.Options) { o.DBC = t.TempDir() },
		"needs the folder of the client's DBC files":                             func(o *mangos.Options) { o.DBC = "" },
		"would be overwritten":                                                   func(o *mangos.Options) { o.Sources = []string{o.Output} },
	} {
		options := plainFixture(t)
		runImport(t, options)
		before := read(t, options.Output)
		spoil(&options)
		if _, err := mangos.Import(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
		if read(t, options.Output) != before {
			t.Errorf("%s: the last import was changed", want)
		}
	}
}

func TestAnImportThatIsStoppedWritesNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	options := plainFixture(t)
	options.Progress = func(p mangos.Progress) {
		if p.Done == p.Total-1 {
			stop()
		}
	}
	if _, err := mangos.Import(ctx, options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(options.Output); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the output: %v", err)
	}
}

func TestASecondImportWritesTheSameFile(t *testing.T) {
	options := plainFixture(t)
	runImport(t, options)
	first := read(t, options.Output)
	runImport(t, options)
	equal(t, read(t, options.Output) == first, true)
}
