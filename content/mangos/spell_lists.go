package mangos

import (
	"cmp"

	"realmsmith/content"
)

var spellListTargets = map[uint32]string{
	0: "self", 1: "victim", 2: "secondThreat", 3: "lastThreat", 4: "random", 5: "randomNotVictim", 6: "owner", 7: "owner",
	14: "friend", 15: "injuredFriend", 16: "otherInjuredFriend", 17: "friendMissingAura", 18: "otherFriendMissingAura",
	19: "controlledFriend",
}

func spellList(r *record) []content.CreatureSpell {
	return slots(8, func(n int) (content.CreatureSpell, bool) {
		delay := func(column string) int32 { return r.seconds(nth(column, n)) }
		spell := content.CreatureSpell{
			Spell: r.id(nth("spellid_#", n)), Chance: r.uint(nth("probability_#", n)),
			Target: word(&r.verdict, "target", spellListTargets, r.uint(nth("casttarget_#", n))),
			First:  span(delay("delayinitialmin_#"), delay("delayinitialmax_#")),
			Repeat: span(delay("delayrepeatmin_#"), delay("delayrepeatmax_#")),
			Radius: r.float(nth("targetparam1_#", n)), Options: spellListOptions(r.uint(nth("castflags_#", n))),
			Script: creatureSpellScripts.id(r.id(nth("scriptid_#", n))),
		}
		switch parameter := r.uint(nth("targetparam2_#", n)); spell.Target {
		case "injuredFriend", "otherInjuredFriend":
			spell.MissingHealth = cmp.Or(parameter, 50)
		case "friendMissingAura", "otherFriendMissingAura":
			spell.Aura = content.ID(parameter)
		}
		return spell, spell.Spell != 0
	})
}

func spellListOptions(flags uint32) content.CastOptions {
	options := castOptions(flags)
	options.OnlyUnreachable, options.OnlyInMelee, options.NotInMelee = flags&0x10 != 0, flags&0x40 != 0, flags&0x80 != 0
	return options
}

// castOptions reads the flags that spell lists and EventAI have in common.
func castOptions(flags uint32) content.CastOptions {
	return content.CastOptions{
		Interrupts: flags&0x1 != 0, Triggered: flags&0x2 != 0, Forced: flags&0x4 != 0,
		MainRanged: flags&0x8 != 0, UnlessPresent: flags&0x20 != 0,
	}
}

// rowSpellLists reads the spell lists that have a row for each spell.
func (im *importer) rowSpellLists(lists map[content.ID][]content.CreatureSpell) {
	targets := map[content.ID]string{
		0: "victim", 1: "victim", 2: "self", 3: "friend", 4: "friend", 5: "friendMissingAura", 6: "otherFriendMissingAura", 7: "victim",
	}
	im.scanOwn("creature_spell_targeting", func(r *record) {
		const attack, support = 1, 2
		// The first parameter picks by threat, and the second passes over so many.
		byThreat := map[[2]uint32]string{{0, 0}: "random", {0, 1}: "randomNotVictim", {1, 0}: "victim", {1, 1}: "secondThreat", {2, 0}: "lastThreat"}
		switch r.uint("type") {
		case attack:
			targets[r.id("id")] = word(&r.verdict, "target", byThreat, [2]uint32{r.uint("param1"), min(r.uint("param2"), 1)})
		case support:
			targets[r.id("id")] = "injuredFriend"
		}
	})
	im.scanOwn("creature_spell_list", func(r *record) {
		const ranged, halfHealth = 0x2, 50
		spell := content.CreatureSpell{
			Spell: r.ref("spellid", content.KindSpell), Target: word(&r.verdict, "target", targets, r.id("targetid")), Chance: 100,
			First: r.span("initialmin", "initialmax"), Repeat: r.span("repeatmin", "repeatmax"),
			Options: content.CastOptions{MainRanged: r.uint("flags")&ranged != 0}, Script: relayScripts.id(r.id("scriptid")),
		}
		switch spell.Target {
		case "injuredFriend":
			spell.MissingHealth = halfHealth
		case "friendMissingAura", "otherFriendMissingAura":
			spell.Aura = spell.Spell
		}
		if r.ok() {
			lists[r.id("id")] = append(lists[r.id("id")], spell)
		}
	})
}
