package mangos_test

import (
	"reflect"
	"runtime"
	"slices"
	"testing"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/internal/sharedtest"
	"realmsmith/scripts"
)

func realWorld(t testing.TB) mangos.Options {
	t.Helper()
	return withRealClient(t, sharedtest.World(t))
}

func openWithBuiltinPacks(t testing.TB, path string) *content.Catalog {
	t.Helper()
	base, err := content.Open(path)
	must(t, err)
	packs, err := content.ReadPacks(scripts.Builtin, "")
	must(t, err)
	catalog, err := content.Build(base, packs, content.NewScratchNumbers())
	must(t, err)
	return catalog
}

func between(low, high int32) content.Range { return content.Range{Min: low, Max: high} }

func TestTheRealWorld(t *testing.T) {
	options := realWorld(t)
	bare, report := runImport(t, options)
	c := openWithBuiltinPacks(t, options.Output)

	t.Run("counts", func(t *testing.T) {
		equal(t, report.Missing, nil)
		for kind, want := range map[content.Kind]int{
			"creature": 9113, "item": 14421, "game_object": 10534, "quest": 3471, "spell": 22357, "spawn": 58920 + 42008, "start": 40, "talent": 432,
		} {
			equal(t, len(bare.IDs(kind)), want)
		}
		rules := 0
		for _, id := range bare.IDs(content.KindCreature) {
			rules += len(bare.Creature(id).AI)
		}
		equal(t, rules, 7974)
	})
	checkMangosZero(t, c)
	equal(t, c.Creature(6).Loot, 6)
	t.Run("the starter's named rows stay", func(t *testing.T) {
		if _, ok := c.Resolve(content.KindCreature, "starter:boss"); !ok {
			t.Error("starter:boss does not resolve")
		}
		equal(t, c.IDs(content.KindSpawn), bare.IDs(content.KindSpawn))
	})
}

// The wanted values were read from the database and the client's tables without the importer.
func checkMangosZero(t *testing.T, c *content.Catalog) {
	t.Helper()
	t.Run("creatures", func(t *testing.T) {
		v := c.Creature(6)
		equal(t, list{v.Level, v.Health, v.Money, v.Displays, v.Faction, v.Armor, v.AttackTime, v.WalkSpeed, v.Wanders},
			list{between(1, 2), between(42, 55), between(1, 4), []content.ID{10913}, content.ID(25), uint32(20), uint32(2000), float32(2.5), true})
		equal(t, c.Creature(40).SpellList, []content.CreatureSpell{
			{Spell: 6016, Target: "victim", Chance: 100, First: between(4000, 14000), Repeat: between(38000, 42000)},
		})
		equal(t, *content.Get[content.Display](c, 49), content.Display{ID: 49, Radius: 0.306, Reach: 1.5, Scale: 1, OtherGender: 50})
	})
	t.Run("items", func(t *testing.T) {
		s := c.Item(25)
		equal(t, []uint32{s.Class, s.Subclass, s.Display, s.BuyPrice, s.SellPrice, s.InventoryType, s.AttackTime, s.Sheath, s.MaxDurability},
			[]uint32{2, 7, 1542, 35, 7, 21, 1900, 3, 20})
		equal(t, s.Damages, []content.ItemDamage{{Min: 1, Max: 3}})
		equal(t, c.Item(117).Spells, []content.ItemSpell{{Spell: 433, Charges: -1, Category: 11, CategoryCooldown: 1000}})
	})
	t.Run("quests", func(t *testing.T) {
		q := c.Quest(7)
		equal(t, list{q.Givers, q.Enders, q.After, q.Targets, q.Experience, q.Money, q.Races, q.RewardReputation}, list{
			[]content.ID{197}, []content.ID{197}, []content.ID{783}, []content.QuestTarget{{Creature: 6, Count: 10}},
			uint32(170), uint32(25), uint32(77), []content.Reputation{{Faction: 72, Value: 250}},
		})
		equal(t, c.Quest(33).Choices, []content.ItemCount{{Item: 80, Count: 1}, {Item: 6070, Count: 1}})
	})
	t.Run("spells", func(t *testing.T) {
		s := c.Spell(133)
		equal(t, list{s.School, s.CastTime, s.Duration, s.Cost, s.MaxRange, s.Speed, s.GlobalCooldown, s.Effects[0].Amount, s.Effects[1].Period},
			list{uint32(2), int32(1500), int32(4000), uint32(30), float32(35), float32(24), uint32(1500), between(14, 22), uint32(2000)})
		equal(t, list{c.Spell(143).Rank, c.Spell(143).FirstRank, c.Spell(285).Rank, c.Spell(78).MeleeRange, c.Spell(6673).Effects[0].Radius},
			list{uint32(2), content.ID(133), uint32(3), true, float32(20)})
	})
	t.Run("starts", func(t *testing.T) {
		s := content.Get[content.Start](c, content.StartID(1, 1))
		equal(t, list{s.Position, s.Zone, len(s.Levels), s.Actions[2]},
			list{content.Position{X: -8949.95, Y: -132.493, Z: 83.5312}, content.ID(12), 60, content.ActionButton{Button: 83, Item: 117}})
		if !slices.Contains(s.Outfit, content.ItemCount{Item: 117, Count: 4}) || !slices.Contains(s.Skills, content.StartSkill{Skill: 43, Value: 1}) {
			t.Errorf("the outfit %v lacks its food, or the skills %v lack swords", s.Outfit, s.Skills)
		}
	})
	t.Run("displays", func(t *testing.T) {
		known := content.Get[content.ClientDisplays](c, 1)
		equal(t, []int{len(known.Creatures), len(known.GameObjects), len(known.Items)}, []int{10534, 1638, 29604})
	})
}

// checkAllWords expects only words that the model lists.
func checkAllWords(t *testing.T, c *content.Catalog) {
	t.Helper()
	for _, kind := range []content.Kind{"creature", "map", "area", "graveyard", "race", "script", "condition", "binding"} {
		for _, id := range c.IDs(kind) {
			checkWords(t, reflect.ValueOf(c.Row(kind, id)).Elem())
		}
	}
}

func checkWords(t *testing.T, v reflect.Value) {
	t.Helper()
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			checkWords(t, v.Index(i))
		}
	case reflect.Struct:
		for _, field := range content.Fields(v.Type()) {
			value := v.Field(field.Index)
			if len(field.OneOf) > 0 && !slices.Contains(field.OneOf, value.String()) {
				t.Fatalf("%s.%s is %q", v.Type(), field.GoName, value)
			}
			checkWords(t, value)
		}
	}
}

func BenchmarkImport(b *testing.B) {
	options := realWorld(b)
	for b.Loop() {
		_, err := mangos.Import(b.Context(), options)
		must(b, err)
	}
}

func BenchmarkOpenAndBuild(b *testing.B) {
	options := realWorld(b)
	runImport(b, options)
	var catalog *content.Catalog
	for b.Loop() {
		catalog = openWithBuiltinPacks(b, options.Output)
	}
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
	runtime.KeepAlive(catalog)
}
