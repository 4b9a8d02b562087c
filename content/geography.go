package content

// Map is a continent or an instance.
type Map struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	Type string `json:"type" oneof:"world,dungeon,raid,battleground" default:"world"`
	// The zone that all of it lies in, if there is one.
	Zone       ID     `json:"zone" ref:"area"`
	MaxPlayers uint32 `json:"maxPlayers"`
	// The levels that an instance is meant for; 0 is no bound.
	MinLevel uint32 `json:"minLevel"`
	MaxLevel uint32 `json:"maxLevel"`
	// The days between resets of all its instances; 0 has none.
	ResetDays uint32 `json:"resetDays"`
	// The instance that it is entered from, if it is.
	Parent ID `json:"parent" ref:"map"`
	// Where a ghost's map shows a corpse that lies inside. Its height is not used.
	GhostEntrance []Place `json:"ghostEntrance" max:"1"`
}

// Area is a zone or a part of one.
type Area struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	Map  ID     `json:"map" ref:"map"`
	// The zone that it is part of; 0 for a zone.
	Zone ID `json:"zone" ref:"area"`
	// Its bit among the explored areas, by which terrain names it.
	ExploreBit uint32 `json:"exploreBit"`
	Level      int32  `json:"level"`
	Flags      uint32 `json:"flags"`
	Team       string `json:"team" oneof:"any,alliance,horde" default:"any"`
	// Of a zone.
	Weather Weather `json:"weather"`
	// What is caught here; 0 leaves it to the zone.
	FishingLoot ID `json:"fishingLoot" ref:"loot"`
	// The skill that fishing here is measured against; 0 leaves it to the zone.
	FishingSkill int32 `json:"fishingSkill"`
	// The parts of buildings that belong to it, whatever the ground under them.
	Rooms []Room `json:"rooms"`
}

// Room is a part of a building, by the numbers that terrain and the client's WMOAreaTable give it.
type Room struct {
	Building uint32 `json:"building"`
	// Tells apart the buildings that look alike.
	NameSet uint32 `json:"nameSet"`
	Group   uint32 `json:"group"`
}

// Weather is a zone's climate.
type Weather struct {
	Spring Precipitation `json:"spring"`
	Summer Precipitation `json:"summer"`
	Autumn Precipitation `json:"autumn"`
	Winter Precipitation `json:"winter"`
}

// Precipitation is the chance of each kind of bad weather.
type Precipitation struct {
	Rain      uint32 `json:"rain" max:"100"`
	Snow      uint32 `json:"snow" max:"100"`
	Sandstorm uint32 `json:"sandstorm" max:"100"`
}

// Exploration is the reward for discovering an area. Its number is the area's level.
type Exploration struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Experience uint32 `json:"experience" is:"required"`
}

// Graveyard is where the spirits of the dead appear.
type Graveyard struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name     string   `json:"name"`
	Map      ID       `json:"map" ref:"map"`
	Position Position `json:"position" is:"required"`
	// Whose dead come here.
	Zones []GraveyardZone `json:"zones"`
}

// GraveyardZone sends those who die in a zone to a graveyard.
type GraveyardZone struct {
	Zone ID     `json:"zone" ref:"area" is:"required"`
	Team string `json:"team" oneof:"any,alliance,horde" default:"any"`
}

// AreaTrigger is a sphere or, with no radius, a box. The client reports entering only the numbered ones.
type AreaTrigger struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Map ID `json:"map" ref:"map"`
	// Its centre.
	Position Position `json:"position" is:"required"`
	Radius   float32  `json:"radius"`
	// The box's length, width and height.
	Size        [3]float32 `json:"size"`
	Orientation float32    `json:"orientation"`
	// The quest whose event is to come here.
	Quest ID `json:"quest" ref:"quest"`
	// Players rest within it.
	Inn bool `json:"inn"`
	// Where it sends players.
	Destination []Place `json:"destination" max:"1"`
	// It sends only those of whom this holds.
	Condition ID `json:"condition" ref:"condition"`
	// What the others are told; if empty, the rules word it.
	Refusal string `json:"refusal"`
}

// Map returns a map, or nil.
func (c *Catalog) Map(id ID) *Map { return Get[Map](c, id) }
