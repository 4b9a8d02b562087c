package mangos

import "realmsmith/content"

// spellTables are the client's small tables that spells refer to by number.
type spellTables struct {
	castTimes map[uint32]int32
	durations map[uint32][2]int32
	ranges    map[uint32]spellRange
	radii     map[uint32]float32
}

type spellRange struct {
	min, max float32
	melee    bool
}

func (im *importer) spells() {
	t := spellTables{map[uint32]int32{}, map[uint32][2]int32{}, map[uint32]spellRange{}, map[uint32]float32{}}
	im.scanClient("SpellCastTimes", 4, func(r *clientRecord) { t.castTimes[r.Uint(0)] = r.Int(1) })
	im.scanClient("SpellDuration", 4, func(r *clientRecord) {
		t.durations[r.Uint(0)] = [2]int32{duration(r.Int(1)), duration(r.Int(3))}
	})
	im.scanClient("SpellRange", 22, func(r *clientRecord) {
		t.ranges[r.Uint(0)] = spellRange{r.Float(1), r.Float(2), r.Uint(3)&1 != 0}
	})
	im.scanClient("SpellRadius", 4, func(r *clientRecord) { t.radii[r.Uint(0)] = r.Float(1) })
	im.scanClient("Spell", 173, func(r *clientRecord) { r.put(t.spell(r)) })
	im.scanClient("SpellShapeshiftForm", 14, func(r *clientRecord) {
		r.put(&content.Form{ID: r.id(0), Name: r.Localized(2), Flags: r.Uint(11), CreatureType: r.Int(12)})
	})
}

// duration keeps -1, which is for ever. Other negative ones belong to spells that shorten at low levels.
func duration(stored int32) int32 {
	if stored == -1 {
		return stored
	}
	return max(stored, -stored)
}

func (t spellTables) spell(r *clientRecord) *content.Spell {
	lasts, reach := t.durations[r.Uint(30)], t.ranges[r.Uint(36)]
	return &content.Spell{
		ID: r.id(0), ClientSpell: r.id(0), Name: r.Localized(120),
		School: r.Uint(1), Category: r.Uint(2), Dispel: r.Uint(4), Mechanic: r.Uint(5),
		Attributes: [5]uint32{r.Uint(6), r.Uint(7), r.Uint(8), r.Uint(9), r.Uint(10)},
		Forms:      r.Uint(11), ExcludedForms: r.Uint(12), TargetFlags: r.Uint(13), TargetCreatureTypes: r.Uint(14),
		Focus: r.Uint(15), CasterAuraState: r.Uint(16), TargetAuraState: r.Uint(17),
		CastTime: t.castTimes[r.Uint(18)], Cooldown: r.Uint(19), CategoryCooldown: r.Uint(20),
		InterruptFlags: r.Uint(21), AuraInterruptFlags: r.Uint(22), ChannelInterruptFlags: r.Uint(23),
		Proc:     content.Proc{Flags: r.Uint(24), Chance: float32(r.Uint(25)), Charges: r.Uint(26)},
		MaxLevel: r.Uint(27), BaseLevel: r.Uint(28), Level: r.Uint(29), Duration: lasts[0], MaxDuration: lasts[1],
		PowerType: r.Int(31), Cost: r.Uint(32), CostPerLevel: r.Uint(33), CostPerSecond: r.Uint(34), CostPerSecondPerLevel: r.Uint(35),
		MinRange: reach.min, MaxRange: reach.max, MeleeRange: reach.melee, Speed: r.Float(37), MaxStacks: r.Uint(39),
		Tools: r.ids(40, 2),
		Reagents: slots(8, func(n int) (content.ItemCount, bool) {
			return content.ItemCount{Item: r.id(41 + n), Count: r.Uint(49 + n)}, r.Int(41+n) > 0
		}),
		EquippedItemClass: r.Int(58), EquippedItemSubclasses: r.Uint(59), EquippedInventoryTypes: r.Uint(60),
		Effects: slots(3, func(n int) (content.SpellEffect, bool) { return t.effect(r, n-1), r.Uint(60+n) != 0 }),
		Visual:  r.Uint(115), Icon: r.Uint(117), CostPercent: r.Uint(156),
		GlobalCooldownCategory: r.Uint(157), GlobalCooldown: r.Uint(158), MaxTargetLevel: r.Uint(159),
		Family: r.Uint(160), FamilyMaskLow: r.Uint(161), FamilyMaskHigh: r.Uint(162),
		MaxTargets: r.Uint(163), DefenseType: r.Uint(164), PreventionType: r.Uint(165),
		Coefficients: content.Coefficients{Direct: -1, Periodic: -1},
		Threat:       content.Threat{Multiplier: 1},
	}
}

func (t spellTables) effect(r *clientRecord, i int) content.SpellEffect {
	effect := content.SpellEffect{
		Index: uint32(i), Type: r.Uint(61 + i), Amount: amount(r.Int(76+i), r.Int(67+i), r.Int(64+i)),
		AmountPerLevel: r.Float(73 + i), Mechanic: r.Uint(79 + i), TargetA: r.Uint(82 + i), TargetB: r.Uint(85 + i),
		Radius: t.radii[r.Uint(88+i)], Aura: r.Uint(91 + i), Period: r.Uint(94 + i), Multiple: r.Float(97 + i),
		ChainTargets: r.Uint(100 + i), Misc: r.Int(106 + i), TriggerSpell: r.id(109 + i),
		AmountPerCombo: r.Float(112 + i), ChainMultiplier: r.Float(167 + i),
	}
	// One word holds the item that is created, or else the mask of the spells that are changed.
	const createItem, summonChangeItem, channelDeathItemAura = 24, 34, 86
	if effect.Type == createItem || effect.Type == summonChangeItem || effect.Aura == channelDeathItemAura {
		effect.Item = r.id(103 + i)
	} else {
		effect.AffectsLow = r.Uint(103 + i)
	}
	return effect
}

// amount adds a roll from dice to sides onto the base. Fewer than two sides are no roll.
func amount(base, dice, sides int32) content.Range {
	if sides == 0 || sides == 1 {
		sides = dice
	}
	return content.Range{Min: base + min(dice, sides), Max: base + max(dice, sides)}
}
