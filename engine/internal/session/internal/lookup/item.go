package lookup

import (
	"realmsmith/content"
	"realmsmith/netcore/msg"
)

// noSpell fills the spell slots that an item leaves unused.
var noSpell = msg.ItemSpell{Cooldown: -1, CategoryCooldown: -1}

// ItemName answers CMSG_ITEM_NAME_QUERY. The protocol has no answer for an unknown item.
func ItemName(catalog *content.Catalog, entry content.ID) []msg.Message {
	item := catalog.Item(entry)
	if item == nil {
		return nil
	}
	return one(&msg.ServerItemNameQueryResponse{Entry: uint32(entry), Name: item.Name})
}

// Item answers CMSG_ITEM_QUERY_SINGLE.
func Item(catalog *content.Catalog, entry content.ID) []msg.Message {
	item := catalog.Item(entry)
	if item == nil {
		return one(&msg.ServerItemQuerySingleResponse{Entry: uint32(entry) | unknown})
	}
	resists := item.Resistances
	template := &msg.ItemTemplate{
		Class: msg.ItemClass(item.Class), Subclass: item.Subclass, Name: item.Name, Description: item.Description,
		Display: item.Display, Quality: msg.ItemQuality(item.Quality), Flags: msg.ItemTemplateFlags(item.Flags),
		InventoryType: msg.InventoryType(item.InventoryType), Level: item.Level, Bonding: msg.Bonding(item.Bonding),
		Material: uint32(item.Material), Sheath: item.Sheath, BuyPrice: item.BuyPrice, SellPrice: item.SellPrice,
		MaxCount: item.MaxCount, MaxStack: item.MaxStack, MaxDurability: item.MaxDurability,
		ContainerSlots: item.ContainerSlots, BagFamily: item.BagFamily,

		AllowedClasses: item.Classes, AllowedRaces: item.Races, Area: uint32(item.Area), Map: uint32(item.Map),
		RequiredLevel: item.RequiredLevel, RequiredSpell: clientSpell(catalog, item.RequiredSpell),
		RequiredSkill: item.RequiredSkill, RequiredSkillRank: item.RequiredSkillRank,
		RequiredHonorRank: item.RequiredHonorRank, RequiredCityRank: item.RequiredCityRank,
		RequiredFaction: uint32(item.RequiredFaction), RequiredFactionRank: item.RequiredFactionRank,

		Resistances: [...]int32{item.Armor, resists.Holy, resists.Fire, resists.Nature, resists.Frost, resists.Shadow, resists.Arcane},
		Spells:      [...]msg.ItemSpell{noSpell, noSpell, noSpell, noSpell, noSpell},
		Delay:       item.AttackTime, AmmoType: item.AmmoType, RangeModifier: item.RangeModifier,
		Block: item.Block, ItemSet: uint32(item.Set), RandomProperty: uint32(item.RandomProperty),

		Page: uint32(item.Page), PageLanguage: msg.Language(item.Language), PageMaterial: item.PageMaterial,
		StartsQuest: uint32(item.StartsQuest), Lock: uint32(item.Lock),
	}
	fill(template.Stats[:], item.Stats, func(stat content.ItemStat) msg.ItemStat {
		return msg.ItemStat{Type: msg.ItemStatType(stat.Type), Value: stat.Value}
	})
	fill(template.Damages[:], item.Damages, func(damage content.ItemDamage) msg.ItemDamage {
		return msg.ItemDamage{Min: damage.Min, Max: damage.Max, School: msg.SpellSchool(damage.School)}
	})
	fill(template.Spells[:], item.Spells, func(use content.ItemSpell) msg.ItemSpell { return itemSpell(catalog, use) })
	return one(&msg.ServerItemQuerySingleResponse{Entry: uint32(entry), Template: template})
}

func itemSpell(catalog *content.Catalog, use content.ItemSpell) msg.ItemSpell {
	spell := content.Get[content.Spell](catalog, use.Spell)
	if spell == nil {
		return noSpell
	}
	if use.Cooldown < 0 && use.CategoryCooldown < 0 {
		use.Cooldown, use.Category, use.CategoryCooldown = int32(spell.Cooldown), spell.Category, int32(spell.CategoryCooldown)
	}
	return msg.ItemSpell{
		Spell: uint32(spell.ClientSpell), Trigger: msg.ItemSpellTrigger(use.Trigger), Charges: use.Charges,
		Cooldown: use.Cooldown, Category: use.Category, CategoryCooldown: use.CategoryCooldown,
	}
}
