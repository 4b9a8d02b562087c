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

// AreaTrigger is a space that the client reports entering: a sphere or, with no radius, a box.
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
	// The import sends them only under a condition.
	Conditional bool `json:"conditional"`
}

// Map returns a map, or nil.
func (c *Catalog) Map(id ID) *Map { return Get[Map](c, id) }
