package content

// Condition is a test of a player, or of the world around them. Each test uses only the fields that name it.
type Condition struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// questBegun holds of a quest that is in the log or rewarded, and questTaken of one in the log, where it
	// is either questActive or questComplete. canLearn holds of whoever lacks the spell and has the skill for it.
	Test string `json:"test" oneof:"all,any,never,hasAura,knowsSpell,canLearn,hasItem,wearsItem,questAvailable,questBegun,questTaken,questActive,questComplete,questRewarded,level,skill,reputation,honorRank,team,raceAndClass,gender,inArea,areaFlags,calendarEvent,creatureNear,gameObjectNear,lastWaypoint,deadOrAway,partyDeadOrAway,allDeadOrAway,instance" is:"required"`
	// Reverses the result.
	Not bool `json:"not"`
	// all, any: the conditions that it combines. With none, all holds.
	Of []ID `json:"of" ref:"condition"`
	// Tests the other party in place of the player: whoever is spoken to or looted, or a script's actor.
	OfSource bool `json:"ofSource"`
	// hasAura, knowsSpell, canLearn: any of these.
	Spells []ID `json:"spells" ref:"spell"`
	// hasItem, wearsItem.
	Item ID `json:"item" ref:"item"`
	// hasItem: at least so many.
	Count uint32 `json:"count" default:"1"`
	// hasItem: those in the bank count too.
	InBank bool `json:"inBank"`
	// The quest tests.
	Quest ID `json:"quest" ref:"quest"`
	// The least that passes for level, honorRank, skill (0 if it is not known), reputation (the rank, from
	// 0 hated to 7 exalted) and lastWaypoint (counted from 1).
	Min int32 `json:"min"`
	// The most that passes.
	Max int32 `json:"max" default:"65535"`
	// skill.
	Skill ID `json:"skill" ref:"skill"`
	// reputation.
	Faction ID `json:"faction" ref:"faction"`
	// team.
	Team string `json:"team" oneof:"alliance,horde" default:"alliance"`
	// Bit n-1 lets race n pass raceAndClass; 0 lets all.
	Races uint32 `json:"races" names:"raceMask"`
	// Bit n-1 lets class n pass raceAndClass; 0 lets all.
	Classes uint32 `json:"classes" names:"classMask"`
	// gender.
	Gender uint32 `json:"gender" names:"gender"`
	// inArea: a zone or a part of one.
	Area ID `json:"area" ref:"area"`
	// areaFlags: the area has any of these.
	Flags uint32 `json:"flags"`
	// calendarEvent: any of these is under way.
	Events []ID `json:"events" ref:"calendar_event"`
	// creatureNear: one of these is alive within the radius.
	Creature ID `json:"creature" ref:"creature"`
	// gameObjectNear.
	GameObject ID `json:"gameObject" ref:"game_object"`
	// The near tests: how far they look. The away tests: how far from the other party is away; 0 is never.
	Radius float32 `json:"radius"`
	// instance: the number of the question that the instance's own code answers.
	Question uint32 `json:"question"`
}

// LacksSubject returns the key of a field that the test cannot do without and that is empty, or "".
func (c *Condition) LacksSubject() string {
	key, given := "", true
	switch c.Test {
	case "hasAura", "knowsSpell", "canLearn":
		key, given = "spells", len(c.Spells) > 0
	case "hasItem", "wearsItem":
		key, given = "item", c.Item != 0
	case "questAvailable", "questBegun", "questTaken", "questActive", "questComplete", "questRewarded":
		key, given = "quest", c.Quest != 0
	case "skill":
		key, given = "skill", c.Skill != 0
	case "reputation":
		key, given = "faction", c.Faction != 0
	case "inArea":
		key, given = "area", c.Area != 0
	case "calendarEvent":
		key, given = "events", len(c.Events) > 0
	case "creatureNear":
		key, given = "creature", c.Creature != 0
	case "gameObjectNear":
		key, given = "game_object", c.GameObject != 0
	}
	if given {
		return ""
	}
	return key
}
