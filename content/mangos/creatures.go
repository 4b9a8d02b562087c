package mangos

import (
	"cmp"
	"slices"

	"realmsmith/content"
)

// The database gives speeds as multiples of these.
const baseWalkSpeed, baseRunSpeed = 2.5, 7

// The database's kinds of movement.
const wandering, patrolling = 1, 2

// sharedParts are the tables that creatures refer to by number, and that we write into each creature.
type sharedParts struct {
	spellLists map[content.ID][]content.CreatureSpell
	goods      map[content.ID][]content.VendorItem
	lessons    map[content.ID][]content.TrainerSpell
}

func (im *importer) creatures() {
	im.displays()
	im.equipment = im.equipmentSets()
	parts := sharedParts{
		spellLists: scanLookup(im, "creature_spells", "entry", spellList),
		goods:      scanLists(im, "npc_vendor_template", vendorItem),
		lessons:    scanLists(im, "npc_trainer_template", trainerSpell),
	}
	im.rowSpellLists(parts.spellLists)
	im.scan("creature_template_classlevelstats", creatureLevel)
	im.scan("creature_template", func(r *record) {
		c := creature(r)
		if c.Traits = im.dialect.traits.read(r); im.dialect.statsByLevel {
			deriveStats(r, c)
		}
		parts.fill(c, r)
		c.Equipment = im.equipment[r.id("equipmenttemplateid")]
		c.GossipText = im.plainGreeting(c.GossipMenu)
		r.put(c)
	})
	im.creatureDetails()
	im.escortPaths()
	im.scan("creature_onkill_reputation", killReputation)
	im.scan("item_required_target", itemTarget)
}

func creature(r *record) *content.Creature {
	const defaultAttackTime = 2000
	c := &content.Creature{
		ID: r.id("entry"), Name: r.text("name"), Title: r.text("subname"),
		Level: span(max(r.int("minlevel"), 1), r.int("maxlevel")), Displays: r.ids("modelid#", 4), Scale: r.float("scale"),
		Faction: r.ref("factionalliance", content.KindOf[content.FactionTemplate]()),
		Type:    r.uint("creaturetype"), TypeFlags: r.uint("creaturetypeflags"), Family: r.uint("family"), Rank: r.uint("rank"),
		Class: cmp.Or(r.uint("unitclass"), 1), Civilian: r.flag("civilian"), RacialLeader: r.flag("racialleader"),
		PetSpellData: r.uint("petspelldataid"),

		Health: r.span("minlevelhealth", "maxlevelhealth"), Mana: r.span("minlevelmana", "maxlevelmana"),
		Damage: r.floatSpan("minmeleedmg", "maxmeleedmg"), DamageSchool: r.uint("damageschool"),
		AttackPower: r.uint("meleeattackpower"), AttackTime: cmp.Or(r.uint("meleebaseattacktime"), defaultAttackTime),
		RangedDamage: r.floatSpan("minrangeddmg", "maxrangeddmg"), RangedAttackPower: r.uint("rangedattackpower"),
		RangedAttackTime: cmp.Or(r.uint("rangedbaseattacktime"), defaultAttackTime),
		Armor:            r.uint("armor"), Resistances: r.resistances("resistance#"),
		Multipliers: content.Multipliers{
			Health: r.float("healthmultiplier"), Mana: r.float("powermultiplier"), Damage: r.float("damagemultiplier"),
			Armor: r.float("armormultiplier"), Experience: r.float("experiencemultiplier"),
		},
		MechanicImmunities: r.uint("mechanicimmunemask"), SchoolImmunities: r.uint("schoolimmunemask"),
		WalkSpeed: baseWalkSpeed * cmp.Or(r.float("speedwalk"), 1), RunSpeed: baseRunSpeed * cmp.Or(r.float("speedrun"), 1),

		NPCFlags: r.uint("npcflags"), UnitFlags: r.uint("unitflags"), DynamicFlags: r.uint("dynamicflags"),
		Look: content.Look{Sheath: 1}, Wanders: r.uint("movementtype") == wandering,

		Money: r.span("minlootgold", "maxlootgold"), Loot: creatureLoot.id(r.id("lootid")),
		PickpocketLoot: pickpocketLoot.id(r.id("pickpocketlootid")), SkinningLoot: skinningLoot.id(r.id("skinninglootid")),
		KillCredit: r.ids("killcredit#", 2), GossipMenu: r.id("gossipmenuid"),
		Trainer: content.Trainer{
			Type: r.uint("trainertype"), Class: r.uint("trainerclass"), Race: r.uint("trainerrace"), RequiredSpell: r.id("trainerspell"),
		},
	}
	static := r.ifAny("static_flags1")
	c.UnitFlags |= translateBits(static, unitFlagsOfStatic)
	c.TypeFlags |= translateBits(static, typeFlagsOfStatic)
	// VMaNGOS has these here, and the others in tables of their own.
	if r.has("auras") {
		c.Look.Mount, c.Look.Auras, c.Spells = r.id("mount_display_id"), auras(r), r.ids("spell_id#", 4)
	}
	if len(c.Displays) == 0 {
		r.skip("it has no display")
	}
	return c
}

// fill copies the lists that a creature's own rows will be added to.
func (p sharedParts) fill(c *content.Creature, r *record) {
	c.Goods = slices.Clone(p.goods[r.id("vendortemplateid")])
	c.Trainer.Spells = slices.Clone(p.lessons[r.id("trainertemplateid")])
	// Databases from before spell lists lack the column.
	if r.has("spelllistid") {
		c.SpellList = p.spellLists[r.id("spelllistid")]
	}
}

func (im *importer) scanCreatures(table string, visit func(*record, *content.Creature)) {
	im.scan(table, func(r *record) { visit(r, parent[content.Creature](&r.verdict, r.id("entry"))) })
}

func (im *importer) creatureDetails() {
	im.scanCreatures("creature_template_addon", func(r *record, c *content.Creature) { set(&r.verdict, &c.Look, look(r)) })
	im.scanCreatures("creature_template_spells", func(r *record, c *content.Creature) {
		r.refuseIf(r.ifAny("setid") != 0, "it is not the creature's first set")
		set(&r.verdict, &c.Spells, r.ids("spell#", 4))
	})
	im.scanCreatures("npc_vendor", func(r *record, c *content.Creature) { add(&r.verdict, &c.Goods, vendorItem(r)) })
	im.scanCreatures("npc_trainer", func(r *record, c *content.Creature) { add(&r.verdict, &c.Trainer.Spells, trainerSpell(r)) })
	im.scanCreatures("creature_linking_template", func(r *record, c *content.Creature) {
		add(&r.verdict, &c.Links, content.CreatureLink{
			Leader: r.ref("master_entry", content.KindCreature), Ties: r.uint("flag"),
			Map: r.ref("map", content.KindMap), Radius: r.float("search_range"),
		})
	})
	paths := im.paths("creature_movement_template", func(r *record) content.ID { return r.ref("entry", content.KindCreature) })
	for id := range paths {
		find[content.Creature](im.rows, id).Waypoints = paths.list(id)
	}
}

func look(r *record) content.Look {
	return content.Look{
		Mount: content.ID(max(r.int("mount"), 0)), StandState: r.uint("bytes1") & 0xff, Sheath: r.uint("b2_0_sheath"),
		Emote: r.uint("emote"), Auras: auras(r),
	}
}

func auras(r *record) []content.ID {
	return convert[content.ID](slices.DeleteFunc(r.numbers("auras"), func(id int64) bool { return id <= 0 }))
}

func vendorItem(r *record) content.VendorItem {
	return content.VendorItem{
		Item: r.ref("item", content.KindItem), Stock: r.uint("maxcount"), Restock: uint32(r.seconds("incrtime")),
		Condition: r.condition(),
	}
}

func trainerSpell(r *record) content.TrainerSpell {
	return content.TrainerSpell{
		Spell: r.ref("spell", content.KindSpell), Cost: r.uint("spellcost"), RequiredLevel: r.uint("reqlevel"),
		RequiredSkill: r.uint("reqskill"), RequiredSkillRank: r.uint("reqskillvalue"),
	}
}
