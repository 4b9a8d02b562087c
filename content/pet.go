package content

// Pet is what a creature has as somebody's pet. Its number is the creature's;
// row 1 has the levels of all tamed beasts.
type Pet struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// In rising order.
	Levels []PetLevel `json:"levels"`
	// What it starts with; some are spells that teach another.
	Spells []ID `json:"spells" ref:"spell"`
	// A summoned one is named by joining one of each.
	NameStarts []string `json:"nameStarts"`
	NameEnds   []string `json:"nameEnds"`
}

// PetLevel is a pet's stats at one level.
type PetLevel struct {
	Level     uint32 `json:"level" is:"required"`
	Health    uint32 `json:"health"`
	Mana      uint32 `json:"mana"`
	Armor     uint32 `json:"armor"`
	Strength  uint32 `json:"strength"`
	Agility   uint32 `json:"agility"`
	Stamina   uint32 `json:"stamina"`
	Intellect uint32 `json:"intellect"`
	Spirit    uint32 `json:"spirit"`
}

// CreatureFamily is a sort of beast or demon that can be a pet.
type CreatureFamily struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	// A pet's size at the two ends of scaleLevels.
	Scale       FloatRange `json:"scale" default:"1"`
	ScaleLevels Range      `json:"scaleLevels"`
	// Whose abilities it can learn.
	Skills []ID `json:"skills" ref:"skill"`
	// Bit n-1 lets it eat food type n.
	Diet uint32 `json:"diet"`
}
