package content

// FactionTemplate decides who is friend and who is foe.
type FactionTemplate struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// The faction that it belongs to.
	Faction ID     `json:"faction"`
	Flags   uint32 `json:"flags"`
	// The groups that it is in.
	Groups       uint32 `json:"groups" names:"factionGroups"`
	FriendGroups uint32 `json:"friendGroups" names:"factionGroups"`
	EnemyGroups  uint32 `json:"enemyGroups" names:"factionGroups"`
	// Factions that it is hostile to, whatever their groups.
	Enemies []ID `json:"enemies"`
	// Factions that it is friendly to, whatever their groups.
	Friends []ID `json:"friends"`
}

// Faction is a side that creatures belong to, with which players may have a reputation.
type Faction struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	// Its place in the client's list; -1 has no reputation.
	ReputationIndex int32 `json:"reputationIndex" default:"-1" max:"63"`
	Parent          ID    `json:"parent" ref:"faction"`
	// The first that fits a character applies.
	Bases []BaseReputation `json:"bases"`
	// The other factions whose reputation moves with this one's.
	Spillover []Spillover     `json:"spillover"`
	Rates     ReputationRates `json:"rates"`
}

// BaseReputation is where some characters start with a faction.
type BaseReputation struct {
	// Bit n-1 fits race n; 0 fits all.
	Races uint32 `json:"races" names:"raceMask"`
	// Bit n-1 fits class n; 0 fits all.
	Classes uint32 `json:"classes" names:"classMask"`
	Value   int32  `json:"value"`
	// The client's flags: 1 visible, 2 at war.
	Flags uint32 `json:"flags"`
}

// Spillover passes a share of each change in reputation to another faction.
type Spillover struct {
	Faction ID `json:"faction" ref:"faction" is:"required"`
	// What the change is multiplied by.
	Rate float32 `json:"rate" is:"required"`
	// Only up to this rank with that faction.
	MaxRank uint32 `json:"maxRank" names:"reputationRank" default:"7"`
}

// ReputationRates multiply the reputation that is gained in each way.
type ReputationRates struct {
	Quest float32 `json:"quest" default:"1"`
	Kill  float32 `json:"kill" default:"1"`
	Spell float32 `json:"spell" default:"1"`
}

// KillReputation is what killing a creature does to a reputation.
type KillReputation struct {
	Faction ID    `json:"faction" ref:"faction" is:"required"`
	Value   int32 `json:"value" is:"required"`
	// Only up to this rank with the faction.
	MaxRank uint32 `json:"maxRank" names:"reputationRank" default:"7"`
	// Only for killers of this team.
	Team string `json:"team" oneof:"any,alliance,horde" default:"any"`
	// The faction's parent gets half as much, whatever the rank.
	SharedWithParent bool `json:"sharedWithParent"`
}
