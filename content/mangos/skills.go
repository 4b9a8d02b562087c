package mangos

import (
	"math/bits"

	"realmsmith/content"
)

func (im *importer) skills() {
	im.scanClient("SkillLine", 22, func(r *clientRecord) {
		r.put(&content.Skill{ID: r.id(0), Category: r.Uint(1), Name: r.Localized(3)})
	})
	im.scanClient("SkillRaceClassInfo", 8, func(r *clientRecord) {
		add(&r.verdict, &parent[content.Skill](&r.verdict, r.id(1)).Learners,
			content.SkillLearners{Races: r.Uint(2), Classes: r.Uint(3), Flags: r.Uint(4), MinLevel: r.Uint(5)})
	})
	im.scanClient("SkillLineAbility", 15, func(r *clientRecord) {
		r.put(&content.Ability{
			ID: r.id(0), Skill: r.existing(content.KindOf[content.Skill](), r.id(1)), Spell: r.existing(content.KindSpell, r.id(2)),
			Races: r.Uint(3), Classes: r.Uint(4), RequiredSkillRank: r.Uint(7), ReplacedBy: r.id(8), Learning: r.Uint(9),
			GrayRank: r.Uint(10), YellowRank: r.Uint(11), TrainingPoints: r.Uint(14),
		})
	})
	im.talents()
}

func (im *importer) talents() {
	im.scanClient("TalentTab", 15, func(r *clientRecord) {
		r.put(&content.TalentTab{
			ID: r.id(0), Name: r.Localized(1), Class: content.ID(bits.TrailingZeros32(r.Uint(12)) + 1), Order: r.Uint(13),
		})
	})
	im.scanClient("Talent", 21, func(r *clientRecord) {
		talent := &content.Talent{
			ID: r.id(0), Tab: r.existing(content.KindOf[content.TalentTab](), r.id(1)), Tier: r.Uint(2), Column: r.Uint(3),
			Ranks: r.ids(4, 5), RequiredTalent: r.id(13), RequiredSpell: r.id(20),
		}
		if talent.RequiredTalent != 0 {
			talent.RequiredTalentRank = r.Uint(16) + 1
		}
		r.put(talent)
	})
}

func (im *importer) pets() {
	im.scanClient("CreatureFamily", 18, func(r *clientRecord) {
		r.put(&content.CreatureFamily{
			ID: r.id(0), Scale: content.FloatRange{Min: r.Float(1), Max: r.Float(3)}, ScaleLevels: span(r.Int(2), r.Int(4)),
			Skills: r.ids(5, 2), Diet: r.Uint(7), Name: r.Localized(8),
		})
	})
	levels := numberedLists[content.PetLevel]{}
	im.scan("pet_levelstats", func(r *record) {
		levels.add(&r.verdict, r.ref("creature_entry", content.KindCreature), r.uint("level"), content.PetLevel{
			Level: r.uint("level"), Health: r.uint("hp"), Mana: r.uint("mana"), Armor: r.uint("armor"),
			Strength: r.uint("str"), Agility: r.uint("agi"), Stamina: r.uint("sta"), Intellect: r.uint("inte"), Spirit: r.uint("spi"),
		})
	})
	summoned, tamed := map[content.ID][]content.ID{}, map[uint32][]content.ID{}
	im.scan("petcreateinfo_spell", func(r *record) { summoned[r.ref("entry", content.KindCreature)] = r.ids("spell#", 4) })
	im.scanClient("CreatureSpellData", 9, func(r *clientRecord) { tamed[r.Uint(0)] = r.ids(1, 4) })
	starts, ends := numberedLists[string]{}, numberedLists[string]{}
	im.scan("pet_name_generation", func(r *record) {
		half := starts
		if r.flag("half") {
			half = ends
		}
		half.add(&r.verdict, r.ref("entry", content.KindCreature), r.uint("id"), r.text("word"))
	})
	for _, creature := range all[content.Creature](im.rows) {
		pet := &content.Pet{
			ID: creature.ID, Levels: levels.list(creature.ID), Spells: tamed[creature.PetSpellData],
			NameStarts: starts.list(creature.ID), NameEnds: ends.list(creature.ID),
		}
		if pet.Spells == nil {
			pet.Spells = summoned[creature.ID]
		}
		if pet.Levels != nil || pet.Spells != nil || pet.NameStarts != nil {
			im.rows.Put(pet)
		}
	}
}
