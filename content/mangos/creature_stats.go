package mangos

import (
	"math"

	"realmsmith/content"
)

// bit is where a dialect keeps a trait, if it has it.
type bit struct {
	column   string
	mask     uint32
	inverted bool
}

func extraFlag(mask uint32) bit  { return bit{"extraflags", mask, false} }
func staticFlag(mask uint32) bit { return bit{"static_flags1", mask, false} }

func (b bit) in(r *record) bool { return b.mask != 0 && (r.uint(b.column)&b.mask != 0) != b.inverted }

type traitBits struct {
	bindsInstance, noAggro, noParry, noParryHaste, noBlock, noCrush, noExperience, invisible, noTaunt, pullsZone, guard bit
	noCallForHelp, noHealthRegeneration, noManaRegeneration                                                             bit
}

func (b traitBits) read(r *record) content.Traits {
	habitat := r.uint("inhabittype")
	return content.Traits{
		BindsInstance: b.bindsInstance.in(r), NoAggro: b.noAggro.in(r), NoParry: b.noParry.in(r), NoParryHaste: b.noParryHaste.in(r),
		NoBlock: b.noBlock.in(r), NoCrush: b.noCrush.in(r), NoExperience: b.noExperience.in(r), Invisible: b.invisible.in(r),
		NoTaunt: b.noTaunt.in(r), PullsZone: b.pullsZone.in(r), Guard: b.guard.in(r), NoCallForHelp: b.noCallForHelp.in(r),
		NoHealthRegeneration: b.noHealthRegeneration.in(r), NoManaRegeneration: b.noManaRegeneration.in(r),
		NoWalking: habitat&0x1 == 0, Swims: habitat&0x2 != 0, Flies: habitat&0x4 != 0, Passive: r.text("ainame") == "NullAI",
	}
}

// The flags for the client that follow from a template's static flags.
var (
	unitFlagsOfStatic = map[uint32]uint32{0x20: 0x100, 0x40: 0x200, 0x200: 0x2000000, 0x400000: 0x1000, 0x10000000: 0x8000}
	typeFlagsOfStatic = map[uint32]uint32{0x10: 0x1, 0x200000: 0x2, 0x10000: 0x4}
)

func creatureLevelID(class uint32, level int32) content.ID {
	return content.ID(class*100 + uint32(level))
}

func creatureLevel(r *record) {
	r.put(&content.CreatureLevel{
		ID: creatureLevelID(r.uint("class"), r.int("level")), Health: r.uint("basehealthexp0"), Mana: r.uint("basemana"),
		Damage: r.float("basedamageexp0"), AttackPower: r.float("basemeleeattackpower"),
		RangedAttackPower: r.float("baserangedattackpower"), Armor: r.uint("basearmor"),
	})
}

// deriveStats works out what the creature's own server would on spawning it, so that the rules need not know how.
func deriveStats(r *record, c *content.Creature) {
	low := find[content.CreatureLevel](r.rows, creatureLevelID(c.Class, c.Level.Min))
	high := find[content.CreatureLevel](r.rows, creatureLevelID(c.Class, c.Level.Max))
	if low == nil || high == nil || c.Multipliers.Health <= 0 {
		return
	}
	times := func(base uint32, multiplier float32) int32 {
		return int32(math.Round(float64(base) * float64(max(multiplier, 0))))
	}
	c.Health = span(max(times(low.Health, c.Multipliers.Health), 1), times(high.Health, c.Multipliers.Health))
	c.Mana = span(times(low.Mana, c.Multipliers.Mana), times(high.Mana, c.Multipliers.Mana))
	c.Armor = uint32(times(high.Armor, c.Multipliers.Armor))
	if !r.has("minmeleedmg") {
		mean, variance := float32((low.Damage+high.Damage)/2*c.Multipliers.Damage), min(r.float("damagevariance"), 1)
		c.Damage = content.FloatRange{Min: mean * (1 - variance), Max: mean * (1 + variance)}
		c.AttackPower, c.RangedAttackPower = uint32(high.AttackPower), uint32(high.RangedAttackPower)
	}
}
