package mangos

import (
	"math"

	"realmsmith/content"
)

// actionDraft is an action whose parameters are being read.
type actionDraft struct {
	content.AIAction
	tables aiTables
	row    *verdict
}

func (t aiTables) addActions(rule *content.AIRule, r *record) {
	rule.Actions = slots(3, func(n int) (content.AIAction, bool) { return t.action(r, n) })
	r.refuseIf(rule.Actions == nil && r.flag("action1_type"), "unknown action "+r.text("action1_type"))
}

// action translates one of a row's three actions, if it is in use.
func (t aiTables) action(r *record, n int) (content.AIAction, bool) {
	column := nth("action#_", n)
	if !r.flag(column + "type") {
		return content.AIAction{}, false
	}
	form, known := t.actions[r.uint(column+"type")]
	if !known {
		t.report.simplify("EventAI actions of the unknown type " + r.text(column+"type") + " are left out")
		return content.AIAction{}, false
	}
	draft := actionDraft{content.AIAction{Type: form.name, Target: "self", Chance: 100, Movement: "idle", Until: "ever"}, t, &r.verdict}
	for i, read := range form.parameters {
		read(&draft, r.int(nth(column+"param#", i+1)))
	}
	return draft.AIAction, true
}

// An actionParameter puts one of an action's three numbers where it belongs.
type actionParameter func(*actionDraft, int32)

type aiAction struct {
	name       string
	parameters []actionParameter
}

func action(name string, parameters ...actionParameter) aiAction { return aiAction{name, parameters} }

var aiActions = map[uint32]aiAction{
	1:  action("speak", line, line, line),
	2:  action("setFaction", faction, until),
	3:  action("morph", actionCreature, display),
	4:  action("sound", choice),
	5:  action("emote", choice),
	9:  action("sound", choice, choice, choice),
	10: action("emote", choice, choice, choice),
	11: action("cast", actionSpell, target, castFlags),
	12: action("summon", actionCreature, target, lasts),
	13: action("scaleThreat", actionAmount, target),
	14: action("scaleAllThreat", actionAmount),
	15: action("questEvent", actionQuest, target),
	16: action("castCredit", actionCreature, actionSpell, target),
	17: action("setField", slot, actionAmount, target),
	18: action("addFlags", actionAmount, target),
	19: action("removeFlags", actionAmount, target),
	20: action("autoAttack", on),
	21: action("combatMovement", on, melee),
	22: action("setPhase", choice),
	23: action("shiftPhase", actionAmount),
	24: action("evade"),
	25: action("flee"),
	26: action("partyQuestEvent", actionQuest),
	27: action("castCreditAll", actionCreature, actionSpell),
	28: action("removeAura", target, actionSpell),
	29: action("keepDistance", actionRadius, degrees),
	30: action("setPhase", choice, choice, choice),
	31: action("setPhase", choice, choicesUpTo),
	32: action("summon", actionCreature, target, spot),
	33: action("killCredit", actionCreature, target),
	34: action("setInstanceValue", slot, actionAmount),
	35: action("setInstanceUnit", slot, target),
	36: action("transform", actionCreature),
	37: action("die"),
	38: action("pullZone"),
	39: action("callForHelp", actionRadius),
	40: action("setSheath", actionAmount),
	41: action("despawn", lasts),
	42: action("setHealthFloor", actionAmount, isPercent),
	43: action("mount", actionCreature, display),
	44: action("speak", chance, line, line),
	45: action("sendSignal", actionAmount, actionRadius),
	46: action("autoSignals", actionAmount),
	47: action("setStandState", actionAmount),
	48: action("setMovement", movement, actionRadius),
	49: action("summon", actionCreature, target, uniqueSpot),
}

var (
	aiTargets = map[int32]string{
		0: "self", 1: "victim", 2: "secondThreat", 3: "lastThreat", 4: "random", 5: "randomNotVictim",
		6: "invoker", 7: "invokerOwner", 8: "randomPlayer", 9: "randomPlayerNotVictim", 10: "sender",
	}
	aiMovements = map[int32]string{0: "idle", wandering: "wander", patrolling: "waypoints"}
)

func ignored(*actionDraft, int32)            {}
func target(a *actionDraft, n int32)         { a.Target = word(a.row, "target", a.tables.targets, n) }
func movement(a *actionDraft, n int32)       { a.Movement = word(a.row, "movement", aiMovements, n) }
func actionSpell(a *actionDraft, n int32)    { a.Spell = content.ID(n) }
func actionCreature(a *actionDraft, n int32) { a.Creature = content.ID(n) }
func actionQuest(a *actionDraft, n int32)    { a.Quest = content.ID(n) }
func actionAmount(a *actionDraft, n int32)   { a.Amount = n }
func actionRadius(a *actionDraft, n int32)   { a.Radius = float32(n) }
func faction(a *actionDraft, n int32)        { a.Faction = content.ID(n) }
func display(a *actionDraft, n int32)        { a.Display = content.ID(n) }
func choice(a *actionDraft, n int32)         { a.Choices = append(a.Choices, n) }
func chance(a *actionDraft, n int32)         { a.Chance = min(uint32(n), 100) }
func lasts(a *actionDraft, n int32)          { a.Duration = uint32(n) }
func slot(a *actionDraft, n int32)           { a.Slot = uint32(n) }
func on(a *actionDraft, n int32)             { a.On = n != 0 }
func melee(a *actionDraft, n int32)          { a.Melee = n != 0 }
func isPercent(a *actionDraft, n int32)      { a.Percent = n != 0 }
func degrees(a *actionDraft, n int32)        { a.Angle = float32(n) * math.Pi / 180 }

func castFlags(a *actionDraft, flags int32) {
	a.Options = castOptions(uint32(flags))
	a.Options.TargetCasts = flags&0x10 != 0
}

// choicesUpTo adds the phases after the first choice, up to and including last.
func choicesUpTo(a *actionDraft, last int32) { a.Choices = phases(a.Choices[0], last) }

func phases(first, last int32) []int32 {
	const lastPhase = 31
	list := []int32{first}
	for phase := max(first, 0) + 1; phase <= min(last, lastPhase); phase++ {
		list = append(list, phase)
	}
	return list
}

func until(a *actionDraft, flags int32) { a.Until = factionLasts(uint32(flags)) }

func factionLasts(flags uint32) string {
	switch {
	case flags&0x2 != 0:
		return "fightEnds"
	case flags&0x4 != 0:
		return "home"
	case flags&0x1 != 0:
		return "respawn"
	default:
		return "ever"
	}
}

func line(a *actionDraft, id int32) {
	if spoken, known := a.tables.lines[content.ID(id)]; known {
		a.Lines = append(a.Lines, spoken)
	} else if id != 0 {
		a.tables.report.clear("creature.ai.actions.lines")
	}
}

func spot(a *actionDraft, id int32) {
	where, known := a.tables.summons[content.ID(id)]
	if !known {
		a.row.skip("no such place to summon at")
	}
	a.At, a.Duration = []content.Place{where.place}, where.duration
}

func uniqueSpot(a *actionDraft, id int32) {
	spot(a, id)
	a.Unique = true
}
