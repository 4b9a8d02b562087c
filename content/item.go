package content

// Item is a kind of item.
type Item struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name        string `json:"name" is:"required,cached"`
	Description string `json:"description" is:"cached"`
	Class       uint32 `json:"class" names:"itemClass" default:"15" is:"cached"`
	Subclass    uint32 `json:"subclass" is:"cached"`
	// The client's item display: its icon and model.
	Display uint32 `json:"display" display:"item" default:"6418" is:"cached"`
	Quality uint32 `json:"quality" names:"quality" default:"1" is:"cached"`
	Flags   uint32 `json:"flags" is:"cached"`
	// Where it is worn.
	InventoryType uint32 `json:"inventoryType" names:"inventoryType" is:"cached"`
	Level         uint32 `json:"level" default:"1" is:"cached"`
	Bonding       uint32 `json:"bonding" names:"bonding" is:"cached"`
	Material      int32  `json:"material" is:"cached"`
	Sheath        uint32 `json:"sheath" is:"cached"`

	BuyPrice  uint32 `json:"buyPrice" is:"cached"`
	SellPrice uint32 `json:"sellPrice" is:"cached"`
	// How many a vendor sells for the price.
	BuyCount uint32 `json:"buyCount" default:"1"`
	// How many one may own; 0 is any number.
	MaxCount       uint32 `json:"maxCount" is:"cached"`
	MaxStack       uint32 `json:"maxStack" default:"1" is:"cached"`
	ContainerSlots uint32 `json:"containerSlots" max:"36" is:"cached"`
	BagFamily      uint32 `json:"bagFamily" is:"cached"`
	MaxDurability  uint32 `json:"maxDurability" is:"cached"`
	// How long it lasts; 0 is for ever.
	Duration uint32 `json:"duration"`

	// Bit n-1 lets class n use it.
	Classes uint32 `json:"classes" names:"classMask" default:"4294967295" is:"cached"`
	// Bit n-1 lets race n use it.
	Races               uint32 `json:"races" names:"raceMask" default:"4294967295" is:"cached"`
	RequiredLevel       uint32 `json:"requiredLevel" is:"cached"`
	RequiredSkill       uint32 `json:"requiredSkill" is:"cached"`
	RequiredSkillRank   uint32 `json:"requiredSkillRank" is:"cached"`
	RequiredSpell       ID     `json:"requiredSpell" ref:"spell" is:"cached"`
	RequiredHonorRank   uint32 `json:"requiredHonorRank" is:"cached"`
	RequiredCityRank    uint32 `json:"requiredCityRank" is:"cached"`
	RequiredFaction     ID     `json:"requiredFaction" ref:"faction" is:"cached"`
	RequiredFactionRank uint32 `json:"requiredFactionRank" is:"cached"`
	// The only zone where it can be kept.
	Area ID `json:"area" is:"cached"`
	// The only map where it can be kept; 0 is any.
	Map ID `json:"map" is:"cached"`

	Stats         []ItemStat   `json:"stats" max:"10" is:"cached"`
	Damages       []ItemDamage `json:"damages" max:"5" is:"cached"`
	AttackTime    uint32       `json:"attackTime" is:"cached"`
	AmmoType      uint32       `json:"ammoType" is:"cached"`
	RangeModifier float32      `json:"rangeModifier" is:"cached"`
	Armor         int32        `json:"armor" is:"cached"`
	Block         uint32       `json:"block" is:"cached"`
	Resistances   Resistances  `json:"resistances" is:"cached"`
	Spells        []ItemSpell  `json:"spells" max:"5" is:"cached"`
	Set           ID           `json:"set" is:"cached"`
	// What its random property is drawn from.
	RandomProperty ID `json:"randomProperty" ref:"property_table" is:"cached"`

	// The first page, if it can be read.
	Page         ID     `json:"page" ref:"page_text" is:"cached"`
	Language     uint32 `json:"language" is:"cached"`
	PageMaterial uint32 `json:"pageMaterial" is:"cached"`
	StartsQuest  ID     `json:"startsQuest" ref:"quest" is:"cached"`
	Lock         ID     `json:"lock" ref:"lock" is:"cached"`
	// The diet of the pets that eat it.
	FoodType uint32 `json:"foodType"`
	// What it holds, if it can be opened.
	Loot ID `json:"loot" ref:"loot"`
	// The money that it holds.
	Money          Range `json:"money"`
	DisenchantLoot ID    `json:"disenchantLoot" ref:"loot"`
	// If there are any, it can be used only on one of these.
	Targets []ItemTarget `json:"targets"`
}

// ItemStat is a bonus to a stat.
type ItemStat struct {
	Type  uint32 `json:"type" names:"itemStat" is:"required"`
	Value int32  `json:"value" is:"required"`
}

// ItemDamage is one part of a weapon's damage.
type ItemDamage struct {
	Min    float32 `json:"min" is:"required"`
	Max    float32 `json:"max" is:"required"`
	School uint32  `json:"school" names:"school"`
}

// ItemSpell is a spell that an item casts.
type ItemSpell struct {
	Spell   ID     `json:"spell" ref:"spell" is:"required"`
	Trigger uint32 `json:"trigger" names:"itemTrigger"`
	// 0 has no limit; a negative number destroys the item with the last charge.
	Charges        int32   `json:"charges"`
	ProcsPerMinute float32 `json:"procsPerMinute"`
	// -1 takes the spell's.
	Cooldown int32  `json:"cooldown" default:"-1"`
	Category uint32 `json:"category"`
	// -1 takes the spell's.
	CategoryCooldown int32 `json:"categoryCooldown" default:"-1"`
}

// ItemTarget is a creature that an item can be used on.
type ItemTarget struct {
	Creature ID `json:"creature" ref:"creature" is:"required"`
	// It must be dead, and otherwise alive.
	Dead bool `json:"dead"`
}

// Item returns a kind of item, or nil.
func (c *Catalog) Item(id ID) *Item { return Get[Item](c, id) }
