package content

// ID is a row's number within its kind.
type ID uint32

// Packs' named rows are numbered within these bounds. A creature's or game
// object's number travels in 24 bits of its guid.
const (
	FirstPackID ID = 10_000_000
	LastPackID  ID = 1<<24 - 1
)

// Range is a span of whole numbers, both ends included. A pack writes 8 or [7, 9].
type Range struct {
	Min int32 `json:"min" is:"required"`
	Max int32 `json:"max" is:"required"`
}

// FloatRange is a span of numbers. A pack writes 1.5 or [1.5, 3].
type FloatRange struct {
	Min float32 `json:"min" is:"required"`
	Max float32 `json:"max" is:"required"`
}

// Position is a point on a map. A pack writes [x, y, z].
type Position struct {
	// Grows to the north.
	X float32 `json:"x" is:"required"`
	// Grows to the west.
	Y float32 `json:"y" is:"required"`
	// Grows upwards.
	Z float32 `json:"z" is:"required"`
}

// Place is somewhere to stand.
type Place struct {
	Map         ID       `json:"map" ref:"map"`
	Position    Position `json:"position" is:"required"`
	Orientation float32  `json:"orientation"`
}

// ItemCount is a number of one item.
type ItemCount struct {
	Item  ID     `json:"item" ref:"item" is:"required"`
	Count uint32 `json:"count" default:"1"`
}

// DelayedEmote is an animation within a speech.
type DelayedEmote struct {
	Emote uint32 `json:"emote"`
	Delay uint32 `json:"delay"`
}

// Resistances are by school of magic.
type Resistances struct {
	Holy   int32 `json:"holy"`
	Fire   int32 `json:"fire"`
	Nature int32 `json:"nature"`
	Frost  int32 `json:"frost"`
	Shadow int32 `json:"shadow"`
	Arcane int32 `json:"arcane"`
}

// Waypoint is one stop on a creature's path.
type Waypoint struct {
	Position Position `json:"position" is:"required"`
	// How long it stays there.
	Wait uint32 `json:"wait"`
	// Whether it turns to orientation on arriving.
	Turns       bool    `json:"turns"`
	Orientation float32 `json:"orientation"`
	// Played on arriving.
	Emote uint32 `json:"emote"`
	// Cast on itself on arriving.
	Spell ID `json:"spell" ref:"spell"`
	// One at random is said on arriving.
	Lines []SpokenLine `json:"lines"`
	// Taken on arriving.
	Display ID `json:"display" display:"creature"`
	// Run on arriving, with the creature as both source and target.
	Script ID `json:"script" ref:"script"`
}
