package content

import "reflect"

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
	index("spawnsInPool", "The members of a pool.", func(s *Spawn) []ID { return unlessZero(ID(s.Pool)) }),
	index("spellRanks", "Every rank of a spell, by its first rank.", func(s *Spell) []ID { return unlessZero(s.FirstRank) }),
	index("spellsByClientSpell", "The named spells that a client spell stands for.", standIn),
	index("spawnsLedBy", "The spawns that are tied to a spawn.", func(s *Spawn) []ID { return unlessZero(s.Leader) }),
	index("creaturesLedBy", "The kinds of creature that are tied to a kind.", leaders),
	index("abilitiesOfSpell", "The skills that a spell belongs to.", func(a *Ability) []ID { return []ID{a.Spell} }),
	index("abilitiesOfSkill", "The spells that belong to a skill.", func(a *Ability) []ID { return []ID{a.Skill} }),
	index("talentsInTab", "The talents of a tab.", func(t *Talent) []ID { return []ID{t.Tab} }),
	index("talentsOfSpell", "The talent that a spell is a rank of.", func(t *Talent) []ID { return t.Ranks }),
	index("talentTabsOfClass", "A class's tabs of talents.", func(t *TalentTab) []ID { return []ID{t.Class} }),
	index("graveyardsOnMap", "The graveyards of a map.", func(g *Graveyard) []ID { return []ID{g.Map} }),
	index("graveyardsOfZone", "The graveyards that take a zone's dead, of either team.", graveyardZones),
	index("factionsByReputationIndex", "The faction at a place in the client's list.", reputationIndex),
}

// Indexes lists the indexes that [Catalog.Find] takes.
func Indexes() []IndexInfo { return append([]IndexInfo(nil), indexes...) }

func index[T any](name, doc string, keys func(*T) []ID) IndexInfo {
	return IndexInfo{name, kindsByType[reflect.TypeFor[T]()], doc, func(row any) []ID { return keys(row.(*T)) }}
}

func unlessZero(id ID) []ID {
	if id == 0 {
		return nil
	}
	return []ID{id}
}

func standIn(s *Spell) []ID {
	if s.ClientSpell == s.ID {
		return nil
	}
	return []ID{s.ClientSpell}
}

func leaders(c *Creature) []ID {
	ids := make([]ID, len(c.Links))
	for i, link := range c.Links {
		ids[i] = link.Leader
	}
	return ids
}

func graveyardZones(g *Graveyard) []ID {
	zones := make([]ID, len(g.Zones))
	for i, link := range g.Zones {
		zones[i] = link.Zone
	}
	return zones
}

func reputationIndex(f *Faction) []ID {
	if f.ReputationIndex < 0 {
		return nil
	}
	return []ID{ID(f.ReputationIndex)}
}
