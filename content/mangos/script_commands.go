package mangos

import (
	"cmp"
	"math"

	"realmsmith/content"
)

// scriptCommand has our name for a command, and what reads its parameters. That may choose a closer name.
type scriptCommand struct {
	name string
	read func(*stepDraft)
}

var scriptCommands = map[uint32]scriptCommand{
	0:  {"speak", (*stepDraft).speak},
	1:  {"emote", (*stepDraft).emote},
	2:  {"setField", func(s *stepDraft) { s.Slot, s.Amount = uint32(s.first), int32(s.second) }},
	3:  {"moveTo", (*stepDraft).moveTo},
	4:  {"changeFlags", func(s *stepDraft) { s.Flags = content.FlagChange{Of: s.flagField(), Add: s.second} }},
	5:  {"changeFlags", func(s *stepDraft) { s.Flags = content.FlagChange{Of: s.flagField(), Remove: s.second} }},
	6:  {"teleport", (*stepDraft).teleport},
	7:  {"questEvent", func(s *stepDraft) { s.Quest, s.Radius = s.existing(content.KindQuest, s.first), float32(s.second) }},
	8:  {"killCredit", func(s *stepDraft) { s.Creature, s.Party = s.optional(content.KindCreature, s.first), s.second != 0 }},
	9:  {"showObject", func(s *stepDraft) { s.object(5000) }},
	10: {"summon", (*stepDraft).summon},
	11: {"openDoor", func(s *stepDraft) { s.object(15_000) }},
	12: {"closeDoor", func(s *stepDraft) { s.object(15_000) }},
	13: {"useObject", nil},
	14: {"removeAura", func(s *stepDraft) { s.Spells = ids{s.existing(content.KindSpell, s.first)} }},
	15: {"cast", (*stepDraft).cast},
	16: {"sound", (*stepDraft).sound},
	17: {"giveItem", func(s *stepDraft) { s.Item, s.Amount = s.existing(content.KindItem, s.first), max(int32(s.second), 1) }},
	18: {"despawn", func(s *stepDraft) { s.Duration = uint32(s.first) }},
	20: {"setMovement", (*stepDraft).setMovement},
	21: {"keepAwake", (*stepDraft).turnOn},
	22: {"setFaction", (*stepDraft).setFaction},
	23: {"morph", (*stepDraft).model},
	24: {"mount", (*stepDraft).model},
	25: {"setRun", (*stepDraft).turnOn},
	26: {"attack", nil},
	27: {"changeLock", (*stepDraft).changeLock},
	28: {"setStandState", func(s *stepDraft) { s.Amount = int32(s.first) }},
	29: {"changeFlags", (*stepDraft).changeServices},
	30: {"fly", func(s *stepDraft) { s.Path = s.existing(content.KindOf[content.FlightPath](), s.first) }},
	31: {"stop", (*stepDraft).stopByCreature},
	32: {"pauseWaypoints", (*stepDraft).turnOn},
	34: {"stop", (*stepDraft).stopByCondition},
	35: {"sendSignal", func(s *stepDraft) { s.Amount, s.Radius = int32(s.first), float32(s.second) }},
	36: {"faceTarget", nil},
	37: {"moveNear", (*stepDraft).moveNear},
	38: {"sendLetter", (*stepDraft).sendLetter},
	39: {"transform", (*stepDraft).transform},
	40: {"hideObject", func(s *stepDraft) { s.object(0) }},
	41: {"respawn", (*stepDraft).targetActs},
	42: {"equip", (*stepDraft).equip},
	43: {"resetObject", (*stepDraft).targetActs},
	44: {"transform", (*stepDraft).transform},
	59: {"setFlying", (*stepDraft).turnOn},
}

// extras are the further parameters that are in use.
func (s *stepDraft) extras() []content.ID {
	return slots(4, func(n int) (content.ID, bool) {
		id := s.extra(n)
		return id, id != 0
	})
}

func (s *stepDraft) extra(n int) content.ID {
	if n == 1 {
		return s.id("dataint")
	}
	return s.id(nth("dataint#", n))
}

func (s *stepDraft) turnOn()     { s.On = s.first != 0 }
func (s *stepDraft) targetActs() { s.Actor = s.Target }
func (s *stepDraft) transform()  { s.Creature = s.existing(content.KindCreature, s.first) }
func (s *stepDraft) place()      { s.Position, s.Orientation = s.position(""), s.float("o") }

func (s *stepDraft) speak() { s.say(s.extras()) }

func (s *stepDraft) say(texts []content.ID) {
	if s.Lines = s.im.spoken(texts); len(s.Lines) == 0 {
		s.skip("no such text")
	}
}

func (s *stepDraft) emote() {
	for _, emote := range append(ids{s.first}, s.extras()...) {
		s.Emotes = append(s.Emotes, uint32(emote))
	}
}

func (s *stepDraft) cast() {
	s.Spells, s.Triggered = append(ids{s.existing(content.KindSpell, s.first)}, s.extras()...), s.variant
}

func (s *stepDraft) moveTo() {
	switch s.place(); {
	case s.Position == content.Position{}:
		s.Command = "turn"
	case s.variant:
		s.Command = "jumpTo"
	default:
		s.Speed = float32(s.second) / 100
	}
}

func (s *stepDraft) moveNear() {
	s.Distance = content.FloatRange{Min: float32(min(s.second, uint32(s.first))), Max: float32(s.first)}
	s.Orientation, s.Relative = s.float("o"), s.variant
}

func (s *stepDraft) teleport() {
	s.place()
	s.Map = s.existing(content.KindMap, s.first)
}

func (s *stepDraft) summon() {
	s.place()
	s.Creature, s.Duration, s.On = s.existing(content.KindCreature, s.first), s.second, s.extra(1) != 0
}

func (s *stepDraft) object(shortest int32) {
	if s.first != 0 {
		s.Spawn = s.existing(content.KindSpawn, gameObjectSpawnOffset+s.first)
	}
	s.Duration = uint32(max(s.seconds("datalong2"), shortest))
}

func (s *stepDraft) sound() {
	const toPlayer, positional, toMap, toZone = 1, 2, 4, 8
	s.Sound = uint32(s.first)
	switch {
	case s.variant:
		s.Playback = "music"
	case s.second&positional != 0:
		s.Playback = "positional"
	case s.second&toZone != 0:
		s.Audience = "zone"
	case s.second&toMap != 0:
		s.Audience = "map"
	}
	if s.second&toPlayer != 0 && s.Audience == "near" {
		s.Audience = "player"
	}
}

func (s *stepDraft) setMovement() {
	s.Movement, s.Radius, s.Relative = word(&s.verdict, "movement", aiMovements, int32(s.first)), float32(s.second), s.variant
}

// liftedUnitFlags has the unit flag that each bit of a change of faction takes away.
var liftedUnitFlags = map[uint32]uint32{0x8: 0x2, 0x10: 0x100, 0x20: 0x200, 0x40: 0x20000, 0x80: 0x2000000}

func (s *stepDraft) setFaction() {
	s.Faction, s.Until = s.optional(content.KindOf[content.FactionTemplate](), s.first), factionLasts(s.second)
	s.Flags = content.FlagChange{Of: "unit", Remove: translateBits(s.second, liftedUnitFlags)}
}

func (s *stepDraft) model() {
	if s.variant {
		s.Display = s.first
	} else {
		s.Creature = s.optional(content.KindCreature, s.first)
	}
}

// flagField names the flags that an update field holds.
func (s *stepDraft) flagField() string {
	return word(&s.verdict, "field of flags", map[content.ID]string{9: "gameObject", 46: "unit", 147: "npc"}, s.first)
}

func (s *stepDraft) changeLock() {
	const locked, unusable = 0x2, 0x10
	flagsAt := func(lockBit, useBit content.ID) uint32 {
		return uint32(min(s.first&lockBit, 1)*locked | min(s.first&useBit, 1)*unusable)
	}
	s.Command, s.Flags = "changeFlags", content.FlagChange{Of: "gameObject", Add: flagsAt(1, 4), Remove: flagsAt(2, 8) &^ flagsAt(1, 4)}
}

func (s *stepDraft) changeServices() {
	s.changeFlags("npc", uint32(s.first), map[uint32]string{0: "toggle", 1: "add", 2: "remove", 3: "add"}, s.second&0x3)
}

func (s *stepDraft) changeFlags(of string, flags uint32, changes map[uint32]string, change uint32) {
	switch s.Flags.Of = of; word(&s.verdict, "change", changes, change) {
	case "add":
		s.Flags.Add = flags
	case "remove":
		s.Flags.Remove = flags
	default:
		s.Flags.Toggle = flags
	}
}

func (s *stepDraft) stopByCreature() {
	s.Amount = int32(s.extra(1))
	if s.first != 0 {
		s.Condition = s.imply(condition{Test: "creatureNear", Not: !s.variant, OfSource: true, Creature: s.first, Radius: float32(s.second)})
	}
}

func (s *stepDraft) stopByCondition() {
	s.Condition, s.Quest = s.existing(kindCondition, s.first), content.ID(s.second)
	if s.variant {
		s.Condition = s.imply(condition{Test: "all", Not: true, Of: ids{s.Condition}})
	}
}

func (s *stepDraft) sendLetter() {
	s.Letter, s.Creature = s.existing(content.KindOf[content.Letter](), s.first), content.ID(s.second)
	s.Duration = uint32(min(max(s.number("dataint"), 0)*1000, math.MaxInt32))
}

func (s *stepDraft) equip() {
	if restores := s.first != 0; restores {
		return
	}
	s.Equipment = []content.Equipment{equipment(func(n int) content.HeldItem {
		return heldItem(cmp.Or(find[content.Item](s.rows, s.extra(n)), &content.Item{}))
	})}
}
