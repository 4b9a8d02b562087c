package mangos

import (
	"math"

	"realmsmith/content"
)

// Character is a player of a MaNGOS realm.
type Character struct {
	// ID is its number on that realm.
	ID                  content.ID
	Name                string
	Race, Class, Gender uint8
	// Looks are skin, face, hair style, hair colour and facial hair.
	Looks [5]uint8
	Level uint8
	Money uint32
	// Hidden has the client's bits for a hidden helm and cloak.
	Hidden uint32
	Place  content.Place
	Zone   content.ID
	Items  []Item
	// Progress is for the rules.
	Progress CharacterProgress
}

// CharacterProgress is what the rules take in when a migrated character first logs in. Times are in milliseconds.
type CharacterProgress struct {
	Experience    uint32          `json:"experience"`
	Played        int64           `json:"played"`
	PlayedAtLevel int64           `json:"playedAtLevel"`
	BankBags      uint32          `json:"bankBags"`
	ActionBars    uint32          `json:"actionBars"`
	Home          home            `json:"home"`
	Spells        []content.ID    `json:"spells,omitempty"`
	Skills        []knownSkill    `json:"skills,omitempty"`
	Reputation    []standing      `json:"reputation,omitempty"`
	Quests        []questProgress `json:"quests,omitempty"`
	QuestsDone    []content.ID    `json:"questsDone,omitempty"`
	// Buttons are as the client numbers them.
	Buttons     map[uint32]uint32 `json:"buttons,omitempty"`
	Explored    []int             `json:"explored,omitempty"`
	FlightNodes []int             `json:"flightNodes,omitempty"`
}

type home struct {
	Map      content.ID       `json:"map"`
	Position content.Position `json:"position"`
	Area     content.ID       `json:"area"`
}

type knownSkill struct {
	ID    uint32 `json:"id"`
	Value uint32 `json:"value"`
	Max   uint32 `json:"max"`
}

type standing struct {
	Faction uint32 `json:"faction"`
	// Earned is on top of what its race and class begin with.
	Earned int32  `json:"earned"`
	Flags  uint32 `json:"flags"`
}

type questProgress struct {
	Quest     content.ID `json:"quest"`
	Counts    []uint32   `json:"counts"`
	Complete  bool       `json:"complete"`
	EventDone bool       `json:"eventDone"`
	Failed    bool       `json:"failed"`
	Deadline  int64      `json:"deadline"`
}

func (m *migration) readCharacters() {
	var stranded []*Character
	m.scan("characters", func(r *record) {
		r.refuseIf(!r.flag("account"), "it was deleted")
		c := m.character(r)
		if add(&r.verdict, &owner(r, m.accounts, "account", "account").Characters, c); !r.ok() {
			return
		}
		m.characters[c.ID] = c
		if !m.inOpenWorld(c.Place.Map, c.Place.Position) || r.flag("transguid") {
			stranded = append(stranded, c)
		}
	})
	m.scanProgress("character_homebind", func(r *record, p *CharacterProgress) {
		bound := home{r.id("map"), r.position("position_"), r.id("zone")}
		r.refuseIf(!m.inOpenWorld(bound.Map, bound.Position), "it is not in the open world")
		set(&r.verdict, &p.Home, bound)
	})
	for _, c := range stranded {
		c.Place, c.Zone = content.Place{Map: c.Progress.Home.Map, Position: c.Progress.Home.Position}, c.Progress.Home.Area
		m.report.simplify("characters in an instance, on a ship or off the map begin at their home")
	}
	m.readProgress()
}

func (m *migration) inOpenWorld(id content.ID, position content.Position) bool {
	found := content.Get[content.Map](m.catalog, id)
	return found != nil && found.Type == "world" && position.OnMap()
}

func (m *migration) character(r *record) *Character {
	const helmAndCloak = 0x400 | 0x800
	start := content.Get[content.Start](m.catalog, content.StartID(r.id("race"), r.id("class")))
	if start == nil {
		r.skip("the world has no such race and class")
		return nil
	}
	r.refuseIf(r.text("name") == "", "it has no name")
	r.refuseIf(r.uint("level") == 0 || int64(r.uint("level")) > int64(len(start.Levels)), "the world has no stats for its level")
	c := &Character{
		ID: r.id("guid"), Name: r.text("name"), Race: uint8(r.uint("race")), Class: uint8(r.uint("class")), Gender: uint8(r.uint("gender")),
		Level: uint8(r.uint("level")), Money: min(r.uint("money"), math.MaxInt32), Hidden: r.uint("playerflags") & helmAndCloak, Zone: r.id("zone"),
		Place: content.Place{
			Map: r.id("map"), Orientation: r.float("orientation"),
			Position: content.Position{X: r.float("position_x"), Y: r.float("position_y"), Z: r.float("position_z")},
		},
		Progress: CharacterProgress{
			Experience: r.uint("xp"), Played: int64(r.uint("totaltime")) * second, PlayedAtLevel: int64(r.uint("leveltime")) * second,
			ActionBars: r.uint("actionbars"), Home: home{start.Map, start.Position, start.Zone}, Buttons: map[uint32]uint32{},
			Explored: setBits(r.numbers("exploredzones"), 0), FlightNodes: setBits(r.numbers("taximask"), 1),
		},
	}
	if r.has("playerbytes") {
		face, more := r.uint("playerbytes"), r.uint("playerbytes2")
		c.Looks, c.Progress.BankBags = [5]uint8{uint8(face), uint8(face >> 8), uint8(face >> 16), uint8(face >> 24), uint8(more)}, more>>16&0xff
		return c
	}
	for i, column := range []string{"skin", "face", "hair_style", "hair_color", "facial_hair"} {
		c.Looks[i] = uint8(r.uint(column))
	}
	c.Progress.BankBags = r.uint("bank_bag_slots")
	return c
}

// setBits numbers the bits of some words from first.
func setBits(words []int64, first int) (numbers []int) {
	const wordBits = 32
	for bit := range len(words) * wordBits {
		if words[bit/wordBits]>>(bit%wordBits)&1 != 0 {
			numbers = append(numbers, first+bit)
		}
	}
	return numbers
}

func (m *migration) scanProgress(table string, visit func(*record, *CharacterProgress)) {
	m.scan(table, func(r *record) { visit(r, &owner(r, m.characters, "guid", "character").Progress) })
}

func (m *migration) readProgress() {
	m.scanProgress("character_spell", func(r *record, p *CharacterProgress) {
		r.refuseIf(r.flag("disabled"), "its talent was unlearned")
		add(&r.verdict, &p.Spells, r.id("spell"))
	})
	m.scanProgress("character_skills", func(r *record, p *CharacterProgress) {
		add(&r.verdict, &p.Skills, knownSkill{r.uint("skill"), r.uint("value"), r.uint("max")})
	})
	m.scanProgress("character_reputation", func(r *record, p *CharacterProgress) {
		add(&r.verdict, &p.Reputation, standing{r.uint("faction"), r.int("standing"), r.uint("flags")})
	})
	m.scanProgress("character_action", func(r *record, p *CharacterProgress) {
		if button, action := r.uint("button"), r.uint("type")<<24|r.uint("action"); r.ok() {
			p.Buttons[button] = action
		}
	})
	m.scanProgress("character_queststatus", m.questStatus)
}

func (m *migration) questStatus(r *record, p *CharacterProgress) {
	const complete, underWay, failed = 1, 3, 5
	id, status := r.id("quest"), r.uint("status")
	if r.flag("rewarded") {
		add(&r.verdict, &p.QuestsDone, id)
		if quest := m.catalog.Quest(id); quest == nil || !quest.Repeatable {
			return
		}
	}
	if status == complete || status == underWay || status == failed {
		r.refuseIf(m.catalog.Quest(id) == nil, "no such quest")
		add(&r.verdict, &p.Quests, questProgress{
			Quest: id, Complete: status == complete, EventDone: r.flag("explored"), Failed: status == failed, Deadline: int64(r.uint("timer")) * second,
			Counts: slots(4, func(n int) (uint32, bool) { return r.uint(nth("mobcount#", n)), true }),
		})
	}
}
