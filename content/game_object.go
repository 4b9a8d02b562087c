package content

// GameObject is a kind of thing that stands in the world: a chest, a door, a sign.
type GameObject struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required,cached"`
	Type uint32 `json:"type" names:"gameObjectType" default:"5" is:"cached"`
	// The client's game object display.
	Display uint32  `json:"display" default:"259" is:"cached"`
	Scale   float32 `json:"scale" default:"1"`
	Faction ID      `json:"faction" ref:"faction_template"`
	Flags   uint32  `json:"flags"`
	// Parameters whose meaning depends on the type. Those left off the end are 0.
	Data []uint32 `json:"data" max:"24" is:"cached"`
	// Of a chest or a fishing hole.
	Loot  ID    `json:"loot" ref:"loot"`
	Money Range `json:"money"`
}

// GameObject returns a kind of game object, or nil.
func (c *Catalog) GameObject(id ID) *GameObject { return Get[GameObject](c, id) }
