package bot

import (
	"cmp"
	"math"
	"slices"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// Object is a copy of what a bot knows of an object in view.
type Object struct {
	GUID uint64
	Kind update.Kind
	// Fields are read by update's slot constants.
	Fields      update.Values
	Position    msg.Vector
	Orientation float32
	RunSpeed    float32

	// While on a spline, Position is where it began. The bot takes the path for a straight line.
	destination       msg.Vector
	departed, arrives time.Time
}

func (o *Object) place(position msg.Vector, orientation float32) {
	o.Position, o.Orientation, o.arrives = position, orientation, time.Time{}
}

func (o *Object) travel(from, to msg.Vector, milliseconds uint32) {
	o.Position, o.destination, o.departed = from, to, time.Now()
	o.arrives = o.departed.Add(time.Duration(milliseconds) * time.Millisecond)
}

func (o *Object) whereNow() msg.Vector {
	if o.arrives.IsZero() {
		return o.Position
	}
	now := time.Now()
	if !now.Before(o.arrives) {
		return o.destination
	}
	return between(o.Position, o.destination, float32(now.Sub(o.departed))/float32(o.arrives.Sub(o.departed)))
}

func (o *Object) snapshot() *Object {
	values := update.NewValues(o.Kind, o.GUID)
	for slot := range o.Kind.Slots() {
		values.Set(slot, o.Fields.Get(slot))
	}
	return &Object{GUID: o.GUID, Kind: o.Kind, Fields: values, Position: o.whereNow(), Orientation: o.Orientation, RunSpeed: o.RunSpeed}
}

// Object returns the object with the guid, or nil if it is not in view.
func (b *Bot) Object(guid uint64) *Object {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lookUp(guid)
}

// Self returns the bot's character, or nil while it is in no world.
func (b *Bot) Self() *Object {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lookUp(b.self)
}

func (b *Bot) lookUp(guid uint64) *Object {
	if o := b.objects[guid]; o != nil {
		return o.snapshot()
	}
	return nil
}

// Objects returns the objects of one kind that are in view, nearest first. Creatures are update.Unit.
func (b *Bot) Objects(kind update.Kind) []*Object {
	b.mu.Lock()
	defer b.mu.Unlock()
	var found []*Object
	for _, o := range b.objects {
		if o.Kind == kind {
			found = append(found, o.snapshot())
		}
	}
	here := b.movement().Position
	slices.SortFunc(found, func(x, y *Object) int {
		return cmp.Or(cmp.Compare(Distance(here, x.Position), Distance(here, y.Position)), cmp.Compare(x.GUID, y.GUID))
	})
	return found
}

// Distance is in yards.
func Distance(a, b msg.Vector) float32 {
	return float32(math.Hypot(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)), float64(a.Z-b.Z)))
}

func between(from, to msg.Vector, share float32) msg.Vector {
	return msg.Vector{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share, Z: from.Z + (to.Z-from.Z)*share}
}
