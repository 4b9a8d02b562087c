package content

// TextEmote is an emote that players type, such as /wave.
type TextEmote struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	// The animation; 0 is none.
	Emote uint32 `json:"emote"`
	// The animation is a state that is kept up.
	Lasting bool `json:"lasting"`
	// If not 0, the emote takes this pose instead.
	StandState uint32 `json:"standState"`
}

// NPCText is the text at the top of a gossip window.
type NPCText struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// The client picks one.
	Options []NPCTextOption `json:"options" max:"8" is:"required,cached"`
}

// NPCTextOption is one wording of a greeting.
type NPCTextOption struct {
	Text string `json:"text"`
	// Said by a female speaker; if empty, she says text.
	FemaleText string         `json:"femaleText"`
	Weight     float32        `json:"weight" default:"1"`
	Language   uint32         `json:"language"`
	Emotes     []DelayedEmote `json:"emotes" max:"3"`
}

// PageText is a page of a book or a letter.
type PageText struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Text string `json:"text" is:"required,cached"`
	Next ID     `json:"next" ref:"page_text" is:"cached"`
}

// NPCText returns a greeting, or nil.
func (c *Catalog) NPCText(id ID) *NPCText { return Get[NPCText](c, id) }

// PageText returns a page, or nil.
func (c *Catalog) PageText(id ID) *PageText { return Get[PageText](c, id) }
