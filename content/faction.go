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
