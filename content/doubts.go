package content

import (
	"fmt"
	"slices"
)

// Doubts lists, for the rows that changed, what loads but cannot work as its author meant.
func (c *Catalog) Doubts(changes []Change) []Finding {
	var findings []Finding
	for _, change := range changes {
		for _, d := range c.declared[rowID{change.Kind, change.ID}] {
			findings = append(findings, c.doubts(d)...)
		}
	}
	return findings
}

// doubts looks only at named rows that are written from nothing: imported ones, and so their copies, break every rule somewhere.
func (c *Catalog) doubts(d *declaration) []Finding {
	if d.key == "" || d.patches || d.copyOf != 0 {
		return nil
	}
	var findings []Finding
	doubt := func(holds bool, key, text string) {
		if holds {
			findings = append(findings, Finding{Text: d.spot.In(key).Errorf("%s", text).Error()})
		}
	}
	switch row := c.Row(d.kind, d.id).(type) {
	case *Creature:
		doubtCreature(row, doubt)
	case *Quest:
		c.doubtQuest(row, doubt)
	case *Spell:
		doubtSpell(row, doubt)
	}
	return findings
}

// doubter notes a text about a key of the row, if the condition holds.
type doubter func(holds bool, key, text string)

func doubtCreature(creature *Creature, doubt doubter) {
	lacks := func(word string) bool { return creature.NPCFlags&numberOf("npcFlags", word) == 0 }
	doubt(len(creature.Goods) > 0 && lacks("vendor"), "goods", `nobody can buy these until its npc_flags have "vendor"`)
	doubt(len(creature.Trainer.Spells) > 0 && lacks("trainer"), "trainer", `nobody can train until its npc_flags have "trainer"`)
}

func (c *Catalog) doubtQuest(quest *Quest, doubt doubter) {
	doubt(len(quest.Givers) > 0 && len(quest.Enders)+len(quest.EnderObjects) == 0, "givers", "nobody takes this quest back; add enders")
	hasEscort := slices.ContainsFunc(quest.Givers, func(id ID) bool {
		giver := Get[Creature](c, id)
		return len(giver.EscortPath) > 0 && len(c.Find("questsStartedByCreature", id)) == 1
	})
	doubt(hasEscort && !quest.NeedsEvent, "givers", "its giver has an escort_path, but walks it only for a quest with needs_event = true")
}

func doubtSpell(spell *Spell, doubt doubter) {
	const passive = 0x40
	is := func(number uint32, set string, words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return numberOf(set, word) == number })
	}
	for i, effect := range spell.Effects {
		isAura := is(effect.Type, "effect", "apply_aura", "ground_aura", "party_aura")
		ticks := is(effect.Aura, "aura", "periodic_damage", "periodic_heal", "periodic_energize", "periodic_trigger_spell")
		aimed := is(effect.TargetA, "target", "enemy")
		about := func(text string) string { return fmt.Sprintf("effect %d %s", i, text) }
		doubt(isAura && spell.Duration == 0 && spell.Attributes[0]&passive == 0, "effects", about("is an aura that ends at once; give the spell a duration, or -1 for no end"))
		doubt(isAura && ticks && effect.Period == 0, "effects", about("never ticks; give it a period"))
		doubt(aimed && spell.MaxRange == 0 && !spell.MeleeRange, "effects", about("cannot reach an enemy; give the spell a max_range, or melee_range = true"))
	}
}

func numberOf(set, word string) uint32 {
	number, _ := Names(set).value(word)
	return uint32(number)
}
