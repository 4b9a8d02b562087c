package mangos

import (
	"cmp"
	"slices"

	"realmsmith/content"
)

func (im *importer) displays() {
	scales, known := map[content.ID]float32{}, &content.ClientDisplays{ID: 1}
	im.scanClient("CreatureDisplayInfo", 12, func(r *clientRecord) {
		scales[r.id(0)], known.Creatures = r.Float(4), append(known.Creatures, r.id(0))
	})
	im.scanClient("GameObjectDisplayInfo", 12, func(r *clientRecord) { known.GameObjects = append(known.GameObjects, r.id(0)) })
	im.scanClient("ItemDisplayInfo", 23, func(r *clientRecord) { known.Items = append(known.Items, r.id(0)) })
	im.rows.Put(known)
	im.scan("creature_model_info", func(r *record) {
		r.put(&content.Display{
			ID: r.id("modelid"), Radius: r.float("bounding_radius"), Reach: r.float("combat_reach"), Gender: r.uint("gender"),
			OtherGender: r.id("modelid_other_gender"), Scale: cmp.Or(scales[r.id("modelid")], 1),
		})
	})
}

// equipmentSets reads both forms of equipment: by item, and the older one of packed bytes.
func (im *importer) equipmentSets() map[content.ID]content.Equipment {
	sets := scanLookup(im, "creature_equip_template_raw", "entry", func(r *record) content.Equipment {
		return equipment(func(n int) content.HeldItem {
			info := r.uint(nth("equipinfo#", n))
			return content.HeldItem{
				Display: r.uint(nth("equipmodel#", n)), Class: info & 0xff, Subclass: info >> 8 & 0xff,
				Material: info >> 16 & 0xff, InventoryType: info >> 24, Sheath: r.uint(nth("equipslot#", n)) & 0xff,
			}
		})
	})
	items := scanLookup(im, "creature_item_template", "entry", func(r *record) content.HeldItem {
		return content.HeldItem{
			Display: r.uint("displayid"), Class: r.uint("class"), Subclass: r.uint("subclass"),
			Material: r.uint("material") & 0xff, InventoryType: r.uint("inventory_type"), Sheath: r.uint("sheath_type"),
		}
	})
	im.scan("creature_equip_template", func(r *record) {
		sets[r.id("entry")] = equipment(func(n int) content.HeldItem {
			id := r.id(nth("equipentry#", n))
			held, known := items[id]
			if item := find[content.Item](im.rows, id); !known && item != nil {
				held = heldItem(item)
			} else if id != 0 && !known {
				im.report.clear("creature.equipment")
			}
			return held
		})
	})
	return sets
}

func equipment(hand func(n int) content.HeldItem) content.Equipment {
	return content.Equipment{MainHand: hand(1), OffHand: hand(2), Ranged: hand(3)}
}

func heldItem(item *content.Item) content.HeldItem {
	return content.HeldItem{
		Display: item.Display, Class: item.Class, Subclass: item.Subclass,
		Material: uint32(item.Material) & 0xff, InventoryType: item.InventoryType, Sheath: item.Sheath,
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
		Spell: r.ref("spell", content.KindSpell), Cost: r.uint("spellcost"), Level: r.uint("reqlevel"),
		Skill: r.uint("reqskill"), SkillRank: r.uint("reqskillvalue"),
	}
}

const otherPath = "only a creature's main path is imported"

func (im *importer) paths(table string, owner func(*record) content.ID) numberedLists[content.Waypoint] {
	const keepsFacing = 100
	paths := numberedLists[content.Waypoint]{}
	im.scan(table, func(r *record) {
		point := content.Waypoint{
			Position: r.position("position_"), Wait: r.uint("waittime"), Emote: r.uint("emote"), Spell: r.id("spell"),
			Lines: im.spoken(r.ids("textid#", 5)), Display: r.id("model1"), Script: waypointScripts.id(r.id("script_id")),
		}
		if facing := r.float("orientation"); facing != 0 && facing != keepsFacing && point.Wait > 0 {
			point.Turns, point.Orientation = true, facing
		}
		r.refuseIf(r.ifAny("pathid") != 0, otherPath)
		paths.add(&r.verdict, owner(r), r.uint("point"), point)
	})
	return paths
}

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
