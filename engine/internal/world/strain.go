package world

import "realmsmith/netcore/msg"

// Strain is how far an overloaded worker has cut back. Each step adds to those before, and none touches what a
// player is told of its own character.
type Strain uint8

// The steps.
const (
	Unstrained Strain = iota
	// Shedding drops emotes and the like, and every other heartbeat.
	Shedding
	// Thinning passes few heartbeats to viewers who are not near.
	Thinning
	Shortsighted
	VeryShortsighted
)

const (
	nearViewer = 30
	// farBeatEvery is how many of a mover's heartbeats pass for each that a thinned viewer gets.
	farBeatEvery = 8
	// recentredPerTick spreads the cost of a changed view distance.
	recentredPerTick = 25
	shortestView     = 25
)

var viewShares = [...]float32{1, 1, 1, Shortsighted: 0.6, VeryShortsighted: 0.3}

func (env *Env) viewDistance() float32 {
	return max(env.ViewDistance*viewShares[env.Strain], min(env.ViewDistance, shortestView))
}

// broadcastUnderStrain is Broadcast for a droppable message.
func (e *Entity) broadcastUnderStrain(opcode msg.Opcode, frames []byte, except *Player, also *Entity) {
	env, isBeat := e.World.env, opcode == msg.MSG_MOVE_HEARTBEAT
	if isBeat {
		e.heartbeats++
	}
	toNear := isBeat && e.heartbeats%2 == 1
	toAll := toNear && (env.Strain < Thinning || e.heartbeats%farBeatEvery == 1)
	here := e.Place().Vector
	for _, viewer := range e.cell.viewers {
		switch {
		case !e.reaches(viewer, except, also):
		case toAll || viewer == e.Player || toNear && flatSquaredDistance(here, viewer.movement.Position) <= nearViewer*nearViewer:
			viewer.Send(frames)
		default:
			env.Shed++
		}
	}
}

// followViewDistance centres some of the views that were made for another distance.
func (w *World) followViewDistance() {
	left, distance := recentredPerTick, w.env.viewDistance()
	for _, p := range w.players {
		if p.view.distance != distance && left > 0 {
			p.centreView()
			left--
		}
	}
}
