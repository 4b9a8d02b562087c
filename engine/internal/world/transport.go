package world

import (
	"errors"
	"math"

	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

const (
	liftPrefix, shipPrefix = 0xF120, 0x1FC0
	// maxSeatOffset is how far from a transport's centre a passenger can stand.
	maxSeatOffset = 100
	// maxShipError allows for a client that has its ship some seconds ahead or behind.
	maxShipError = 300
)

// transport is what makes a game object a lift or a ship. Clients move both by themselves, from their
// own tables and a clock.
type transport struct {
	// period is a ship's round trip in milliseconds, and 0 for a lift.
	period uint32
}

// CreateTransport makes a lift or, with a period, a ship. Every player in the world sees it.
func (w *World) CreateTransport(entry, period uint32, at Place) (*Entity, error) {
	guid := w.newGUID(liftPrefix, entry)
	if period > 0 {
		// A passenger's client knows the ship by its guid on the next map too.
		guid = shipPrefix<<48 | uint64(entry)
	}
	if w.entities[guid] != nil {
		return nil, errors.New("that ship is in this world already")
	}
	entity, err := w.create(update.GameObject, guid, entry, 0, at)
	if err == nil {
		entity.transport = &transport{period}
	}
	return entity, err
}

// IsTransport reports whether CreateTransport made the entity.
func (e *Entity) IsTransport() bool { return e.transport != nil }

func (t *transport) describe(block *msg.MovementBlock, now int64) {
	block.Flags |= msg.UpdateFlagsTransport
	block.PathTime = uint32(now)
	if t.period > 0 {
		block.Position, block.PathTime = msg.Vector{}, uint32(now%int64(t.period))
	}
}

// viewTransports comes before the player is created on its client, as it may stand on one.
func (p *Player) viewTransports() {
	c := &p.World.everywhere
	p.view.has[c], c.viewers = struct{}{}, append(c.viewers, p)
	for _, entity := range c.entities {
		p.show(entity)
		p.blocks.MarkTransport()
	}
}

// Passengers lists the players who stand on a transport.
func (e *Entity) Passengers() []*Player {
	var aboard []*Player
	for _, p := range e.World.players {
		if p.Transport() == e {
			aboard = append(aboard, p)
		}
	}
	return aboard
}

// Carry tells the server where a transport has got to, and takes its passengers along. With resend,
// clients that are not aboard get it anew, which sets their clocks for it.
func (e *Entity) Carry(to Place, resend bool) {
	e.movement.Position, e.movement.Orientation = to.Vector, to.Orientation
	for _, p := range e.World.players {
		if p.Transport() == e {
			p.Board(e, p.Seat())
		} else if resend && e.cell != nil {
			p.hide(e)
			p.show(e)
		}
	}
}

// Transport returns what the player stands on, or nil.
func (p *Player) Transport() *Entity {
	if p.movement.Flags&msg.MovementFlagsOnTransport == 0 {
		return nil
	}
	return p.World.Find(p.movement.Transport.GUID)
}

// Seat is where on its transport the player stands.
func (p *Player) Seat() Place {
	return Place{p.movement.Transport.Position, p.movement.Transport.Orientation}
}

// Board puts the player on a transport. No client is told, so it is for one that is entering or knows already.
func (p *Player) Board(carrier *Entity, seat Place) {
	p.movement.Flags |= msg.MovementFlagsOnTransport
	p.movement.Transport = msg.Passenger{GUID: carrier.GUID, Position: seat.Vector, Orientation: seat.Orientation}
	at := carrier.Place().offset(seat)
	p.movement.Position, p.movement.Orientation = at.Vector, at.Orientation
	p.relocate()
}

// SailTo sends a passenger to the map that its ship is leaving for, where the ship will be at a place.
func (p *Player) SailTo(mapID uint32, ship Place) {
	seat := p.Seat()
	p.ChangeMap(mapID, 0, ship.offset(seat))
	p.voyage = &seam.Voyage{
		Ship: p.Transport().Get(update.ObjectEntry), FromMap: p.World.Map,
		X: seat.X, Y: seat.Y, Z: seat.Z, Orientation: seat.Orientation,
	}
}

// Voyage is nil unless the player is changing maps on a ship.
func (p *Player) Voyage() *seam.Voyage { return p.voyage }

// offset turns a place that is given from p's point of view into one on the map.
func (p Place) offset(by Place) Place {
	sin, cos := math.Sincos(float64(p.Orientation))
	x, y := float64(by.X), float64(by.Y)
	return Place{
		msg.Vector{X: p.X + float32(x*cos-y*sin), Y: p.Y + float32(x*sin+y*cos), Z: p.Z + by.Z},
		float32(math.Mod(float64(p.Orientation+by.Orientation), 2*math.Pi)),
	}
}

// mayRide reports whether a client's claim to stand on a transport can be true.
func (w *World) mayRide(info *msg.MovementInfo) bool {
	carrier, seat := w.Find(info.Transport.GUID), Place{info.Transport.Position, info.Transport.Orientation}
	if carrier == nil || carrier.transport == nil || !seat.Valid() || Distance(seat.Vector, msg.Vector{}) > maxSeatOffset {
		return false
	}
	// Only clients know where a lift is.
	return carrier.transport.period == 0 || Distance(info.Position, carrier.movement.Position) <= maxShipError
}
