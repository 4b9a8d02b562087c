package content

// Enchantment is a bonus put on an item.
type Enchantment struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name    string              `json:"name"`
	Effects []EnchantmentEffect `json:"effects" max:"3"`
	Flags   uint32              `json:"flags"`
}

// EnchantmentEffect is one part of an enchantment.
type EnchantmentEffect struct {
	// 1 casts on a hit, 2 adds damage, 3 casts when worn, 4 adds a resistance, 5 a stat, 6 damage each
	// second.
	Type uint32 `json:"type" is:"required"`
	// For type 1, the chance.
	Amount int32 `json:"amount"`
	// The spell, the school or the stat.
	Argument uint32 `json:"argument"`
}

// ItemSet is some items that give more when worn together.
type ItemSet struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name              string     `json:"name" is:"required"`
	Bonuses           []SetBonus `json:"bonuses"`
	RequiredSkill     uint32     `json:"requiredSkill"`
	RequiredSkillRank uint32     `json:"requiredSkillRank"`
}

// SetBonus is a spell that a number of a set's items give.
type SetBonus struct {
	Pieces uint32 `json:"pieces" is:"required"`
	Spell  ID     `json:"spell" ref:"spell" is:"required"`
}

// RandomProperty is a suffix that an item may be made with.
type RandomProperty struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name         string `json:"name"`
	Enchantments []ID   `json:"enchantments" ref:"enchantment" max:"3"`
}

// PropertyTable is a set of random properties, of which an item gets one.
type PropertyTable struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Entries []PropertyChance `json:"entries" is:"required"`
}

// PropertyChance is a random property with its share of a table.
type PropertyChance struct {
	Property ID `json:"property" ref:"random_property" is:"required"`
	// Against the sum of the table's weights.
	Weight float32 `json:"weight" default:"1"`
}
