package content

// CalendarEvent is a time, such as a festival, during which the world has other spawns and quests.
type CalendarEvent struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	// When it first begins, as "2030-06-21T18:00:00Z". Without one it begins only by command.
	Start string `json:"start"`
	// If given, it does not happen after this.
	End string `json:"end"`
	// How long it lasts.
	Minutes uint32 `json:"minutes"`
	// From one beginning to the next; 0 happens once.
	EveryMinutes uint32 `json:"everyMinutes"`
	// The client's number for the holiday that it is part of.
	Holiday uint32        `json:"holiday"`
	Changes []SpawnChange `json:"changes"`
	Letters []EventLetter `json:"letters"`
}

// SpawnChange is how a creature differs during a calendar event.
type SpawnChange struct {
	Spawn ID `json:"spawn" ref:"spawn" is:"required"`
	// What it turns into.
	Creature  ID          `json:"creature" ref:"creature"`
	Display   ID          `json:"display" display:"creature"`
	Equipment []Equipment `json:"equipment" max:"1"`
	// Cast on itself as the event begins.
	StartSpell ID `json:"startSpell" ref:"spell"`
	// Cast on itself as the event ends.
	EndSpell ID `json:"endSpell" ref:"spell"`
}

// EventLetter is sent to characters as a calendar event begins.
type EventLetter struct {
	Letter ID `json:"letter" ref:"letter" is:"required"`
	Sender ID `json:"sender" ref:"creature" is:"required"`
	// Bit n-1 sends it to race n; 0 to all.
	Races uint32 `json:"races" names:"raceMask"`
	// Only to those who have done this.
	Quest ID `json:"quest" ref:"quest"`
	// It is sent as the event ends instead.
	AtEnd bool `json:"atEnd"`
}
