package content

// GameObject is a kind of thing that stands in the world: a chest, a door, a sign.
type GameObject struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required,cached"`
	Type uint32 `json:"type" names:"gameObjectType" default:"5" is:"cached"`
	// The client's game object display.
	Display uint32  `json:"display" display:"object" default:"259" is:"cached"`
	Scale   float32 `json:"scale" default:"1"`
	Faction ID      `json:"faction" ref:"faction_template"`
	Flags   uint32  `json:"flags"`
	// The client's other parameters, by position. Those that have a field here must be 0.
	Data []uint32 `json:"data" max:"24" is:"cached"`
	// Of a chest or a fishing hole.
	Loot  ID    `json:"loot" ref:"loot"`
	Money Range `json:"money"`

	Lock ID `json:"lock" ref:"lock" is:"cached"`
	// It is of use only to those on this quest.
	Quest ID `json:"quest" ref:"quest"`
	// Run from whoever uses it to the object.
	Script ID `json:"script" ref:"script"`
	// Run likewise once a chest is opened, or a goober or a camera has worked.
	EventScript ID `json:"eventScript" ref:"script"`
	// Of a quest giver or a goober.
	GossipMenu ID `json:"gossipMenu" ref:"gossip_menu"`
	// The first page of a text or a goober.
	Page ID `json:"page" ref:"page_text" is:"cached"`
	// Cast by a trap, a goober, a spell caster, a ritual or a flag stand.
	Spell ID `json:"spell" ref:"spell"`
	// How often a trap or a spell caster works; 0 has no limit.
	Charges uint32 `json:"charges"`
	// Between uses of a trap or a goober.
	Cooldown uint32 `json:"cooldown"`
	// The reach of a trap, a spell focus, a flag stand or a fishing hole.
	Radius float32 `json:"radius" is:"cached"`
	// The kind of trap nearby that using it sets off.
	LinkedTrap ID `json:"linkedTrap" ref:"game_object"`
	// Of a door, a button or a lift.
	StartsOpen bool `json:"startsOpen" is:"cached"`
	// How long after its use it is as before; 0 is never.
	AutoClose uint32 `json:"autoClose"`
	// A chest or a goober is gone once it is used.
	Consumable bool `json:"consumable"`
	// How long a chest that stays takes to fill again.
	Restock uint32 `json:"restock"`
	// How often a vein or a fishing hole can be looted; 0 is once.
	Uses Range `json:"uses"`
	// A chest's loot is shared by the rules of the party.
	PartyLoot bool `json:"partyLoot"`
	// Of a trap or a chest; the lowest for a meeting stone.
	Level uint32 `json:"level"`
	// The highest for a meeting stone.
	MaxLevel uint32 `json:"maxLevel"`
	// The dungeon of a meeting stone.
	Area ID `json:"area" ref:"area" is:"cached"`
	// How long a trap takes to arm.
	StartDelay uint32 `json:"startDelay"`
	// A trap is hidden until it is detected.
	Stealthed bool `json:"stealthed"`
	// Players never see it.
	ServerOnly bool `json:"serverOnly"`
	// How many a chair seats, or a ritual needs.
	Slots uint32 `json:"slots" is:"cached"`
	// Of a chair: 0 low, 1 medium, 2 high.
	Height uint32 `json:"height"`
	// Only whoever made the chair can sit on it.
	OwnerOnly bool `json:"ownerOnly"`
	// Only its maker's party can use a spell caster or a ritual.
	PartyOnly bool `json:"partyOnly"`
	// What those who join a ritual channel.
	ChannelSpell ID `json:"channelSpell" ref:"spell"`
	// The kind of spell focus that it is.
	Focus uint32 `json:"focus" is:"cached"`
	// Not 0 if a quest giver or a goober has an animation of its own.
	Animation uint32 `json:"animation"`
	// What a camera plays.
	Cinematic uint32 `json:"cinematic"`
	// The path of a ship.
	Route ID `json:"route" ref:"flight_path" is:"cached"`
	// Of a ship, in yards a second.
	Speed uint32 `json:"speed" is:"cached"`
	// Of a ship, in yards a second each second.
	Acceleration uint32 `json:"acceleration" is:"cached"`
	// How long a ship's round trip takes; with 0 it does not sail.
	Period uint32 `json:"period"`
}

// Lock keeps a game object or an item shut.
type Lock struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// Any one opens it. With none, it is not locked.
	Keys []LockKey `json:"keys" max:"8"`
}

// LockKey is an item that opens a lock, or a way of opening it with a spell.
type LockKey struct {
	Item ID `json:"item" ref:"item"`
	// As the spell's opening effect names it.
	Method uint32 `json:"method" names:"lockMethod"`
	// The skill that the method needs.
	Rank uint32 `json:"rank"`
}

// GameObject returns a kind of game object, or nil.
func (c *Catalog) GameObject(id ID) *GameObject { return Get[GameObject](c, id) }
