package content

// Loot is a table of what may drop.
type Loot struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Entries []LootEntry `json:"entries" is:"required"`
}

// LootEntry is an item, or another table, with its chance.
type LootEntry struct {
	Item ID `json:"item" ref:"item"`
	// Within a group, entries with 0 share equally what the others leave.
	Chance float32 `json:"chance" default:"100" max:"100"`
	// How many drop, or how many times the table is rolled.
	Count Range `json:"count" default:"1"`
	// Rolled in place of an item.
	Table ID `json:"table" ref:"loot"`
	// At most one entry of each group above 0 drops.
	Group uint32 `json:"group"`
	// Drops only for those whose quest needs it.
	QuestOnly bool `json:"questOnly"`
	// Drops only for those of whom this holds.
	Condition ID `json:"condition" ref:"condition"`
}
