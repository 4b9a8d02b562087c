package mangos

import (
	"math"

	"realmsmith/content"
)

// aiForm is what a dialect's numbers mean in EventAI.
type aiForm struct {
	events  map[uint32]aiEvent
	actions map[uint32]aiAction
	targets map[int32]string
	// These are bits of a rule's flags.
	pickOne, debugOnly uint32
}

// aiTables are what EventAI's actions refer to by number.
type aiTables struct {
	aiForm
	random  randomChoices
	lines   map[content.ID]content.SpokenLine
	summons map[content.ID]summonSpot
	report  *Report
}

type summonSpot struct {
	place    content.Place
	duration uint32
}

var speechStyles = map[uint32]string{0: "say", 1: "yell", 2: "emote", 3: "bossEmote", 4: "whisper", 5: "bossWhisper", 6: "zoneYell", 7: "emote"}

func spokenLine(r *record) content.SpokenLine {
	return content.SpokenLine{
		Text: r.text("content_default"), Style: word(&r.verdict, "type", speechStyles, r.uint("type")),
		Language: r.uint("language"), Sound: r.uint("sound"), Emote: r.uint("emote"),
	}
}

func (im *importer) creatureAI() {
	im.readRandomChoices()
	t := aiTables{aiForm: im.dialect.ai, random: im.randomChoices, report: &im.report}
	t.lines = amended(im.lines, scanLookup(im, "creature_ai_texts", "entry", spokenLine))
	t.summons = scanLookup(im, "creature_ai_summons", "id", func(r *record) summonSpot {
		// Despite its name, the last column is in milliseconds.
		return summonSpot{content.Place{Position: r.position("position_"), Orientation: r.float("orientation")}, r.uint("spawntimesecs")}
	})
	rules := numberedLists[content.AIRule]{}
	table, addActions := "creature_ai_scripts", t.addActions
	if im.owns("creature_ai_events") {
		lists := im.scriptedActions()
		table, addActions = "creature_ai_events", func(rule *content.AIRule, r *record) { t.addScriptedActions(rule, r, lists) }
	}
	im.scan(table, func(r *record) {
		r.refuseIf(r.int("creature_id") < 0, "it is for a single spawn")
		rule := t.rule(r)
		addActions(&rule, r)
		// CMaNGOS may give a percentage, which we take of the creature's own health.
		if c := find[content.Creature](im.rows, r.id("creature_id")); c != nil && rule.Event == "friendInjured" && r.ifAny("event_param5") != 0 {
			rule.MissingHealth = rule.MissingHealth * uint32(c.Health.Max) / 100
		}
		// MaNGOS Zero spells the condition out, where the others name one.
		if rule.Event == "emotedAt" && rule.Condition == 0 && r.flag("event_param2") {
			rule.Condition = r.imply(im.translateCondition(r, r.int("event_param2"), r.int("event_param3"), r.int("event_param4")))
		}
		rules.add(&r.verdict, r.ref("creature_id", content.KindCreature), r.uint("id"), rule)
	})
	for id := range rules {
		find[content.Creature](im.rows, id).AI = rules.list(id)
	}
}

func (t aiTables) rule(r *record) content.AIRule {
	const repeatable = 0x1
	flags := r.uint("event_flags")
	if flags&t.debugOnly != 0 {
		r.skip("it is for debugging")
	}
	rule := content.AIRule{
		Chance: min(r.uint("event_chance"), 100), SkipPhases: r.uint("event_inverse_phase_mask"),
		Repeats: flags&repeatable != 0, PickOne: flags&t.pickOne != 0,
	}
	event, known := t.events[r.uint("event_type")]
	if !known {
		r.skip("unknown event " + r.text("event_type"))
	}
	rule.Event = event.name
	for i, read := range event.parameters {
		read(&rule, r.int(nth("event_param#", i+1)))
	}
	rule.First, rule.Repeat = span(rule.First.Min, rule.First.Max), span(rule.Repeat.Min, rule.Repeat.Max)
	if rule.Event == "spawned" {
		narrowSpawned(&rule, r)
	}
	// With its spell or creature cleared, the rule would react to any.
	if rule.Spell != 0 {
		r.existing(content.KindSpell, rule.Spell)
	}
	if rule.Creature != 0 {
		r.existing(content.KindCreature, rule.Creature)
	}
	r.optional(kindCondition, rule.Condition)
	return rule
}

func narrowSpawned(rule *content.AIRule, r *record) {
	const onMap, inZone = 1, 2
	switch r.uint("event_param1") {
	case onMap:
		rule.Maps = []content.ID{r.id("event_param2")}
	case inZone:
		rule.Zone = r.id("event_param2")
	}
}

// An eventParameter puts one of a row's numbers where it belongs.
type eventParameter func(*content.AIRule, int32)

type aiEvent struct {
	name       string
	parameters []eventParameter
}

func event(name string, parameters ...eventParameter) aiEvent { return aiEvent{name, parameters} }

var aiEvents = map[uint32]aiEvent{
	0:  event("combatTimer", firstMin, firstMax, repeatMin, repeatMax),
	1:  event("idleTimer", firstMin, firstMax, repeatMin, repeatMax),
	2:  event("health", percentMax, percentMin, repeatMin, repeatMax),
	3:  event("mana", percentMax, percentMin, repeatMin, repeatMax),
	4:  event("aggro"),
	5:  event("kill", repeatMin, repeatMax),
	6:  event("death"),
	7:  event("evade"),
	8:  event("hitBySpell", eventSpell, schools, repeatMin, repeatMax),
	9:  event("victimInRange", distanceMin, distanceMax, repeatMin, repeatMax),
	10: event("sees", friendly, eventRadius, repeatMin, repeatMax),
	11: event("spawned"),
	12: event("victimHealth", percentMax, percentMin, repeatMin, repeatMax),
	13: event("victimCasting", repeatMin, repeatMax),
	14: event("friendInjured", missingHealth, eventRadius, repeatMin, repeatMax),
	15: event("friendControlled", unused, eventRadius, repeatMin, repeatMax),
	16: event("friendLacksAura", eventSpell, eventRadius, repeatMin, repeatMax),
	17: event("summoned", eventCreature, repeatMin, repeatMax),
	18: event("victimMana", percentMax, percentMin, repeatMin, repeatMax),
	19: event("questAccepted", eventQuest),
	20: event("questRewarded", eventQuest),
	21: event("reachedHome"),
	22: event("emotedAt", textEmote),
	23: event("hasAura", eventSpell, stacks, repeatMin, repeatMax),
	24: event("victimHasAura", eventSpell, stacks, repeatMin, repeatMax),
	25: event("summonDied", eventCreature, repeatMin, repeatMax),
	26: event("summonDespawned", eventCreature, repeatMin, repeatMax),
	27: event("lacksAura", eventSpell, stacks, repeatMin, repeatMax),
	28: event("victimLacksAura", eventSpell, stacks, repeatMin, repeatMax),
	29: event("timer", firstMin, firstMax, repeatMin, repeatMax),
	30: event("signal", signal, eventCreature),
	31: event("reachedPoint", pointX, pointY, pointZ, eventRadius),
	32: event("energy", percentMax, percentMin, repeatMin, repeatMax),
}

func unused(*content.AIRule, int32)             {}
func firstMin(r *content.AIRule, n int32)       { r.First.Min = n }
func firstMax(r *content.AIRule, n int32)       { r.First.Max = n }
func repeatMin(r *content.AIRule, n int32)      { r.Repeat.Min = n }
func repeatMax(r *content.AIRule, n int32)      { r.Repeat.Max = n }
func percentMin(r *content.AIRule, n int32)     { r.Percent.Min = n }
func percentMax(r *content.AIRule, n int32)     { r.Percent.Max = n }
func distanceMin(r *content.AIRule, n int32)    { r.Distance.Min = n }
func distanceMax(r *content.AIRule, n int32)    { r.Distance.Max = n }
func eventRadius(r *content.AIRule, n int32)    { r.Radius = float32(n) }
func friendly(r *content.AIRule, n int32)       { r.Friendly = n != 0 }
func missingHealth(r *content.AIRule, n int32)  { r.MissingHealth = uint32(n) }
func eventSpell(r *content.AIRule, n int32)     { r.Spell = content.ID(n) }
func schools(r *content.AIRule, n int32)        { r.Schools = uint32(n) & math.MaxInt8 }
func stacks(r *content.AIRule, n int32)         { r.Stacks = uint32(max(n, 1)) }
func eventCreature(r *content.AIRule, n int32)  { r.Creature = content.ID(n) }
func eventQuest(r *content.AIRule, n int32)     { r.Quest = content.ID(n) }
func textEmote(r *content.AIRule, n int32)      { r.Emote = uint32(n) }
func signal(r *content.AIRule, n int32)         { r.Signal = uint32(n) }
func pointX(r *content.AIRule, n int32)         { r.Position.X = float32(n) }
func pointY(r *content.AIRule, n int32)         { r.Position.Y = float32(n) }
func pointZ(r *content.AIRule, n int32)         { r.Position.Z = float32(n) }
func eventCondition(r *content.AIRule, n int32) { r.Condition = content.ID(n) }
func reaction(r *content.AIRule, n int32)       { r.Friendly = n == notHostile }

const notHostile = 2
