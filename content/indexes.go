package content

import (
	"reflect"
	"slices"
)

// IndexInfo describes a way to find rows other than by their number.
type IndexInfo struct {
	Name string
	// Kind is the kind of the rows found.
	Kind Kind
	Doc  string
	keys func(row any) []ID
}

var indexes = []IndexInfo{
	index("questsStartedByCreature", "The quests that a creature gives.", func(q *Quest) []ID { return q.Givers }),
	index("questsEndedByCreature", "The quests that are handed in to a creature.", func(q *Quest) []ID { return q.Enders }),
	index("questsStartedByGameObject", "The quests that a game object gives.", func(q *Quest) []ID { return q.GiverObjects }),
	index("questsEndedByGameObject", "The quests that are handed in to a game object.", func(q *Quest) []ID { return q.EnderObjects }),
	index("questsInExclusiveGroup", "The quests of an exclusive group, by its number without the sign.",
		func(q *Quest) []ID { return unlessZero(ID(max(q.ExclusiveGroup, -q.ExclusiveGroup))) }),
	index("spawnsOfCreature", "Where a creature appears.", func(s *Spawn) []ID { return unlessZero(s.Creature) }),
	index("spawnsOfGameObject", "Where a game object appears.", func(s *Spawn) []ID { return unlessZero(s.GameObject) }),
	index("gameObjectsOfType", "The game objects of a type.", func(g *GameObject) []ID { return []ID{ID(g.Type)} }),
	index("spawnsInPool", "The members of a pool.", func(s *Spawn) []ID { return unlessZero(s.Pool) }),
	index("spellRanks", "Every rank of a spell, by its first rank.", func(s *Spell) []ID { return unlessZero(s.FirstRank) }),
	index("spellsByClientSpell", "The named spells that a client spell stands for.", standIn),
	index("spawnsLedBy", "The spawns that are tied to a spawn.", func(s *Spawn) []ID { return unlessZero(s.Leader) }),
	index("creaturesLedBy", "The kinds of creature that are tied to a kind.", leaders),
	index("abilitiesOfSpell", "The skills that a spell belongs to.", func(a *Ability) []ID { return []ID{a.Spell} }),
	index("abilitiesOfSkill", "The spells that belong to a skill.", func(a *Ability) []ID { return []ID{a.Skill} }),
	index("talentsInTab", "The talents of a tab.", func(t *Talent) []ID { return []ID{t.Tab} }),
	index("talentsOfSpell", "The talent that a spell is a rank of.", func(t *Talent) []ID { return t.Ranks }),
	index("talentTabsOfClass", "A class's tabs of talents.", func(t *TalentTab) []ID { return []ID{t.Class} }),
	index("areasByExploreBit", "The areas that have a bit among the explored ones.", func(a *Area) []ID { return []ID{ID(a.ExploreBit)} }),
	index("areasInBuilding", "The areas that have rooms in a building.", buildings),
	index("graveyardsOnMap", "The graveyards of a map.", func(g *Graveyard) []ID { return []ID{g.Map} }),
	index("graveyardsOfZone", "The graveyards that take a zone's dead, of either team.", graveyardZones),
	index("factionsByReputationIndex", "The faction at a place in the client's list.", reputationIndex),
	index("poolsInPool", "The pools that are members of a pool.", func(p *Pool) []ID { return unlessZero(p.Parent) }),
	index("spawnsOfEvent", "The spawns that come or go with a calendar event.", func(s *Spawn) []ID { return unlessZero(s.Event, s.AwayDuring) }),
	index("eventsChangingSpawn", "The calendar events that change a spawn.",
		func(e *CalendarEvent) []ID { return each(e.Changes, func(c SpawnChange) ID { return c.Spawn }) }),
	index("questsOfEvent", "The quests of a calendar event.", func(q *Quest) []ID { return unlessZero(q.Event) }),
	index("questsAfter", "The quests that a quest opens the way to.", func(q *Quest) []ID { return slices.Concat(q.After, q.During) }),
	index("questsCountingSpell", "The quests that count the casts of a spell.",
		func(q *Quest) []ID { return each(q.Targets, func(t QuestTarget) ID { return t.Spell }) }),
	index("questsGivingItem", "The quests that start with an item or reward it.", givenItems),
	index("itemsStartingQuest", "The items that begin a quest.", func(i *Item) []ID { return unlessZero(i.StartsQuest) }),
	index("scriptsCompletingQuest", "The scripts that bring about a quest's event.", completedQuests),
	index("lootWithItem", "The loot tables that list an item themselves.",
		func(l *Loot) []ID { return each(l.Entries, func(e LootEntry) ID { return e.Item }) }),
	index("lootWithTable", "The loot tables that roll a table.", innerTables),
	index("creaturesWithLoot", "The creatures that yield a loot table, in any way.",
		func(c *Creature) []ID { return unlessZero(c.Loot, c.PickpocketLoot, c.SkinningLoot) }),
	index("gameObjectsWithLoot", "The game objects that hold a loot table.", func(g *GameObject) []ID { return unlessZero(g.Loot) }),
	index("itemsWithLoot", "The items that open or disenchant to a loot table.", func(i *Item) []ID { return unlessZero(i.Loot, i.DisenchantLoot) }),
	index("areasWithLoot", "The areas where a loot table is fished.", func(a *Area) []ID { return unlessZero(a.FishingLoot) }),
	index("creaturesSelling", "The vendors of an item.", func(c *Creature) []ID { return each(c.Goods, func(g VendorItem) ID { return g.Item }) }),
	index("creaturesCountingAs", "The other creatures whose death counts as a creature's.", func(c *Creature) []ID { return c.KillCredit }),
	index("spellsCreatingItem", "The spells with an effect that names an item.",
		func(s *Spell) []ID { return each(s.Effects, func(e SpellEffect) ID { return e.Item }) }),
	index("spellsOfArea", "The spells that are cast on those in an area; under 0, anywhere.", automaticAreas),
	index("gameObjectsOfQuest", "The game objects that are of use only to those on a quest.", func(g *GameObject) []ID { return unlessZero(g.Quest) }),
	index("areaTriggersOnMap", "The area triggers of a map.", func(t *AreaTrigger) []ID { return []ID{t.Map} }),
	index("areaTriggersToMap", "The area triggers that send players to a map.", destinationMap),
	index("areaTriggersOfQuest", "The area triggers that bring about a quest's event.", func(t *AreaTrigger) []ID { return unlessZero(t.Quest) }),
	index("flightNodesOnMap", "The flight nodes of a map.", func(n *FlightNode) []ID { return []ID{n.Map} }),
	index("flightPathsFrom", "The flights that leave a node.", func(p *FlightPath) []ID { return unlessZero(p.From) }),
}

// Indexes lists the indexes that [Catalog.Find] takes.
func Indexes() []IndexInfo { return append([]IndexInfo(nil), indexes...) }

func index[T any](name, doc string, keys func(*T) []ID) IndexInfo {
	return IndexInfo{name, kindsByType[reflect.TypeFor[T]()], doc, func(row any) []ID { return keys(row.(*T)) }}
}

func unlessZero(ids ...ID) []ID {
	return slices.DeleteFunc(ids, func(id ID) bool { return id == 0 })
}

// each returns the key of each entry of a list that has one.
func each[T any](list []T, key func(T) ID) []ID {
	ids := make([]ID, len(list))
	for i, entry := range list {
		ids[i] = key(entry)
	}
	return unlessZero(ids...)
}

func standIn(s *Spell) []ID {
	if s.ClientSpell == s.ID {
		return nil
	}
	return []ID{s.ClientSpell}
}

func leaders(c *Creature) []ID { return each(c.Links, func(l CreatureLink) ID { return l.Leader }) }

func buildings(a *Area) []ID {
	ids := make([]ID, len(a.Rooms))
	for i, room := range a.Rooms {
		ids[i] = ID(room.Building)
	}
	return ids
}

func graveyardZones(g *Graveyard) []ID {
	return each(g.Zones, func(z GraveyardZone) ID { return z.Zone })
}

func innerTables(l *Loot) []ID { return each(l.Entries, func(e LootEntry) ID { return e.Table }) }

func givenItems(q *Quest) []ID {
	return each(slices.Concat(q.Rewards, q.Choices, []ItemCount{{Item: q.StartItem}}), func(c ItemCount) ID { return c.Item })
}

func completedQuests(s *Script) []ID {
	return each(s.Steps, func(step ScriptStep) ID {
		if step.Command != "questEvent" {
			return 0
		}
		return step.Quest
	})
}

func automaticAreas(s *Spell) (areas []ID) {
	for _, where := range s.Areas {
		if where.Automatic {
			areas = append(areas, where.Area)
		}
	}
	return areas
}

func destinationMap(t *AreaTrigger) []ID {
	if len(t.Destination) == 0 {
		return nil
	}
	return []ID{t.Destination[0].Map}
}

func reputationIndex(f *Faction) []ID {
	if f.ReputationIndex < 0 {
		return nil
	}
	return []ID{ID(f.ReputationIndex)}
}
