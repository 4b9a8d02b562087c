package content

// Race is a race that players can choose.
type Race struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name          string `json:"name" is:"required"`
	Team          string `json:"team" oneof:"alliance,horde" is:"required"`
	Faction       ID     `json:"faction" ref:"faction_template" is:"required"`
	MaleDisplay   ID     `json:"maleDisplay" display:"creature" is:"required"`
	FemaleDisplay ID     `json:"femaleDisplay" display:"creature" is:"required"`
	// The tongue of its team.
	Language uint32 `json:"language"`
	// Played on first entering the world; 0 is none.
	Cinematic uint32 `json:"cinematic"`
	// The flight nodes that its characters know from the start: bit 0 is node 1.
	FlightNodeMask uint32 `json:"flightNodeMask"`
}

// Class is a class that players can choose.
type Class struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name        string `json:"name" is:"required"`
	PowerType   int32  `json:"powerType" names:"power"`
	SpellFamily uint32 `json:"spellFamily"`
}

// Level is a character level; its number is the level.
type Level struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// Needed to reach the next.
	Experience uint32 `json:"experience" is:"required"`
}

// Race returns a race, or nil.
func (c *Catalog) Race(id ID) *Race { return Get[Race](c, id) }

// Class returns a class, or nil.
func (c *Catalog) Class(id ID) *Class { return Get[Class](c, id) }
