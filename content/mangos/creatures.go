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
	im.scan("creature_template", func(r *record) {
		c := creature(r)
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
		Traits: traits(r), Look: content.Look{Sheath: 1}, Wanders: r.uint("movementtype") == wandering,

		Money: r.span("minlootgold", "maxlootgold"), Loot: creatureLoot.id(r.id("lootid")),
		PickpocketLoot: pickpocketLoot.id(r.id("pickpocketlootid")), SkinningLoot: skinningLoot.id(r.id("skinninglootid")),
		KillCredit: r.ids("killcredit#", 2), GossipMenu: r.id("gossipmenuid"),
		Trainer: content.Trainer{
			Type: r.uint("trainertype"), Class: r.uint("trainerclass"), Race: r.uint("trainerrace"), Requires: r.id("trainerspell"),
		},
	}
	if len(c.Displays) == 0 {
		r.skip("it has no display")
	}
	return c
}

func traits(r *record) content.Traits {
	extra, habitat, regeneration := r.uint("extraflags"), r.uint("inhabittype"), r.uint("regeneratestats")
	return content.Traits{
		BindsInstance: extra&0x1 != 0, NoAggro: extra&0x2 != 0, NoParry: extra&0x4 != 0, NoParryHaste: extra&0x8 != 0,
		NoBlock: extra&0x10 != 0, NoCrush: extra&0x20 != 0, NoExperience: extra&0x40 != 0, Invisible: extra&0x80 != 0,
		NoTaunt: extra&0x100 != 0, PullsZone: extra&0x200 != 0, Guard: extra&0x400 != 0, NoCallForHelp: extra&0x800 != 0,
		NoWalking: habitat&0x1 == 0, Swims: habitat&0x2 != 0, Flies: habitat&0x4 != 0,
		NoHealthRegeneration: regeneration&0x1 == 0, NoManaRegeneration: regeneration&0x2 == 0,
		Passive: r.text("ainame") == "NullAI",
	}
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
	im.scanCreatures("creature_template_spells", func(r *record, c *content.Creature) { c.Spells = r.ids("spell#", 4) })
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
	im.scan("creature_template_classlevelstats", func(r *record) {
		r.put(&content.CreatureLevel{
			ID: r.id("class")*100 + r.id("level"), Health: r.uint("basehealthexp0"), Mana: r.uint("basemana"),
			Damage: r.float("basedamageexp0"), AttackPower: r.float("basemeleeattackpower"),
			RangedAttackPower: r.float("baserangedattackpower"), Armor: r.uint("basearmor"),
		})
	})
}

func (im *importer) escortPaths() {
	paths := numberedLists[content.Waypoint]{}
	im.scan("script_waypoint", func(r *record) {
		paths.add(&r.verdict, r.ref("entry", content.KindCreature), r.uint("pointid"),
			content.Waypoint{Position: r.position("location_"), Wait: r.uint("waittime")})
	})
	for id := range paths {
		find[content.Creature](im.rows, id).EscortPath = paths.list(id)
	}
}
