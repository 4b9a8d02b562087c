package mangos

import (
	"slices"

	"realmsmith/content"
)

var vmangosCommands = amended(scriptCommands, map[uint32]scriptCommand{
	0:  {"speak", (*stepDraft).speakInStyle},
	1:  {"emote", func(s *stepDraft) { s.Emotes = convert[uint32](s.longs()) }},
	3:  {"moveTo", (*stepDraft).moveByCoordinates},
	4:  {"changeFlags", func(s *stepDraft) { s.changeFlags(s.flagField(), s.second, vmangosFlagChanges, s.uint("datalong3")) }},
	10: {"summon", func(s *stepDraft) { s.summon(); s.On = s.extra(1)&1 != 0 }},
	15: {"cast", func(s *stepDraft) { s.castOne(castOptions(s.second).Triggered) }},
	16: {"sound", func(s *stepDraft) { s.second = translateBits(s.second, map[uint32]uint32{1: 1, 2: 2, 4: 8}); s.sound() }},
	19: {"equip", (*stepDraft).equip},
	20: {"setMovement", func(s *stepDraft) {
		s.setMovement()
		s.Radius, s.Relative = s.float("x"), s.first == wandering && s.second != 0
	}},
	23: {"morph", (*stepDraft).flaggedModel},
	24: {"mount", (*stepDraft).flaggedModel},
	27: {"transform", (*stepDraft).transform},
	31: {"stop", func(s *stepDraft) { s.variant = s.flag("datalong3"); s.stopByCreature() }},
	32: {"stop", func(s *stepDraft) { s.variant = s.flag("datalong3"); s.stopByCondition() }},
	35: {"faceTarget", (*stepDraft).turnTo},
	39: {"runScript", (*stepDraft).startGeneric},
	41: {"hideObject", nil},
	60: {"setMovement", (*stepDraft).startWaypoints},
	71: {"respawn", nil},
	74: {"cast", func(s *stepDraft) { s.Target = s.Actor; s.castOne(true) }},
	77: {"setFlying", (*stepDraft).turnOn},
	81: {"hideObject", func(s *stepDraft) { s.object(0) }},
	87: {"resetObject", nil},
}, 5, 29, 34, 36, 37, 38, 40, 42, 43, 44, 59)

var vmangosFlagChanges = map[uint32]string{0: "toggle", 1: "add", 2: "remove"}

// The bits of a step's data_flags.
const swapsFirst, swapsLast, actsOnSelf = 0x1, 0x2, 0x4

// The ways of finding a target that scripts have besides those of EventAI.
const (
	givenTarget, ownerOrSelf                     = 0, 6
	nearestCreature, creatureByGUID, anyCreature = 8, 9, 26
	nearestObject, objectByGUID, anyObject       = 11, 12, 27
)

// targetType also reads the older form, which numbers only the ways from nearestCreature on.
func (r *record) targetType() int32 {
	switch {
	case r.has("target_type"):
		return r.int("target_type")
	case r.flag("buddy_id"):
		return nearestCreature + r.int("buddy_type")
	default:
		return givenTarget
	}
}

func (s *stepDraft) vmangosParties(flags uint32) {
	s.variant = false
	if flags&swapsFirst != 0 {
		s.Actor, s.Target = s.Target, s.Actor
	}
	switch s.targetType() {
	case givenTarget:
	case ownerOrSelf:
		s.Target = s.Actor
	case nearestCreature, anyCreature:
		s.Target, s.Buddy.Creature, s.Buddy.Radius = "buddy", s.ref("target_param1", content.KindCreature), s.float("target_param2")
	case nearestObject, anyObject:
		s.Target, s.Buddy.GameObject, s.Buddy.Radius = "buddy", s.ref("target_param1", content.KindGameObject), s.float("target_param2")
	case creatureByGUID:
		s.Target, s.Buddy.Spawn = "buddy", s.ref("target_param1", content.KindSpawn)
	case objectByGUID:
		s.Target, s.Buddy.Spawn = "buddy", s.existing(content.KindSpawn, gameObjectSpawnOffset+s.id("target_param1"))
	default:
		word(&s.verdict, "target", nil, s.targetType())
	}
	if flags&swapsLast != 0 {
		s.Actor, s.Target = s.Target, s.Actor
	}
	if flags&actsOnSelf != 0 {
		s.Target = s.Actor
	}
}

var longColumns = []string{"datalong", "datalong2", "datalong3", "datalong4"}

// longs are the first main parameter, and the others that are in use.
func (s *stepDraft) longs() []content.ID {
	return slots(len(longColumns), func(n int) (content.ID, bool) { return s.id(longColumns[n-1]), n == 1 || s.flag(longColumns[n-1]) })
}

func (s *stepDraft) speakInStyle() {
	s.speak()
	for i := range s.Lines {
		if s.first != 0 {
			s.Lines[i].Style = word(&s.verdict, "type", speechStyles, uint32(s.first))
		}
	}
}

func (s *stepDraft) moveByCoordinates() {
	const absolute, fromTarget, random = 0, 2, 3
	switch s.first {
	case absolute:
		s.place()
		s.Orientation = max(s.Orientation, 0)
	case random:
		s.Position = s.position("")
	case fromTarget:
		s.Command, s.Distance = "moveNear", s.floatSpan("x", "x")
	default:
		s.skip("its place is relative to its target")
	}
}

func (s *stepDraft) castOne(triggered bool) {
	s.Spells, s.Triggered = ids{s.existing(content.KindSpell, s.first)}, triggered
}

func (s *stepDraft) flaggedModel() {
	s.variant = s.second != 0
	s.model()
}

func (s *stepDraft) turnTo() {
	if s.first != 0 {
		s.Command, s.Orientation = "turn", s.float("o")
	}
}

func (s *stepDraft) startWaypoints() {
	const special = 3
	s.Movement = "waypoints"
	s.refuseIf(s.first == special || s.extra(1) != 0 || s.extra(2) != 0, otherPath)
}

func (s *stepDraft) startGeneric() {
	s.Scripts = slots(len(longColumns), func(n int) (content.ScriptChoice, bool) {
		id := s.id(longColumns[n-1])
		return content.ScriptChoice{Script: relayScripts.id(id), Chance: float32(min(s.extra(n), 100))}, id != 0
	})
}

// actionCommands are the commands that EventAI has actions for, which know of phases and of threat as scripts do not.
var actionCommands = map[uint32]func(s *stepDraft, a *content.AIAction){
	0:  func(s *stepDraft, a *content.AIAction) { s.speakInStyle(); a.Type, a.Lines = "speak", s.Lines },
	1:  func(s *stepDraft, a *content.AIAction) { a.Type, a.Choices = "emote", convert[int32](s.longs()) },
	10: summonAction,
	14: func(s *stepDraft, a *content.AIAction) {
		a.Type, a.Spell = "removeAura", s.existing(content.KindSpell, s.first)
	},
	15: func(s *stepDraft, a *content.AIAction) {
		a.Type, a.Spell, a.Options = "cast", s.existing(content.KindSpell, s.first), spellListOptions(s.second)
	},
	18: func(s *stepDraft, a *content.AIAction) { a.Type, a.Duration = "despawn", uint32(s.first) },
	29: threatAction,
	33: func(_ *stepDraft, a *content.AIAction) { a.Type = "evade" },
	37: func(s *stepDraft, a *content.AIAction) {
		a.Type, a.Slot, a.Amount = "setInstanceValue", uint32(s.first), int32(s.second)
		s.refuseIf(s.flag("datalong3"), "it counts an instance's value up or down")
	},
	42: func(s *stepDraft, a *content.AIAction) { a.Type, a.On = "autoAttack", s.first != 0 },
	43: func(s *stepDraft, a *content.AIAction) { a.Type, a.On = "combatMovement", s.first != 0 },
	44: phaseAction,
	45: func(s *stepDraft, a *content.AIAction) { a.Type, a.Choices = "setPhase", convert[int32](s.longs()) },
	46: func(s *stepDraft, a *content.AIAction) {
		a.Type, a.Choices = "setPhase", phases(int32(s.first), int32(s.second))
	},
	47: func(_ *stepDraft, a *content.AIAction) { a.Type = "flee" },
	49: func(_ *stepDraft, a *content.AIAction) { a.Type = "pullZone" },
	50: func(s *stepDraft, a *content.AIAction) { a.Type, a.Radius = "callForHelp", s.float("x") },
	51: func(s *stepDraft, a *content.AIAction) { a.Type, a.Amount = "setSheath", int32(s.first) },
	52: func(s *stepDraft, a *content.AIAction) {
		a.Type, a.Amount, a.Percent = "setHealthFloor", int32(s.first), s.second != 0
	},
}

func summonAction(s *stepDraft, a *content.AIAction) {
	const unique = 0x4 | 0x8
	s.summon()
	a.Type, a.Creature, a.Duration, a.Unique = "summon", s.Creature, s.Duration, s.extra(1)&unique != 0
	if s.Position != (content.Position{}) {
		a.At = []content.Place{{Position: s.Position, Orientation: s.Orientation}}
	}
	if attacks := s.im.dialect.ai.targets[int32(s.extra(3))]; attacks != "" {
		a.Target = attacks
	}
}

func threatAction(s *stepDraft, a *content.AIAction) {
	const everybody = 6
	a.Type, a.Amount = "scaleAllThreat", s.int("x")
	if s.first < everybody {
		a.Type, a.Target = "scaleThreat", s.im.dialect.ai.targets[int32(s.first)]
	}
}

func phaseAction(s *stepDraft, a *content.AIAction) {
	const up, down = 1, 2
	switch n := int32(s.first); s.second {
	case up:
		a.Type, a.Amount = "shiftPhase", n
	case down:
		a.Type, a.Amount = "shiftPhase", -n
	default:
		a.Type, a.Choices = "setPhase", []int32{n}
	}
}

// scriptedActions reads the scripts that stand in for a rule's actions. The commands that no action can do become a
// script of ours, which one action starts.
func (im *importer) scriptedActions() map[content.ID][]content.AIAction {
	lists := map[content.ID][]content.AIAction{}
	im.scan("creature_ai_scripts", func(r *record) {
		id, action := r.id("id"), withDefaults[content.AIAction]()
		translate, target := actionCommands[r.uint("command")], im.dialect.ai.targets[r.targetType()]
		flags := r.uint("data_flags")
		if flags&actsOnSelf != 0 {
			target = "self"
		}
		if translate != nil && target != "" && flags&(swapsFirst|swapsLast) == 0 && !r.flag("condition_id") && !r.flag("delay") {
			translate(im.newStep(r), &action)
			if action.Type == "cast" {
				action.Target = target
			}
		} else {
			begun := im.script(aiScripts, id) != 0
			if im.addStep(r, aiScripts); begun {
				return
			}
			action.Type, action.Target, action.Scripts = "runScript", "invoker", []content.ScriptChoice{{Script: aiScripts.id(id), Chance: 100}}
		}
		if r.ok() {
			lists[id] = append(lists[id], action)
		}
	})
	return lists
}

// eventsWithoutInvoker give their scripts the creature's victim as their target.
var eventsWithoutInvoker = []string{
	"combatTimer", "health", "mana", "victimInRange", "victimHealth", "victimCasting", "victimMana",
	"hasAura", "lacksAura", "victimHasAura", "victimLacksAura",
}

func (t aiTables) addScriptedActions(rule *content.AIRule, r *record, lists map[content.ID][]content.AIAction) {
	for _, id := range r.ids("action#_script", 3) {
		actions := lists[id]
		if rule.PickOne && len(actions) > 1 {
			actions = actions[:1]
			t.report.simplify("scripts that EventAI picks at random keep only their first action")
		}
		rule.Actions = append(rule.Actions, actions...)
	}
	for i, action := range rule.Actions {
		if action.Target == "invoker" && slices.Contains(eventsWithoutInvoker, rule.Event) {
			rule.Actions[i].Target = "victim"
		}
	}
	rule.Condition = r.condition()
	r.refuseIf(len(rule.Actions) == 0, "none of its actions could be imported")
}
