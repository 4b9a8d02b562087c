package content

// Quest is a task with its texts, objectives and rewards.
type Quest struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Title string `json:"title" is:"required,cached"`
	// What the giver says.
	Details string `json:"details" is:"cached"`
	// The objectives in the quest log.
	Summary string `json:"summary" is:"cached"`
	// What the ender says while it is unfinished.
	ProgressText string `json:"progressText"`
	// What the ender says with the reward.
	RewardText string `json:"rewardText"`
	// The objective of a quest that an event completes.
	EndText string `json:"endText" is:"cached"`
	Level   uint32 `json:"level" default:"1" is:"cached"`
	// The heading in the log: an area, or below 0 one of the client's categories.
	Zone int32 `json:"zone" is:"cached"`
	// 1 elite, 41 PvP, 62 raid, 81 dungeon.
	Type uint32 `json:"type" is:"cached"`
	// 0 is finished as soon as it is taken.
	Method     uint32 `json:"method" default:"2" is:"cached"`
	Flags      uint32 `json:"flags" is:"cached"`
	Repeatable bool   `json:"repeatable"`
	// A script or a place must complete it.
	NeedsEvent bool   `json:"needsEvent"`
	TimeLimit  uint32 `json:"timeLimit"`
	// The calendar event that it belongs to, or 0.
	Event            ID     `json:"event" ref:"calendar_event"`
	SuggestedPlayers uint32 `json:"suggestedPlayers"`

	Givers       []ID `json:"givers" ref:"creature"`
	GiverObjects []ID `json:"giverObjects" ref:"game_object"`
	Enders       []ID `json:"enders" ref:"creature"`
	EnderObjects []ID `json:"enderObjects" ref:"game_object"`

	MinLevel uint32 `json:"minLevel" default:"1"`
	// Bit n-1 lets class n take it; 0 lets all.
	Classes uint32 `json:"classes" names:"classMask"`
	// Bit n-1 lets race n take it; 0 lets all.
	Races             uint32     `json:"races" names:"raceMask"`
	RequiredSkill     uint32     `json:"requiredSkill"`
	RequiredSkillRank uint32     `json:"requiredSkillRank"`
	MinReputation     Reputation `json:"minReputation"`
	MaxReputation     Reputation `json:"maxReputation"`
	// Offered only to those of whom this holds.
	Condition ID `json:"condition" ref:"condition"`
	// One of these must have been finished.
	After []ID `json:"after" ref:"quest"`
	// Or one of these must be in the log.
	During []ID `json:"during" ref:"quest"`
	// Of quests that share a number above 0, only one can be done; below 0, all must be done before
	// what follows any.
	ExclusiveGroup int32 `json:"exclusiveGroup"`
	// Offered as soon as this one is handed in.
	Next ID `json:"next" ref:"quest" is:"cached"`

	// Given with the quest.
	StartItem      ID     `json:"startItem" ref:"item" is:"cached"`
	StartItemCount uint32 `json:"startItemCount" default:"1"`
	// Cast on whoever takes it.
	StartSpell ID `json:"startSpell" ref:"spell"`
	// Run from the giver to whoever takes it.
	StartScript ID `json:"startScript" ref:"script"`
	// What to kill or use; the position in the list is the counter in the quest log.
	Targets []QuestTarget `json:"targets" max:"4" is:"cached"`
	Collect []ItemCount   `json:"collect" max:"4" is:"cached"`
	// Items that drop for the quest without being handed in.
	Sources            []ItemCount `json:"sources" max:"4"`
	RequiredMoney      uint32      `json:"requiredMoney" is:"cached"`
	RequiredReputation Reputation  `json:"requiredReputation" is:"cached"`
	Point              QuestPoint  `json:"point" is:"cached"`

	// For a character of the quest's level.
	Experience uint32 `json:"experience"`
	Money      uint32 `json:"money" is:"cached"`
	// Paid in place of experience at the highest level.
	MaxLevelMoney uint32      `json:"maxLevelMoney" is:"cached"`
	Rewards       []ItemCount `json:"rewards" max:"4" is:"cached"`
	// The player picks one.
	Choices          []ItemCount  `json:"choices" max:"6" is:"cached"`
	RewardReputation []Reputation `json:"rewardReputation"`
	// Shown as a reward, and cast unless rewardCast is set.
	RewardSpell ID `json:"rewardSpell" ref:"spell" is:"cached"`
	RewardCast  ID `json:"rewardCast" ref:"spell"`
	// Sent by the ender.
	RewardLetter      ID     `json:"rewardLetter" ref:"letter"`
	RewardLetterDelay uint32 `json:"rewardLetterDelay"`
	// Run from the ender to whoever hands it in.
	RewardScript ID `json:"rewardScript" ref:"script"`

	DetailsEmotes   []DelayedEmote `json:"detailsEmotes" max:"4"`
	RewardEmotes    []DelayedEmote `json:"rewardEmotes" max:"4"`
	IncompleteEmote uint32         `json:"incompleteEmote"`
	CompleteEmote   uint32         `json:"completeEmote"`
}

// QuestTarget is a creature to kill or a game object to use.
type QuestTarget struct {
	Creature   ID     `json:"creature" ref:"creature"`
	Count      uint32 `json:"count" default:"1" max:"63"`
	GameObject ID     `json:"gameObject" ref:"game_object"`
	// If set, casting this on the target is what counts. With no target, any cast of it does.
	Spell ID `json:"spell" ref:"spell"`
	// Replaces the target's name in the quest log.
	Text string `json:"text"`
}

// Reputation is an amount of standing with a faction.
type Reputation struct {
	Faction ID    `json:"faction" ref:"faction" is:"required"`
	Value   int32 `json:"value"`
}

// QuestPoint is a mark on the map.
type QuestPoint struct {
	Map    ID      `json:"map"`
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
	Option uint32  `json:"option"`
}

// Quest returns a quest, or nil.
func (c *Catalog) Quest(id ID) *Quest { return Get[Quest](c, id) }
