package world

import (
	"slices"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// override is what one viewer sees of one slot.
type override struct {
	viewer uint64
	update.Patch
}

// Override makes one viewer see another value in a slot.
func (e *Entity) Override(viewer *Player, slot uint16, value uint32) {
	e.ClearOverride(viewer, slot)
	e.overrides = append(e.overrides, override{viewer.GUID, update.Patch{Slot: slot, Value: value}})
}

// ClearOverride lets a viewer see the shared value of a slot again.
func (e *Entity) ClearOverride(viewer *Player, slot uint16) {
	e.overrides = slices.DeleteFunc(e.overrides, func(o override) bool { return o.viewer == viewer.GUID && o.Slot == slot })
	e.values.Touch(slot)
	e.markChanged()
}

// ShowDetailsTo lets one player see the fields that are otherwise for an owner, or ends that.
func (e *Entity) ShowDetailsTo(viewer *Player, shown bool) {
	if e.examiners = without(e.examiners, viewer.GUID); shown {
		e.examiners = append(e.examiners, viewer.GUID)
		e.values.TouchAudience(update.Owner)
		e.markChanged()
	}
}

func (e *Entity) patchesFor(viewer *Player) []update.Patch {
	if len(e.overrides) == 0 {
		return nil
	}
	env := e.World.env
	env.patches = env.patches[:0]
	for _, o := range e.overrides {
		if o.viewer == viewer.GUID {
			env.patches = append(env.patches, o.Patch)
		}
	}
	return env.patches
}

func (e *Entity) audienceOf(viewer *Player) update.Audience {
	switch {
	case e.Player == viewer:
		return update.Self
	case e.Player != nil && e.Player.PartyID != 0 && e.Player.PartyID == viewer.PartyID:
		return update.Party
	case e.Kind == update.Unit &&
		(e.values.GUID(update.UnitSummonedBy) == viewer.GUID || e.values.GUID(update.UnitCharmedBy) == viewer.GUID),
		slices.Contains(e.examiners, viewer.GUID):
		return update.Owner
	}
	return update.Public
}

// deliver gives a block to each viewer that sees the entity, apart from those who view the cell except.
// The block is encoded once per audience, and again only for a viewer with overrides.
func (e *Entity) deliver(viewers []*Player, except *cell, encode func([]byte, update.Audience, []update.Patch) []byte) {
	env := e.World.env
	var encoded [len(env.audiences)]bool
	for _, viewer := range viewers {
		if viewer == e.Player || !e.visibleTo(viewer) || except != nil && viewer.views(except) {
			continue
		}
		audience := e.audienceOf(viewer)
		if patches := e.patchesFor(viewer); len(patches) > 0 {
			env.block = encode(env.block[:0], audience, patches)
			viewer.blocks.Add(env.block)
			continue
		}
		if !encoded[audience] {
			encoded[audience], env.audiences[audience] = true, encode(env.audiences[audience][:0], audience, nil)
		}
		viewer.blocks.Add(env.audiences[audience])
	}
}

// showTo creates the entity on clients. spawned is for one that has just come into being.
func (e *Entity) showTo(viewers []*Player, spawned bool, except *cell) {
	e.deliver(viewers, except, func(dst []byte, audience update.Audience, patches []update.Patch) []byte {
		movement := e.movementBlock()
		return e.values.AppendCreate(dst, audience, &movement, spawned && e.Player == nil, patches)
	})
}

func (e *Entity) movementBlock() msg.MovementBlock {
	at := e.Place()
	block := msg.MovementBlock{Flags: msg.UpdateFlagsAll | msg.UpdateFlagsHasPosition, Position: at.Vector, Orientation: at.Orientation}
	if e.IsUnit() {
		block.Flags |= msg.UpdateFlagsLiving
		block.Info = e.movementInfo()
		block.Speeds = msg.Speeds{
			Walk: e.speeds[Walk], Run: e.speeds[Run], RunBack: e.speeds[RunBack],
			Swim: e.speeds[Swim], SwimBack: e.speeds[SwimBack], Turn: turnRate,
		}
	}
	if e.transport != nil {
		e.transport.describe(&block, e.World.env.Now())
	}
	if e.spline != nil {
		block.Info.Flags |= msg.MovementFlagsSplineEnabled | msg.MovementFlagsForward
		block.Spline = e.spline.active(e.World.env.Now())
	}
	return block
}

// Flush ends a tick: it replicates what changed, and hands each client everything in one piece.
func (w *World) Flush() {
	for _, entity := range w.changed {
		entity.isChanged = false
		if entity.cell != nil {
			entity.replicateChanges()
		}
	}
	clear(w.changed)
	w.changed = w.changed[:0]
	for _, player := range w.players {
		player.flush()
	}
}

func (e *Entity) replicateChanges() {
	e.deliver(e.cell.viewers, nil, e.values.AppendChanges)
	if p, env := e.Player, e.World.env; p != nil {
		env.block = e.values.AppendChanges(env.block[:0], update.Self, e.patchesFor(p))
		p.blocks.Add(env.block)
	}
	e.values.Clean()
}
