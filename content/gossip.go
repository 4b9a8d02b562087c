package content

// GossipMenu is a page of a conversation.
type GossipMenu struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// The first whose condition holds is shown.
	Greetings []Greeting `json:"greetings"`
	// A creature whose own menu has none offers its services.
	Options []GossipOption `json:"options"`
}

// Greeting is a text that a menu may show.
type Greeting struct {
	Text      ID `json:"text" ref:"npc_text" is:"required"`
	Condition ID `json:"condition" ref:"condition"`
	// Run from the player to the speaker when it is shown.
	Script ID `json:"script" ref:"script"`
}

// GossipOption is a line that a player can pick.
type GossipOption struct {
	Text string `json:"text" is:"required"`
	// The service that it opens. quests and repair are not shown as lines: quests lists the speaker's quests.
	Action string `json:"action" oneof:"gossip,quests,vendor,flights,trainer,spiritHealer,spiritGuide,innkeeper,bank,petition,tabard,battleground,auction,stable,repair,unlearnTalents,unlearnPetSkills" default:"gossip"`
	Icon   uint32 `json:"icon" names:"gossipIcon"`
	// Offered only by a creature with one of these; 0 by any.
	NPCFlags  uint32 `json:"npcFlags" names:"npcFlags"`
	Condition ID     `json:"condition" ref:"condition"`
	// The page that it leads to.
	Menu ID `json:"menu" ref:"gossip_menu"`
	// It ends the conversation.
	Closes bool `json:"closes"`
	// Marked on the player's map.
	Point []PointOfInterest `json:"point" max:"1"`
	// Run from a creature to the player, or from the player to a game object.
	Script ID     `json:"script" ref:"script"`
	Cost   uint32 `json:"cost"`
	// The player is asked to type something.
	Coded bool `json:"coded"`
	// What the player is asked first.
	Question string `json:"question"`
}

// PointOfInterest is a mark on the map that gives directions.
type PointOfInterest struct {
	Name  string  `json:"name" is:"required"`
	X     float32 `json:"x" is:"required"`
	Y     float32 `json:"y" is:"required"`
	Icon  uint32  `json:"icon" default:"6"`
	Flags uint32  `json:"flags" default:"99"`
	Data  uint32  `json:"data"`
}

// Letter is mail that the world sends. The client knows the numbered ones as mail templates.
type Letter struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Text string `json:"text"`
	// What is enclosed.
	Loot ID `json:"loot" ref:"loot"`
}
