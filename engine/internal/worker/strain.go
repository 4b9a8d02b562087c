package worker

import (
	"time"

	"realmsmith/engine/internal/world"
)

const (
	// strainWindow is long enough that one slow tick, such as a reload's, changes nothing.
	strainWindow = time.Second
	// Of a window, a worker that is busy or late for more than overloaded cuts back, and for less than relaxed recovers.
	overloaded, relaxed = 0.85, 0.4
	// calmWindows in a row undo one step, so that it does not swing to and fro.
	calmWindows = 3
)

// strainGauge turns how busy a worker is into how far it cuts back.
type strainGauge struct {
	level         world.Strain
	busy, elapsed time.Duration
	calm          int
}

// observe takes one tick: how long it took from when it was due, and how long it should have had.
func (g *strainGauge) observe(took, period time.Duration) world.Strain {
	g.busy, g.elapsed = g.busy+took, g.elapsed+max(took, period)
	if g.elapsed < strainWindow {
		return g.level
	}
	share := float64(g.busy) / float64(g.elapsed)
	g.busy, g.elapsed = 0, 0
	if g.calm++; share >= relaxed {
		g.calm = 0
	}
	if share > overloaded {
		g.level = min(g.level+1, world.VeryShortsighted)
	} else if g.calm >= calmWindows && g.level > world.Unstrained {
		g.level, g.calm = g.level-1, 0
	}
	return g.level
}
