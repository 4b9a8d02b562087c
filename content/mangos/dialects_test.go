package mangos_test

import (
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/internal/sharedtest"
)

// shared returns the files of the shared data that some patterns match.
func shared(t testing.TB, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		matches, err := filepath.Glob(filepath.Join(sharedtest.Dir(t), "data", pattern))
		if err != nil || matches == nil {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		paths = append(paths, matches...)
	}
	return paths
}

func zeroDumps(t testing.TB) []string {
	t.Helper()
	return shared(t, "schemas/mangoszero/mangosdLoadDB.sql", "mangoszero/*.sql.gz")
}

func withRealClient(t testing.TB, sources ...string) mangos.Options {
	t.Helper()
	return mangos.Options{Sources: sources, DBC: shared(t, "dbc")[0], Output: filepath.Join(t.TempDir(), "content.db")}
}

func TestEachDialectFromEachKindOfSource(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: the real worlds are too large for -short")
	}
	// These have four fifths of the rows, and the form of other tables that stay.
	zero := slices.DeleteFunc(zeroDumps(t), regexp.MustCompile(`(creature(_loot_template|_addon|_movement)?|locales_\w+)\.sql`).MatchString)
	server := startMariaDB(t)
	for _, world := range []struct {
		dialect, database string
		dumps             []string
		check             func(*testing.T, *content.Catalog)
	}{
		{"MaNGOS Zero", "mangos0", zero, checkMangosZero},
		{"CMaNGOS", "cmangos", append(shared(t, "schemas/cmangos/mangos.sql", "schemas/cmangos/mangos_extra_tables.sql",
			"schemas/cmangos/rows/*", "schemas/cmangos/acid*"), "testdata/cmangos.sql"), checkCMaNGOS},
		{"VMaNGOS", "vmangos", append(shared(t, "schemas/vmangos/world.sql", "schemas/vmangos/rows/*"), "testdata/vmangos.sql"), checkVMaNGOS},
	} {
		t.Run(world.dialect, func(t *testing.T) {
			fromDumps, report := runImport(t, withRealClient(t, world.dumps...))
			equal(t, report.Dialect, world.dialect)
			world.check(t, fromDumps)
			checkAllWords(t, fromDumps)
			t.Run("server and SQLite", func(t *testing.T) {
				if server == nil {
					t.Skip("skipped: mariadb-server is not installed")
				}
				url := server.load(t, world.database, world.dumps)
				for _, source := range []string{url, server.convert(t, world.database)} {
					catalog, _ := runImport(t, withRealClient(t, source))
					sameContent(t, source, catalog, fromDumps)
				}
				_, err := mangos.Import(t.Context(), withRealClient(t, strings.Replace(url, "#1", "#2", 1)))
				if err == nil || !strings.Contains(err.Error(), "Access denied") || strings.Contains(err.Error(), "w:rd") {
					t.Errorf("a wrong password gave %v", err)
				}
			})
		})
	}
}

func sameContent(t *testing.T, source string, got, want *content.Catalog) {
	t.Helper()
	for _, info := range content.Kinds() {
		if !slices.Equal(got.IDs(info.Kind), want.IDs(info.Kind)) {
			t.Errorf("%s gives %d rows of %s, not the same %d", source, len(got.IDs(info.Kind)), info.Kind, len(want.IDs(info.Kind)))
			continue
		}
		for _, id := range want.IDs(info.Kind) {
			if a, b := got.Row(info.Kind, id), want.Row(info.Kind, id); !reflect.DeepEqual(a, b) {
				t.Errorf("%s gives another %s %d:\n got %+v\nwant %+v", source, info.Kind, id, a, b)
				break
			}
		}
	}
}

type ids = []content.ID

func action(kind, target string, fill func(*content.AIAction)) content.AIAction {
	a := content.AIAction{Type: kind, Target: target, Chance: 100, Movement: "idle", Until: "ever"}
	fill(&a)
	return a
}

// In each of these, the wanted values were read from the sources without the importer.
func checkCMaNGOS(t *testing.T, c *content.Catalog) {
	t.Helper()
	hag := c.Creature(90001)
	equal(t, list{hag.Name, hag.Displays, hag.Faction, hag.Health, hag.Mana, hag.Armor, hag.Damage, hag.Equipment.MainHand.Display},
		list{"Marsh Hag", ids{49}, content.ID(14), between(120, 180), between(100, 140), uint32(140), content.FloatRange{Min: 3, Max: 5}, uint32(1542)})
	equal(t, hag.Traits, content.Traits{Guard: true, NoExperience: true, NoManaRegeneration: true, Swims: true})
	equal(t, hag.SpellList, []content.CreatureSpell{{
		Spell: 133, Target: "random", Chance: 100, First: between(1000, 2000), Repeat: between(3000, 4000), Options: content.CastOptions{MainRanged: true},
	}})
	equal(t, hag.AI, []content.AIRule{{Event: "emotedAt", Emote: 34, Condition: 90001, Chance: 100, Repeats: true, Actions: []content.AIAction{
		action("cast", "invoker", func(a *content.AIAction) { a.Spell, a.Options.MainRanged = 133, true }),
		action("speak", "self", func(a *content.AIAction) { a.Lines = []content.SpokenLine{{Text: "Süße Träume", Style: "say"}} }),
		action("runScript", "invoker", func(a *content.AIAction) { a.Scripts = []content.ScriptChoice{{Script: 1_100_090_002, Chance: 100}} }),
	}}})
	equal(t, content.Get[content.NPCText](c, 900).Options,
		[]content.NPCTextOption{{Text: "Mind the reeds.", Weight: 1, Emotes: []content.DelayedEmote{{Emote: 3, Delay: 250}}}})
	equal(t, content.Get[content.NPCText](c, 901).Options, []content.NPCTextOption{{FemaleText: "Süße Träume", Weight: 2}})

	member, leader, stump := c.Spawn(9900001), c.Spawn(9900002), c.Spawn(1_009_900_001)
	equal(t, list{member.Creature, member.Respawn, member.Leader, member.Ties, content.Get[content.Pool](c, member.Pool).Limit},
		list{hag.ID, between(60_000, 90_000), leader.ID, uint32(0x203), uint32(1)})
	equal(t, list{leader.Creature, leader.Waypoints, stump.State, stump.AnimationProgress},
		list{content.ID(40), []content.Waypoint{{Position: content.Position{X: 5, Y: 6, Z: 7}, Wait: 500}}, uint32(0), uint32(40)})

	quest, done := c.Quest(90001), content.Get[content.Condition](c, 90001)
	equal(t, list{quest.Givers, quest.EnderObjects, done.Test, done.Not}, list{ids{90001}, ids{90001}, "questRewarded", true})
	steps := content.Get[content.Script](c, quest.RewardScript).Steps
	equal(t, steps[0].Scripts, []content.ScriptChoice{{Script: 1_100_090_001, Chance: 30}, {Script: 1_100_090_002, Chance: 70}})
	equal(t, list{steps[1].Delay, steps[1].Flags, steps[1].Condition}, list{uint32(1500), content.FlagChange{Of: "npc", Remove: 2}, done.ID})
	door := content.Get[content.AreaTrigger](c, 78)
	level := content.Get[content.Condition](c, content.Get[content.Condition](c, door.Condition).Of[0])
	equal(t, list{door.Refusal, level.Test, level.Min}, list{"Too young.", "level", int32(10)})
	equal(t, content.Get[content.CalendarEvent](c, 900).Start, "2030-06-21T18:00:00Z")

	// These rows are real.
	staff, soldier, miner := c.Item(35), c.Spawn(2290057), c.Creature(40).AI
	equal(t, list{staff.Name, staff.Subclass, staff.Display, staff.BuyPrice, staff.SellPrice, staff.AttackTime, staff.Damages},
		list{"Bent Staff", uint32(10), uint32(472), uint32(47), uint32(9), uint32(2900), []content.ItemDamage{{Min: 3, Max: 5}}})
	equal(t, list{soldier.Creature, soldier.Map, soldier.Position, soldier.Orientation, soldier.Respawn},
		list{content.ID(9097), content.ID(229), content.Position{X: 61.1247, Y: -437.231, Z: 42.1525}, float32(5.29322), between(7_200_000, 7_200_000)})
	equal(t, miner[1], content.AIRule{
		Event: "combatTimer", Chance: 100, Repeats: true, First: between(4000, 14_100), Repeat: between(38_000, 42_000),
		Actions: []content.AIAction{action("cast", "victim", func(a *content.AIAction) { a.Spell = 6016 })},
	})
	equal(t, c.Spell(324).Proc.Cooldown, 3000)
}

func checkVMaNGOS(t *testing.T, c *content.Catalog) {
	t.Helper()
	hag := c.Creature(90001)
	equal(t, list{hag.Name, hag.Level, hag.UnitFlags, hag.TypeFlags, hag.Traits.NoExperience, hag.Look.Auras},
		list{"Marsh Hag", between(4, 6), uint32(0x100), uint32(1), true, ids{168, 465}})
	equal(t, hag.AI, []content.AIRule{{Event: "health", Percent: between(0, 30), Condition: 90001, Chance: 100, Repeats: true, Actions: []content.AIAction{
		action("cast", "victim", func(a *content.AIAction) {
			a.Spell, a.Options = 133, content.CastOptions{Triggered: true, NotInMelee: true}
		}),
		action("shiftPhase", "self", func(a *content.AIAction) { a.Amount = -2 }),
		action("speak", "self", func(a *content.AIAction) { a.Lines = []content.SpokenLine{{Text: "Out of my bog!", Style: "yell"}} }),
		action("runScript", "victim", func(a *content.AIAction) { a.Scripts = []content.ScriptChoice{{Script: 1_209_000_101, Chance: 100}} }),
	}}})
	kneel, earlyPatch := content.Get[content.Script](c, 1_209_000_101).Steps[0], content.Get[content.Condition](c, 90001)
	equal(t, list{kneel.Command, kneel.Amount, earlyPatch.Test, earlyPatch.Not}, list{"setStandState", int32(8), "all", true})
	s := c.Spawn(9900001)
	equal(t, list{s.Wander, s.Dormant, s.Leader, s.Ties, c.Spawn(9900002) == nil}, list{float32(7), true, content.ID(9900003), uint32(0x203), true})
	equal(t, list{s.Display, s.Look[0].StandState, s.Look[0].Auras, len(s.Equipment)}, list{content.ID(50), uint32(8), hag.Look.Auras, 0})

	quest := c.Quest(90001)
	start := content.Get[content.Script](c, quest.StartScript).Steps[0]
	equal(t, list{quest.Experience, quest.Givers, start.Delay, start.Scripts[0].Chance}, list{uint32(333), ids{90001}, uint32(2000), float32(40)})
	step := content.Get[content.Script](c, start.Scripts[0].Script).Steps[0]
	equal(t, list{step.Actor, step.Target, step.Buddy, step.Flags},
		list{"buddy", "source", content.Buddy{Creature: 90001, Radius: 30}, content.FlagChange{Of: "npc", Remove: 2}})
	equal(t, content.Get[content.NPCText](c, 900001).Options[0].Text, "Out of my bog!")

	// These rows are real, and both the item and the creature have rows for earlier patches.
	horn, tinkerer := c.Item(1132), c.Creature(13601)
	equal(t, list{horn.Name, horn.Display, horn.Quality, horn.BuyPrice, horn.Races, horn.RequiredSkill, horn.RequiredSkillRank},
		list{"Horn of the Timber Wolf", uint32(16208), uint32(3), uint32(100_000), uint32(178), uint32(762), uint32(75)})
	equal(t, list{tinkerer.Level, tinkerer.Displays, tinkerer.Rank, tinkerer.Money, tinkerer.Spells, tinkerer.MechanicImmunities},
		list{between(50, 50), ids{7125}, uint32(1), between(847, 1111), ids{9143, 16100, 21833}, uint32(608910931)})
	equal(t, list{tinkerer.Health.Max, tinkerer.Mana.Max, tinkerer.Armor, tinkerer.AttackPower, int(tinkerer.Damage.Min), int(tinkerer.Damage.Max)},
		list{int32(2215 * 8), int32(0), uint32(2936), uint32(206), 380, 504})
	equal(t, tinkerer.SpellList[0], content.CreatureSpell{
		Spell: 29419, Target: "random", Chance: 100, First: between(5000, 5000), Repeat: between(7000, 8000), Options: content.CastOptions{UnlessPresent: true},
	})
}
