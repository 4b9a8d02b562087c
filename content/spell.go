package content

// Spell is anything that is cast: an ability, a talent, an item's effect.
type Spell struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name"`
	// The spell that stands for it on the wire: a numbered spell's own number. A named spell must give
	// one, and starts as a copy of it if it has a row.
	ClientSpell ID     `json:"clientSpell"`
	School      uint32 `json:"school" names:"school"`
	// Spells of a category share categoryCooldown.
	Category uint32 `json:"category"`
	Dispel   uint32 `json:"dispel"`
	Mechanic uint32 `json:"mechanic"`
	// The client's five words of flags.
	Attributes [5]uint32 `json:"attributes"`
	Icon       uint32    `json:"icon"`
	Visual     uint32    `json:"visual"`
	// The class whose talents can change it.
	Family uint32 `json:"family"`
	// Which of the family's spells it is: the low 32 bits.
	FamilyMaskLow  uint32 `json:"familyMaskLow"`
	FamilyMaskHigh uint32 `json:"familyMaskHigh"`
	// How it can miss.
	DefenseType uint32 `json:"defenseType" names:"defense"`
	// 1 is stopped by silence, 2 by pacifying.
	PreventionType uint32 `json:"preventionType"`

	// The level from which its effects grow.
	Level     uint32 `json:"level"`
	BaseLevel uint32 `json:"baseLevel"`
	// The level at which they stop growing; 0 is none.
	MaxLevel uint32 `json:"maxLevel"`
	// 0 if it has no ranks.
	Rank         uint32 `json:"rank"`
	FirstRank    ID     `json:"firstRank" ref:"spell"`
	PreviousRank ID     `json:"previousRank" ref:"spell"`
	// Another spell that must be known to learn it.
	RequiredSpell ID `json:"requiredSpell" ref:"spell"`

	CastTime int32 `json:"castTime"`
	// -1 lasts until it is removed.
	Duration int32 `json:"duration"`
	// With five combo points.
	MaxDuration            int32  `json:"maxDuration"`
	Cooldown               uint32 `json:"cooldown"`
	CategoryCooldown       uint32 `json:"categoryCooldown"`
	GlobalCooldown         uint32 `json:"globalCooldown"`
	GlobalCooldownCategory uint32 `json:"globalCooldownCategory"`
	PowerType              int32  `json:"powerType" names:"power"`
	// Rage counts in tenths.
	Cost         uint32 `json:"cost"`
	CostPerLevel uint32 `json:"costPerLevel"`
	// Of base mana.
	CostPercent           uint32  `json:"costPercent"`
	CostPerSecond         uint32  `json:"costPerSecond"`
	CostPerSecondPerLevel uint32  `json:"costPerSecondPerLevel"`
	MinRange              float32 `json:"minRange"`
	// 0 reaches only the caster.
	MaxRange float32 `json:"maxRange"`
	// It reaches as far as a melee swing, whatever maxRange says.
	MeleeRange bool `json:"meleeRange"`
	// Of its missile, in yards a second; 0 hits at once.
	Speed float32 `json:"speed"`

	// The kinds of target that the client must send.
	TargetFlags uint32 `json:"targetFlags"`
	// Bit n-1 allows creature type n; 0 allows all.
	TargetCreatureTypes uint32 `json:"targetCreatureTypes"`
	MaxTargets          uint32 `json:"maxTargets"`
	MaxTargetLevel      uint32 `json:"maxTargetLevel"`
	// The target must be in front of the caster.
	NeedsFacing bool `json:"needsFacing"`
	// Bit n-1 allows shapeshift form n.
	Forms           uint32 `json:"forms"`
	ExcludedForms   uint32 `json:"excludedForms"`
	CasterAuraState uint32 `json:"casterAuraState"`
	TargetAuraState uint32 `json:"targetAuraState"`
	// The kind of game object that must be near.
	Focus uint32 `json:"focus"`
	// Items that must be carried.
	Tools    []ID        `json:"tools" ref:"item"`
	Reagents []ItemCount `json:"reagents"`
	// -1 needs no equipment.
	EquippedItemClass      int32  `json:"equippedItemClass" default:"-1"`
	EquippedItemSubclasses uint32 `json:"equippedItemSubclasses"`
	EquippedInventoryTypes uint32 `json:"equippedInventoryTypes"`
	InterruptFlags         uint32 `json:"interruptFlags"`
	AuraInterruptFlags     uint32 `json:"auraInterruptFlags"`
	ChannelInterruptFlags  uint32 `json:"channelInterruptFlags"`

	MaxStacks    uint32        `json:"maxStacks"`
	Effects      []SpellEffect `json:"effects" max:"3"`
	Proc         Proc          `json:"proc"`
	Coefficients Coefficients  `json:"coefficients"`
	Threat       Threat        `json:"threat"`
	// Elixirs that share a bit replace each other.
	Elixir uint32 `json:"elixir"`
	// Spells that are learned along with it.
	Teaches []ID `json:"teaches" ref:"spell"`
	// What it passes on to its owner's pet.
	PetAuras []PetAura `json:"petAuras"`
	// Where it sends, or is aimed, if that is a fixed place.
	Destination []Place `json:"destination" max:"1"`
	// The only things that it can be aimed at, if its targeting asks for such a list.
	FixedTargets []FixedTarget `json:"fixedTargets"`
	// If there are any, it works only where one of these fits.
	Areas []SpellArea `json:"areas"`
}

// SpellEffect is one thing that a spell does.
type SpellEffect struct {
	// The client's number of the effect.
	Type uint32 `json:"type" names:"effect" is:"required"`
	// Which of the client spell's three effects it is; by default, the one after the last.
	Index          uint32  `json:"index" max:"2"`
	Amount         Range   `json:"amount"`
	AmountPerLevel float32 `json:"amountPerLevel"`
	AmountPerCombo float32 `json:"amountPerCombo"`
	// The client's number of whom it hits.
	TargetA      uint32  `json:"targetA" names:"target"`
	TargetB      uint32  `json:"targetB" names:"target"`
	Radius       float32 `json:"radius"`
	ChainTargets uint32  `json:"chainTargets"`
	// What is left of the amount after each jump.
	ChainMultiplier float32 `json:"chainMultiplier" default:"1"`
	Mechanic        uint32  `json:"mechanic"`
	// The client's number of the aura type.
	Aura uint32 `json:"aura" names:"aura"`
	// Between an aura's ticks.
	Period uint32 `json:"period"`
	// What is gained for each point drained.
	Multiple float32 `json:"multiple"`
	// A school mask, a stat, a creature or the like, as the type has it.
	Misc int32 `json:"misc"`
	// The item that it creates.
	Item         ID `json:"item" ref:"item"`
	TriggerSpell ID `json:"triggerSpell" ref:"spell"`
	// The family's spells that a modifier changes: the low 32 bits of their mask.
	AffectsLow  uint32 `json:"affectsLow"`
	AffectsHigh uint32 `json:"affectsHigh"`
	// Run from the caster to the target, by a dummy, script, trigger or event effect.
	Script ID `json:"script" ref:"script"`
}

// Proc says what sets off a spell's aura.
type Proc struct {
	// The client's flags of the events.
	Flags   uint32  `json:"flags"`
	Chance  float32 `json:"chance"`
	Charges uint32  `json:"charges"`
	// If set, the chance follows from this and the weapon's speed.
	PerMinute float32 `json:"perMinute"`
	Cooldown  uint32  `json:"cooldown"`
	// 0 is any hit.
	Outcomes uint32 `json:"outcomes" names:"procOutcomes"`
	// Bit n allows spells of school n; 0 allows all.
	Schools uint32 `json:"schools"`
	// 0 allows all.
	Family uint32 `json:"family"`
	// By effect index, the family's spells that count; 0 allows all.
	FamilyMasksLow  [3]uint32 `json:"familyMasksLow"`
	FamilyMasksHigh [3]uint32 `json:"familyMasksHigh"`
}

// Coefficients are the shares of the caster's bonuses that a spell gains.
type Coefficients struct {
	// -1 leaves it to the rules.
	Direct float32 `json:"direct" default:"-1"`
	// For each tick; -1 leaves it to the rules.
	Periodic            float32 `json:"periodic" default:"-1"`
	AttackPower         float32 `json:"attackPower"`
	PeriodicAttackPower float32 `json:"periodicAttackPower"`
}

// Threat is what a spell causes besides the threat of its damage or healing.
type Threat struct {
	Bonus      int32   `json:"bonus"`
	Multiplier float32 `json:"multiplier" default:"1"`
	// The share of attack power that is added.
	AttackPower float32 `json:"attackPower"`
}

// PetAura is an aura that a pet gains from its owner's spell.
type PetAura struct {
	Aura ID `json:"aura" ref:"spell" is:"required"`
	// 0 is any pet.
	Pet ID `json:"pet" ref:"creature"`
}

// FixedTarget is a kind of creature or game object that a spell seeks out.
type FixedTarget struct {
	Creature   ID   `json:"creature" ref:"creature"`
	GameObject ID   `json:"gameObject" ref:"game_object"`
	Dead       bool `json:"dead"`
	// Bit n keeps the effect with index n off it.
	SkipEffects uint32 `json:"skipEffects"`
}

// Spell returns a spell, or nil.
func (c *Catalog) Spell(id ID) *Spell { return Get[Spell](c, id) }

// SpellArea is where, and for whom, a spell works.
type SpellArea struct {
	// A zone or a part of one; 0 is anywhere.
	Area      ID `json:"area" ref:"area"`
	Condition ID `json:"condition" ref:"condition"`
	// It is cast on whoever fits.
	Automatic bool `json:"automatic"`
}
