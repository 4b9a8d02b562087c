package content

// Creature is a kind of creature; a spawn puts one in the world.
type Creature struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required,cached"`
	// Shown under the name.
	Title string `json:"title" is:"cached"`
	Level Range  `json:"level" default:"1"`
	// The client's display numbers; each creature takes one at random.
	Displays []ID `json:"displays" display:"creature" default:"10913" is:"cached"`
	// 0 takes the display's scale.
	Scale float32 `json:"scale"`
	// The default is hostile to all players; 7 is neutral and 35 friendly.
	Faction ID     `json:"faction" ref:"faction_template" default:"14"`
	Type    uint32 `json:"type" names:"creatureType" default:"7" is:"cached"`
	// The client's flags: 1 can be tamed, 2 is seen by ghosts.
	TypeFlags uint32 `json:"typeFlags" is:"cached"`
	// A beast's family.
	Family uint32 `json:"family" is:"cached"`
	Rank   uint32 `json:"rank" names:"creatureRank" is:"cached"`
	// Warrior, paladin, rogue or mage.
	Class        uint32 `json:"class" names:"class" default:"1"`
	Civilian     bool   `json:"civilian" is:"cached"`
	RacialLeader bool   `json:"racialLeader" is:"cached"`
	// The client's list of what it knows when tamed.
	PetSpellData uint32 `json:"petSpellData" is:"cached"`

	// At its lowest and highest level; 0 leaves it to the rules.
	Health Range `json:"health"`
	// At its lowest and highest level.
	Mana Range `json:"mana"`
	// Of one melee swing; 0 leaves it to the rules.
	Damage            FloatRange  `json:"damage"`
	DamageSchool      uint32      `json:"damageSchool" names:"school"`
	AttackPower       uint32      `json:"attackPower"`
	AttackTime        uint32      `json:"attackTime" default:"2000"`
	RangedDamage      FloatRange  `json:"rangedDamage"`
	RangedAttackPower uint32      `json:"rangedAttackPower"`
	RangedAttackTime  uint32      `json:"rangedAttackTime" default:"2000"`
	Armor             uint32      `json:"armor"`
	Resistances       Resistances `json:"resistances"`
	Multipliers       Multipliers `json:"multipliers"`
	// Bit n-1 makes it immune to mechanic n.
	MechanicImmunities uint32 `json:"mechanicImmunities"`
	// Bit n makes it immune to school n.
	SchoolImmunities uint32 `json:"schoolImmunities"`
	// Yards a second.
	WalkSpeed float32 `json:"walkSpeed" default:"2.5"`
	// Yards a second.
	RunSpeed float32 `json:"runSpeed" default:"8"`

	// The services that it offers.
	NPCFlags     uint32    `json:"npcFlags" names:"npcFlags"`
	UnitFlags    uint32    `json:"unitFlags"`
	DynamicFlags uint32    `json:"dynamicFlags"`
	Traits       Traits    `json:"traits"`
	Look         Look      `json:"look"`
	Equipment    Equipment `json:"equipment"`

	// Dropped on death.
	Money          Range `json:"money"`
	Loot           ID    `json:"loot" ref:"loot"`
	PickpocketLoot ID    `json:"pickpocketLoot" ref:"loot"`
	SkinningLoot   ID    `json:"skinningLoot" ref:"loot"`
	// Other creatures that killing it counts as, for quests.
	KillCredit     []ID             `json:"killCredit" ref:"creature"`
	KillReputation []KillReputation `json:"killReputation"`
	// Run from it to its killer.
	DeathScript ID `json:"deathScript" ref:"script"`

	// The first page of a conversation with it.
	GossipMenu ID `json:"gossipMenu" ref:"gossip_menu"`
	// Its greeting, unless its menu has one.
	GossipText ID `json:"gossipText" ref:"npc_text"`
	// What it sells.
	Goods   []VendorItem `json:"goods" max:"128"`
	Trainer Trainer      `json:"trainer"`

	// On its bar when it is charmed; a totem casts the first.
	Spells []ID `json:"spells" ref:"spell"`
	// What it casts in a fight.
	SpellList []CreatureSpell `json:"spellList"`
	// How it reacts to events.
	AI []AIRule `json:"ai"`
	// The kinds of creature that it is tied to.
	Links []CreatureLink `json:"links"`
	// Whether it strolls about when it has no spawn to say so.
	Wanders bool `json:"wanders"`
	// Its path when it has no spawn to give one.
	Waypoints []Waypoint `json:"waypoints"`
	// The path that it takes when it is escorted.
	EscortPath []Waypoint `json:"escortPath"`
}

// Multipliers scale what the rules derive from a creature's level.
type Multipliers struct {
	Health     float32 `json:"health" default:"1"`
	Mana       float32 `json:"mana" default:"1"`
	Damage     float32 `json:"damage" default:"1"`
	Armor      float32 `json:"armor" default:"1"`
	Experience float32 `json:"experience" default:"1"`
}

// Traits are the ways in which a creature departs from the usual rules.
type Traits struct {
	// Never starts a fight.
	NoAggro bool `json:"noAggro"`
	// Never fights back.
	Passive bool `json:"passive"`
	Guard   bool `json:"guard"`
	// A trigger that players do not see.
	Invisible            bool `json:"invisible"`
	NoParry              bool `json:"noParry"`
	NoParryHaste         bool `json:"noParryHaste"`
	NoBlock              bool `json:"noBlock"`
	NoCrush              bool `json:"noCrush"`
	NoExperience         bool `json:"noExperience"`
	NoTaunt              bool `json:"noTaunt"`
	NoCallForHelp        bool `json:"noCallForHelp"`
	NoHealthRegeneration bool `json:"noHealthRegeneration"`
	NoManaRegeneration   bool `json:"noManaRegeneration"`
	// Draws everyone in its instance into the fight.
	PullsZone     bool `json:"pullsZone"`
	BindsInstance bool `json:"bindsInstance"`
	NoWalking     bool `json:"noWalking"`
	Swims         bool `json:"swims"`
	Flies         bool `json:"flies"`
}

// Look is the state that a creature appears in.
type Look struct {
	// The display of what it rides.
	Mount      ID     `json:"mount"`
	StandState uint32 `json:"standState"`
	// 0 has its weapons put away, 1 the melee ones drawn, 2 the ranged one.
	Sheath uint32 `json:"sheath" default:"1"`
	// An animation that it keeps up.
	Emote uint32 `json:"emote"`
	Auras []ID   `json:"auras" ref:"spell"`
}

// Equipment is what a creature is seen to hold.
type Equipment struct {
	MainHand HeldItem `json:"mainHand"`
	OffHand  HeldItem `json:"offHand"`
	Ranged   HeldItem `json:"ranged"`
}

// HeldItem is as much of an item as the client needs to draw and sound it.
type HeldItem struct {
	// The client's item display; 0 for an empty hand.
	Display       uint32 `json:"display" display:"item"`
	Class         uint32 `json:"class" names:"itemClass" default:"2"`
	Subclass      uint32 `json:"subclass"`
	Material      uint32 `json:"material" default:"1"`
	InventoryType uint32 `json:"inventoryType" names:"inventoryType" default:"13"`
	Sheath        uint32 `json:"sheath" default:"3"`
}

// VendorItem is something on sale.
type VendorItem struct {
	Item ID `json:"item" ref:"item" is:"required"`
	// 0 never runs out.
	Stock uint32 `json:"stock"`
	// How long one takes to come back.
	Restock uint32 `json:"restock"`
	// Offered only to those of whom this holds.
	Condition ID `json:"condition" ref:"condition"`
}

// Trainer is what a creature teaches, and to whom.
type Trainer struct {
	// 0 class, 1 riding, 2 trade, 3 pets.
	Type uint32 `json:"type"`
	// 0 teaches any.
	Class uint32 `json:"class" names:"class"`
	// 0 teaches any.
	Race   uint32         `json:"race"`
	Spells []TrainerSpell `json:"spells"`
	// It teaches only those who know this.
	RequiredSpell ID `json:"requiredSpell" ref:"spell"`
}

// TrainerSpell is a lesson.
type TrainerSpell struct {
	// As a rule, a spell whose effect teaches another.
	Spell ID     `json:"spell" ref:"spell" is:"required"`
	Cost  uint32 `json:"cost"`
	// The lowest level that may learn it.
	RequiredLevel     uint32 `json:"requiredLevel"`
	RequiredSkill     uint32 `json:"requiredSkill"`
	RequiredSkillRank uint32 `json:"requiredSkillRank"`
}

// CreatureSpell is a spell that a creature casts on a timer.
type CreatureSpell struct {
	Spell  ID     `json:"spell" ref:"spell" is:"required"`
	Target string `json:"target" oneof:"victim,self,secondThreat,lastThreat,random,randomNotVictim,owner,friend,injuredFriend,otherInjuredFriend,friendMissingAura,otherFriendMissingAura,controlledFriend" default:"victim"`
	// The delay from the start of the fight.
	First  Range  `json:"first"`
	Repeat Range  `json:"repeat" default:"10000"`
	Chance uint32 `json:"chance" default:"100" max:"100"`
	// How far it looks for a friend; 0 is the spell's range.
	Radius float32 `json:"radius"`
	// The percentage of health that an injured friend lacks.
	MissingHealth uint32 `json:"missingHealth"`
	// The aura that a friend lacks.
	Aura    ID          `json:"aura" ref:"spell"`
	Options CastOptions `json:"options"`
	// Run from the caster to the target with each cast.
	Script ID `json:"script" ref:"script"`
}

// CastOptions say how and when a creature casts.
type CastOptions struct {
	// Cuts short what it is casting.
	Interrupts bool `json:"interrupts"`
	// Instant and free.
	Triggered bool `json:"triggered"`
	// Even without the mana or the range.
	Forced bool `json:"forced"`
	// The target casts it on itself.
	TargetCasts bool `json:"targetCasts"`
	// Only if the target lacks the aura.
	UnlessPresent bool `json:"unlessPresent"`
	// It keeps its distance while it can cast this.
	MainRanged  bool `json:"mainRanged"`
	OnlyInMelee bool `json:"onlyInMelee"`
	NotInMelee  bool `json:"notInMelee"`
	// Only if it cannot get to the target.
	OnlyUnreachable bool `json:"onlyUnreachable"`
}

// CreatureLink ties every creature of a kind to a leader.
type CreatureLink struct {
	Leader ID `json:"leader" ref:"creature" is:"required"`
	// What it does when its leader does something.
	Ties uint32 `json:"ties" names:"ties"`
	Map  ID     `json:"map" ref:"map"`
	// How near the leader's spawn must be; 0 is anywhere on the map.
	Radius float32 `json:"radius"`
}

// CreatureLevel is what a creature has before its multipliers. Its number is the class times 100 plus the level.
type CreatureLevel struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Health            uint32  `json:"health" is:"required"`
	Mana              uint32  `json:"mana"`
	Damage            float32 `json:"damage"`
	AttackPower       float32 `json:"attackPower"`
	RangedAttackPower float32 `json:"rangedAttackPower"`
	Armor             uint32  `json:"armor"`
}

// Creature returns a kind of creature, or nil.
func (c *Catalog) Creature(id ID) *Creature { return Get[Creature](c, id) }
