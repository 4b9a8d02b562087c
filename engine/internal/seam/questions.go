package seam

import "context"

// Question is put to a worker, the realm or a node. It is answered through Routes.Answer, with the type that its
// subject names or with a Refusal.
type Question struct {
	Number  uint64
	Subject any
}

// Node is the asker's.
func (q Question) Node() uint32 { return uint32(q.Number >> 32) }

// Refusal says why a question has no answer.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Ask posts a question and waits for its answer.
func Ask[T any](ctx context.Context, b *Bus, to Inbox, subject any) (result T, err error) {
	number, answered := b.newNumber(), make(chan any, 1)
	b.Local.askers.Store(number, answered)
	defer b.Local.askers.Delete(number)
	to.Post(Question{number, subject})
	select {
	case answer := <-answered:
		if refusal, refused := answer.(Refusal); refused {
			return result, refusal
		}
		return answer.(T), nil
	case <-ctx.Done():
		return result, ctx.Err()
	}
}

// WorldID names one instance of a map.
type WorldID struct {
	Map      uint32 `json:"map"`
	Instance uint32 `json:"instance"`
}

// lanes is how many nodes can share the numbered instances of one map.
const lanes = 16

// Lane is some of a map's worlds, which one node runs together.
type Lane struct{ Map, Number uint32 }

// Lane has the number 0 for the instance that everybody shares, and for no other.
func (w WorldID) Lane() Lane {
	if w.Instance == 0 {
		return Lane{Map: w.Map}
	}
	return Lane{w.Map, 1 + w.Instance%lanes}
}

// Evacuate sends a lane's players on their way to where they stand, and saves and unloads its worlds as they empty.
// It is answered with whether none is left.
type Evacuate struct{ Lane Lane }

// Census is answered with a WorldCount for each world of a worker.
type Census struct{}

// WorldCount is what a world holds.
type WorldCount struct {
	WorldID
	Entities int        `json:"entities"`
	Players  []Resident `json:"-"`
}

// Resident is a player in a world.
type Resident struct {
	Marker
	Account     uint32 `json:"-"`
	Zone        uint32 `json:"-"`
	Race, Class uint8  `json:"-"`
}

// Survey is answered with the View of a rectangle.
type Survey struct {
	WorldID
	MinX, MinY, MaxX, MaxY float32
}

// View is a part of a world at one moment.
type View struct {
	Entities []Marker `json:"entities"`
	// Omitted counts the entities in the rectangle that were too many to list.
	Omitted  int     `json:"omitted"`
	CellSize float32 `json:"cellSize"`
	// Awake holds the corner of each awake cell that has the least x and y.
	Awake [][2]float32 `json:"awake"`
}

// Marker is an entity as a map shows it.
type Marker struct {
	GUID  string `json:"guid"`
	Kind  string `json:"kind"`
	Entry uint32 `json:"entry,omitempty"`
	Spawn uint32 `json:"spawn,omitempty"`
	// Name is set for a player. Others go by the content of their entry.
	Name        string  `json:"name"`
	X           float32 `json:"x"`
	Y           float32 `json:"y"`
	Z           float32 `json:"z"`
	Orientation float32 `json:"orientation"`
	Level       uint32  `json:"level,omitempty"`
	Health      uint32  `json:"health"`
	MaxHealth   uint32  `json:"maxHealth"`
	Target      string  `json:"target,omitempty"`
	// Path is the x and y of the points that it has yet to reach.
	Path [][2]float32 `json:"path,omitempty"`
}

// Inspect is answered with an Inspection.
type Inspect struct {
	WorldID
	GUID uint64
}

// Inspection is all that is known of an entity.
type Inspection struct {
	Marker
	Fields []NamedText `json:"fields"`
	States []NamedText `json:"states"`
	Timers []Timer     `json:"timers"`
	// Tables and Sources are what the rules say of it.
	Tables  []Table  `json:"tables"`
	Sources []Source `json:"sources"`
}

// NamedText is a value, written for a person.
type NamedText struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Timer is a timer, or with no name a sequence that waits.
type Timer struct {
	Pack    string `json:"pack"`
	Name    string `json:"name"`
	LeftMs  int64  `json:"leftMs"`
	Repeats bool   `json:"repeats"`
	Source
}

// Table has a title, and rows of text and numbers.
type Table struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// Source is a line of a pack, and what it is for.
type Source struct {
	Role string `json:"role,omitempty"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// Evaluate runs code, and is answered with an Evaluation. The realm does not look at its WorldID.
type Evaluate struct {
	WorldID
	// Pack is whose state and timers the code has.
	Pack, Code string
	// Self is the guid of an entity for the code to have at hand, or 0.
	Self uint64
}

// Evaluation has either a Value or an Error.
type Evaluation struct {
	Printed []string `json:"printed,omitempty"`
	Value   string   `json:"value,omitempty"`
	Error   string   `json:"error,omitempty"`
}
