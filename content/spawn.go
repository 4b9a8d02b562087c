package content

// Spawn puts a creature or a game object in the world.
type Spawn struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// Either this or gameObject is set.
	Creature    ID       `json:"creature" ref:"creature"`
	GameObject  ID       `json:"gameObject" ref:"game_object"`
	Map         ID       `json:"map" ref:"map"`
	Position    Position `json:"position" is:"required"`
	Orientation float32  `json:"orientation"`
	Respawn     Range    `json:"respawn" default:"120000"`
	// It is there only during this.
	Event ID `json:"event" ref:"calendar_event"`
	// It is not there during this.
	AwayDuring ID `json:"awayDuring" ref:"calendar_event"`
	// Only some of a pool are there at a time.
	Pool ID `json:"pool" ref:"pool"`
	// Of being picked from its pool; members with 0 share equally what the others leave.
	PoolChance float32 `json:"poolChance" max:"100"`
	// It is there only once a script or a battleground calls it up.
	Dormant bool `json:"dormant"`

	// How far a creature strolls.
	Wander float32 `json:"wander"`
	// A creature's path, walked in a loop.
	Waypoints []Waypoint `json:"waypoints"`
	// Replaces the creature's displays.
	Display ID `json:"display" display:"creature"`
	// The creature lies there as a corpse.
	Dead bool `json:"dead"`
	// The spawn that it is tied to.
	Leader ID `json:"leader" ref:"spawn"`
	// What it does when its leader does something.
	Ties uint32 `json:"ties" names:"ties"`
	// Replaces the creature's look.
	Look []Look `json:"look" max:"1"`
	// Replaces the creature's equipment.
	Equipment []Equipment `json:"equipment" max:"1"`

	// A game object's quaternion; all 0 follows from orientation.
	Rotation [4]float32 `json:"rotation"`
	// A game object's state: 0 open, 1 closed.
	State             uint32 `json:"state" default:"1"`
	AnimationProgress uint32 `json:"animationProgress" default:"100"`
	// Run from whoever uses this game object to the object, as well as that of its kind.
	Script ID `json:"script" ref:"script"`
}

// Pool is a set of spawns and of other pools, of which only some are there at a time.
type Pool struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// How many of its members are there at a time.
	Limit uint32 `json:"limit" default:"1"`
	// The pool that it is a member of.
	Parent ID `json:"parent" ref:"pool"`
	// Of being picked from its parent; members with 0 share equally what the others leave.
	Chance float32 `json:"chance" max:"100"`
}

// Spawn returns a spawn, or nil.
func (c *Catalog) Spawn(id ID) *Spawn { return Get[Spawn](c, id) }
