package mangos

import (
	"fmt"

	"realmsmith/content"
)

type conditionType func(conditionValues) condition

func (im *importer) translateCondition(r *record, kind, first, second int32) content.Condition {
	translate, known := im.dialect.conditions[kind]
	if !known {
		r.skip(fmt.Sprintf("unknown condition %d", kind))
		return content.Condition{}
	}
	return translate(conditionValues{&r.verdict, content.ID(first), second})
}

// withOpposites adds the types that are another type's opposite.
func withOpposites(opposites map[int32]int32, types map[int32]conditionType) map[int32]conditionType {
	for kind, opposite := range opposites {
		types[kind] = func(v conditionValues) condition {
			c := types[opposite](v)
			c.Not = true
			return c
		}
	}
	return types
}

// conditionValues are the two numbers of a condition, of which the first is mostly its subject.
type conditionValues struct {
	*verdict
	id     content.ID
	second int32
}

type (
	condition = content.Condition
	ids       = []content.ID
)

var conditionTypes = withOpposites(map[int32]int32{11: 1, 16: 2, 24: 23, 25: 12, 27: 26}, map[int32]conditionType{
	-3: func(v conditionValues) condition { return condition{Test: "all", Not: true, Of: ids{v.id}} },
	-2: func(v conditionValues) condition { return condition{Test: "any", Of: ids{v.id, content.ID(v.second)}} },
	-1: func(v conditionValues) condition { return condition{Test: "all", Of: ids{v.id, content.ID(v.second)}} },
	0:  func(conditionValues) condition { return condition{Test: "all"} },
	1:  func(v conditionValues) condition { return condition{Test: "hasAura", Spells: ids{v.id}} },
	2: func(v conditionValues) condition {
		return condition{Test: "hasItem", Item: v.id, Count: uint32(v.second)}
	},
	3: func(v conditionValues) condition { return condition{Test: "wearsItem", Item: v.id} },
	4: func(v conditionValues) condition { return condition{Test: "inArea", Area: v.id, Not: v.second != 0} },
	5: func(v conditionValues) condition {
		return condition{Test: "reputation", Faction: v.id, Min: v.second, Max: blankCondition.Max}
	},
	6: conditionValues.team,
	7: func(v conditionValues) condition {
		return condition{Test: "skill", Skill: v.id, Min: max(v.second, 1), Max: blankCondition.Max}
	},
	8: func(v conditionValues) condition { return condition{Test: "questRewarded", Quest: v.id} },
	9: func(v conditionValues) condition {
		return condition{Test: word(v.verdict, "quest state", questStates, v.second), Quest: v.id}
	},
	10: conditionValues.commission,
	12: func(v conditionValues) condition { return condition{Test: "calendarEvent", Events: ids{v.id}} },
	13: conditionValues.areaFlags,
	14: func(v conditionValues) condition {
		return condition{Test: "raceAndClass", Races: uint32(v.id), Classes: uint32(v.second)}
	},
	15: func(v conditionValues) condition { return v.compared("level") },
	17: func(v conditionValues) condition {
		return condition{Test: "knowsSpell", Spells: ids{v.id}, Not: v.second != 0}
	},
	18: func(v conditionValues) condition { return condition{Test: "instance", Question: uint32(v.id)} },
	19: func(v conditionValues) condition { return condition{Test: "questAvailable", Quest: v.id} },
	22: func(v conditionValues) condition { return condition{Test: "questBegun", Not: true, Quest: v.id} },
	23: func(v conditionValues) condition {
		return condition{Test: "hasItem", Item: v.id, Count: uint32(v.second), InBank: true}
	},
	26: conditionValues.holiday,
	28: conditionValues.learnable,
	29: func(v conditionValues) condition {
		return condition{Test: "skill", Skill: v.id, Min: min(v.second-1, 1), Max: v.second - 1}
	},
	30: func(v conditionValues) condition { return condition{Test: "reputation", Faction: v.id, Max: v.second} },
	32: func(v conditionValues) condition {
		return condition{Test: "hasAura", OfSource: true, Spells: ids{v.id}}
	},
	33: conditionValues.lastWaypoint,
	35: func(v conditionValues) condition { return condition{Test: "gender", Gender: uint32(v.id)} },
	36: conditionValues.deadOrAway,
	37: func(v conditionValues) condition {
		return condition{Test: "creatureNear", Creature: v.id, Radius: float32(v.second)}
	},
	38: func(v conditionValues) condition {
		return condition{Test: "gameObjectNear", OfSource: true, GameObject: v.id, Radius: float32(v.second)}
	},
	39: func(v conditionValues) condition { return v.compared("honorRank") },
})

var questStates = map[int32]string{0: "questTaken", 1: "questActive", 2: "questComplete"}

const exactly, atLeast, atMost = 0, 1, 2

func (v conditionValues) compared(test string) condition {
	c := condition{Test: test, Min: int32(v.id), Max: int32(v.id)}
	switch v.second {
	case exactly:
	case atLeast:
		c.Max = blankCondition.Max
	case atMost:
		c.Min = 0
	default:
		v.skip("unknown comparison")
	}
	return c
}

func (v conditionValues) lastWaypoint() condition {
	c := v.compared("lastWaypoint")
	c.OfSource = true
	if v.second == atMost {
		c.Max-- // Here it means "before".
	}
	return c
}

func (v conditionValues) team() condition {
	team := word(v.verdict, "team", teamsByFaction, uint32(v.id))
	if team == "any" {
		v.skip("it names no team")
	}
	return condition{Test: "team", Team: team}
}

// commission is the database's test for any aura of one faction's tokens, which it knows by their look.
func (v conditionValues) commission() condition {
	const visual, abilityOrWhileMounted = 3580, 0x1000010
	c := condition{Test: "hasAura"}
	for _, spell := range all[content.Spell](v.rows) {
		if spell.Visual == visual && spell.Attributes[0]&abilityOrWhileMounted != 0 {
			c.Spells = append(c.Spells, spell.ID)
		}
	}
	return c
}

func (v conditionValues) holiday() condition {
	c := condition{Test: "calendarEvent"}
	for _, event := range all[content.CalendarEvent](v.rows) {
		if event.Holiday == uint32(v.id) {
			c.Events = append(c.Events, event.ID)
		}
	}
	return c
}

func (v conditionValues) areaFlags() condition {
	c := condition{Test: "all"}
	if v.id != 0 {
		c.Of = append(c.Of, v.imply(condition{Test: "areaFlags", Flags: uint32(v.id)}))
	}
	if v.second != 0 {
		c.Of = append(c.Of, v.imply(condition{Test: "areaFlags", Not: true, Flags: uint32(v.second)}))
	}
	return c
}

func (v conditionValues) learnable() condition {
	c := condition{Test: "canLearn", Spells: ids{v.id}}
	if v.second == 0 {
		return c
	}
	lacksRecipe := condition{Test: "hasItem", Not: true, Item: content.ID(v.second), InBank: true}
	return condition{Test: "all", Of: ids{v.imply(c), v.imply(lacksRecipe)}}
}

func (v conditionValues) deadOrAway() condition {
	const source = 3
	if v.id == source {
		return condition{Test: "deadOrAway", OfSource: true}
	}
	tests := map[content.ID]string{0: "deadOrAway", 1: "partyDeadOrAway", 2: "allDeadOrAway"}
	return condition{Test: word(v.verdict, "party", tests, v.id), Radius: float32(v.second)}
}
