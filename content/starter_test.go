package content_test

import (
	"math"
	"slices"
	"testing"

	"realmsmith/content"
	"realmsmith/scripts"
)

func starterWorld(t testing.TB) *content.Catalog {
	t.Helper()
	packs, err := content.ReadPacks(scripts.Builtin, "")
	must(t, err)
	catalog, err := content.Build(nil, packs, content.NewScratchNumbers())
	must(t, err)
	return catalog
}

func TestEveryPairStartsInTheVillageReadyToPlay(t *testing.T) {
	c := starterWorld(t)
	ids := c.IDs("start")
	if len(ids) != 40 {
		t.Fatalf("%d race and class pairs, want 40", len(ids))
	}
	village := content.Get[content.Start](c, content.StartID(1, 1)).Position
	for _, id := range ids {
		start := content.Get[content.Start](c, id)
		if c.Race(id/100) == nil || c.Class(id%100) == nil {
			t.Errorf("start %d has no race or no class", id)
		}
		if start.Position != village || len(start.Levels) != 60 || len(start.Outfit) == 0 {
			t.Errorf("start %d is at %v with %d levels and the outfit %v", id, start.Position, len(start.Levels), start.Outfit)
		}
		for _, action := range start.Actions {
			if !slices.Contains(start.Spells, action.Spell) {
				t.Errorf("start %d has the unknown spell %d on its bar", id, action.Spell)
			}
		}
	}
}

func TestTheVillageIsSafeAndHasWorkNearby(t *testing.T) {
	c := starterWorld(t)
	home := content.Get[content.Start](c, content.StartID(1, 1)).Position
	var giver, prey bool
	for _, id := range c.IDs(content.KindSpawn) {
		spawn := c.Spawn(id)
		creature := c.Creature(spawn.Creature)
		if creature == nil {
			continue
		}
		distance := math.Hypot(float64(spawn.Position.X-home.X), float64(spawn.Position.Y-home.Y))
		hostile := content.Get[content.FactionTemplate](c, creature.Faction).EnemyGroups != 0
		if hostile && distance-float64(spawn.Wander) <= 60 {
			t.Errorf("%s is hostile and %.0f yards from the start", spawn.Key, distance)
		}
		giver = giver || distance < 15 && len(c.Find("questsStartedByCreature", creature.ID)) == 3
		prey = prey || distance < 40 && creature.Level.Max == 1 && creature.Money.Min > 0
	}
	if !giver || !prey {
		t.Errorf("near the start: a quest giver %v, weak prey with money %v", giver, prey)
	}
}

func BenchmarkBuildStarter(b *testing.B) {
	for b.Loop() {
		starterWorld(b)
	}
}
