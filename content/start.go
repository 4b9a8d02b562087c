package content

// Start is what a new character of one race and class gets. Its number is the race
// times 100 plus the class; a pair with no row cannot be played.
type Start struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Map         ID             `json:"map" ref:"map"`
	Position    Position       `json:"position" is:"required"`
	Orientation float32        `json:"orientation"`
	Zone        ID             `json:"zone" ref:"area"`
	Spells      []ID           `json:"spells" ref:"spell"`
	Actions     []ActionButton `json:"actions"`
	// What can be worn is put on.
	Outfit []ItemCount  `json:"outfit"`
	Skills []StartSkill `json:"skills"`
	// The stats at every level, from 1. A pack may leave levels out, which are filled in evenly.
	Levels []LevelStats `json:"levels" is:"required"`
}

// ActionButton is a spell or an item on the action bars.
type ActionButton struct {
	Button uint32 `json:"button" max:"119" is:"required"`
	Spell  ID     `json:"spell" ref:"spell"`
	Item   ID     `json:"item" ref:"item"`
}

// StartSkill is a skill that a new character has.
type StartSkill struct {
	Skill uint32 `json:"skill" is:"required"`
	Value uint32 `json:"value" default:"1"`
	// 0 is five times the level.
	Max uint32 `json:"max"`
}

// LevelStats are the stats at one level, before gear and auras.
type LevelStats struct {
	Level uint32 `json:"level" max:"255" is:"required"`
	// Before stamina.
	Health uint32 `json:"health"`
	// Before intellect.
	Mana      uint32 `json:"mana"`
	Strength  uint32 `json:"strength"`
	Agility   uint32 `json:"agility"`
	Stamina   uint32 `json:"stamina"`
	Intellect uint32 `json:"intellect"`
	Spirit    uint32 `json:"spirit"`
}

// StartID returns the number of the start of a race and class.
func StartID(race, class ID) ID { return race*100 + class }
