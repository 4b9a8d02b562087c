package mangos

import "realmsmith/content"

func (im *importer) items() {
	im.scan("item_template", func(r *record) { r.put(item(r)) })
	im.scanClient("SpellItemEnchantment", 24, func(r *clientRecord) {
		r.put(&content.Enchantment{
			ID: r.id(0), Name: r.Localized(13), Flags: r.Uint(23),
			Effects: slots(3, func(n int) (content.EnchantmentEffect, bool) {
				return content.EnchantmentEffect{Type: r.Uint(n), Amount: r.Int(3 + n), Argument: r.Uint(9 + n)}, r.Uint(n) != 0
			}),
		})
	})
	im.scanClient("ItemSet", 45, func(r *clientRecord) {
		r.put(&content.ItemSet{
			ID: r.id(0), Name: r.Localized(1), RequiredSkill: r.Uint(43), RequiredSkillRank: r.Uint(44),
			Bonuses: slots(8, func(n int) (content.SetBonus, bool) {
				return content.SetBonus{Spell: r.id(26 + n), Pieces: r.Uint(34 + n)}, r.Uint(26+n) != 0
			}),
		})
	})
	im.randomProperties()
}

func (im *importer) randomProperties() {
	im.scanClient("ItemRandomProperties", 16, func(r *clientRecord) {
		r.put(&content.RandomProperty{ID: r.id(0), Enchantments: r.ids(2, 3), Name: r.Localized(7)})
	})
	im.scan("item_enchantment_template", func(r *record) {
		entry := content.PropertyChance{Property: r.ref("ench", content.KindOf[content.RandomProperty]()), Weight: r.float("chance")}
		if entry.Weight <= 0 {
			r.skip("it has no chance")
		}
		add(&r.verdict, &ensure(&r.verdict, &content.PropertyTable{ID: r.id("entry")}).Entries, entry)
	})
}

func itemTarget(r *record) {
	const dead = 2
	add(&r.verdict, &parent[content.Item](&r.verdict, r.id("entry")).Targets,
		content.ItemTarget{Creature: r.ref("targetentry", content.KindCreature), Dead: r.uint("type") == dead})
}

func item(r *record) *content.Item {
	const maxBagSlots = 36
	return &content.Item{
		ID: r.id("entry"), Name: r.text("name"), Description: r.text("description"),
		Class: r.uint("class"), Subclass: r.uint("subclass"), Display: r.uint("displayid"), Quality: r.uint("quality"),
		Flags: r.uint("flags"), InventoryType: r.uint("inventorytype"), Level: r.uint("itemlevel"),
		Bonding: r.uint("bonding"), Material: r.int("material"), Sheath: r.uint("sheath"),

		BuyPrice: r.uint("buyprice"), SellPrice: r.uint("sellprice"), BuyCount: max(r.uint("buycount"), 1),
		MaxCount: r.uint("maxcount"), MaxStack: max(r.uint("stackable"), 1),
		ContainerSlots: min(r.uint("containerslots"), maxBagSlots), BagFamily: r.uint("bagfamily"),
		MaxDurability: r.uint("maxdurability"), Duration: uint32(r.seconds("duration")),

		Classes: r.uint("allowableclass"), Races: r.uint("allowablerace"), RequiredLevel: r.uint("requiredlevel"),
		RequiredSkill: r.uint("requiredskill"), RequiredSkillRank: r.uint("requiredskillrank"), RequiredSpell: r.id("requiredspell"),
		RequiredHonorRank: r.uint("requiredhonorrank"), RequiredCityRank: r.uint("requiredcityrank"),
		RequiredFaction: r.id("requiredreputationfaction"), RequiredFactionRank: r.uint("requiredreputationrank"),
		Area: r.id("area"), Map: r.id("map"),

		Stats: itemStats(r), Damages: itemDamages(r), Spells: itemSpells(r),
		AttackTime: r.uint("delay"), AmmoType: r.uint("ammo_type"), RangeModifier: r.float("rangedmodrange"),
		Armor: r.int("armor"), Block: r.uint("block"), Resistances: r.resistances("#_res"),
		Set: r.id("itemset"), RandomProperty: r.id("randomproperty"),

		Page: r.id("pagetext"), Language: r.uint("languageid"), PageMaterial: r.uint("pagematerial"),
		StartsQuest: r.id("startquest"), Lock: r.id("lockid"), FoodType: r.uint("foodtype"),
		Money: r.span("minmoneyloot", "maxmoneyloot"), DisenchantLoot: disenchantLoot.id(r.id("disenchantid")),
	}
}

func itemStats(r *record) []content.ItemStat {
	return slots(10, func(n int) (content.ItemStat, bool) {
		stat := content.ItemStat{Type: r.uint(nth("stat_type#", n)), Value: r.int(nth("stat_value#", n))}
		return stat, stat.Value != 0
	})
}

func itemDamages(r *record) []content.ItemDamage {
	return slots(5, func(n int) (content.ItemDamage, bool) {
		damage := content.ItemDamage{Min: r.float(nth("dmg_min#", n)), Max: r.float(nth("dmg_max#", n)), School: r.uint(nth("dmg_type#", n))}
		return damage, damage.Max != 0
	})
}

func itemSpells(r *record) []content.ItemSpell {
	return slots(5, func(n int) (content.ItemSpell, bool) {
		spell := content.ItemSpell{
			Spell: r.id(nth("spellid_#", n)), Trigger: r.uint(nth("spelltrigger_#", n)), Charges: r.int(nth("spellcharges_#", n)),
			ProcsPerMinute: r.float(nth("spellppmrate_#", n)), Cooldown: r.int(nth("spellcooldown_#", n)),
			Category: r.uint(nth("spellcategory_#", n)), CategoryCooldown: r.int(nth("spellcategorycooldown_#", n)),
		}
		return spell, spell.Spell != 0
	})
}
