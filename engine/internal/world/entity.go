package world

import (
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// Entity is anything with a place in a world.
type Entity struct {
	Kind    update.Kind
	GUID    uint64
	SpawnID uint32
	World   *World
	// Player is set when the entity is one.
	Player *Player
	// Script belongs to the script host.
	Script any

	values update.Values
	// movement holds the place of every entity, and the rest of how a unit moves.
	movement msg.MovementInfo
	speeds   [speedKinds]float32
	spline   *spline
	// transport is set for a lift or a ship.
	transport *transport

	// cell is nil until the entity appears, and once it is gone.
	cell *cell
	// isChanged and isTravelling tell whether the world has it in those lists.
	isChanged, isTravelling bool

	layers     uint32
	revealedTo []uint64
	overrides  []override
	// examiners see what an owner would.
	examiners []uint64
	// watchers have it as their viewpoint, and steerer's client moves it.
	watchers []*Player
	steerer  *Player

	senseRadius float32
	// senseEpoch rises to void what a creature has noticed so far.
	senseEpoch uint32
	// heartbeats counts those that were relayed under strain.
	heartbeats uint8
}

func (w *World) newEntity(kind update.Kind, guid uint64, at Place) *Entity {
	entity := &Entity{
		Kind: kind, GUID: guid, World: w, values: update.NewValues(kind, guid),
		movement: msg.MovementInfo{Position: at.Vector, Orientation: at.Orientation},
		speeds:   defaultSpeeds, layers: defaultLayer,
	}
	w.entities[guid] = entity
	return entity
}

// IsUnit reports whether the entity is a creature or a player.
func (e *Entity) IsUnit() bool { return e.Kind == update.Unit || e.Kind == update.Player }

// Get returns one slot of the update fields.
func (e *Entity) Get(slot uint16) uint32 { return e.values.Get(slot) }

// Set changes one slot. Viewers learn of it at the end of the tick.
func (e *Entity) Set(slot uint16, value uint32) {
	if e.values.Set(slot, value) {
		e.markChanged()
	}
}

// SetGUID changes the two slots of a guid.
func (e *Entity) SetGUID(slot uint16, guid uint64) {
	if e.values.SetGUID(slot, guid) {
		e.markChanged()
	}
}

func (e *Entity) markChanged() {
	if !e.isChanged && e.cell != nil {
		e.isChanged = true
		e.World.changed = append(e.World.changed, e)
	}
}

// Place returns where the entity is now.
func (e *Entity) Place() Place {
	if e.spline != nil {
		e.followSpline()
	}
	return Place{e.movement.Position, e.movement.Orientation}
}

// Appear shows the entity to those around it. Doing so again changes nothing.
func (e *Entity) Appear() {
	if e.cell != nil {
		return
	}
	e.values.Clean()
	if e.transport != nil {
		e.World.everywhere.add(e)
	} else {
		e.World.cellAt(e.Place().Vector).add(e)
	}
	e.showTo(e.cell.viewers, true, nil)
	e.trackSpline()
}

// Remove takes the entity out of the world for good.
func (e *Entity) Remove() {
	w := e.World
	if e.cell != nil {
		e.Broadcast(w.frame(msg.SMSG_DESTROY_OBJECT, &msg.ServerDestroyObject{GUID: e.GUID}), e.Player, nil)
		e.leaveCell()
	}
	e.releaseObservers()
	if e.transport != nil {
		for _, p := range e.Passengers() {
			p.movement.Flags &^= msg.MovementFlagsOnTransport
		}
	}
	delete(w.entities, e.GUID)
	if e.SpawnID != 0 {
		delete(w.spawned, e.SpawnID)
	} else if e.Player == nil {
		w.summoned--
	}
	w.env.Rules.Gone(e.Script)
}
