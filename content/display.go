package content

// Display is the size of one of the client's creature models. Not every display has a row.
type Display struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Radius float32 `json:"radius" default:"0.4"`
	// Its share of the melee range.
	Reach float32 `json:"reach" default:"1.5"`
	// 0 male, 1 female, 2 neither.
	Gender uint32  `json:"gender" default:"2"`
	Scale  float32 `json:"scale" default:"1"`
	// The display that half of such creatures take instead.
	OtherGender ID `json:"otherGender"`
}

// ClientDisplays lists the displays that the client has, for checking packs. There is one, number 1.
type ClientDisplays struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Creatures   []ID `json:"creatures"`
	GameObjects []ID `json:"gameObjects"`
	Items       []ID `json:"items"`
}
