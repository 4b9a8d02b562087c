package world

import (
	"math"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/netcore/msg"
)

const (
	cellSize = 25
	// cellSlack is how far an entity may stray from its cell before it changes cells, so that one that
	// paces along a border does not flicker in and out of sight.
	cellSlack = 6
	// queryMargin adds to that how far a traveller gets before the grid catches up with it.
	queryMargin = cellSlack + 4
	// sleepDelay is how long, in milliseconds, a cell stays awake with nobody looking.
	sleepDelay = 30_000
)

type cellKey struct{ x, y int32 }

// cell is a square of the map. Whoever views it sees all that is in it, so a broadcast needs no
// distances and interest changes only when something changes cells.
type cell struct {
	key      cellKey
	entities []*Entity
	viewers  []*Player

	awake, isIdle bool
	lastViewed    int64
}

func keyAt(x, y float32) cellKey {
	return cellKey{int32(math.Floor(float64(x) / cellSize)), int32(math.Floor(float64(y) / cellSize))}
}

func (k cellKey) centre() msg.Vector {
	return msg.Vector{X: (float32(k.x) + 0.5) * cellSize, Y: (float32(k.y) + 0.5) * cellSize}
}

// holds reports whether an entity of this cell may stay in it at a point.
func (k cellKey) holds(point msg.Vector) bool {
	const reach = cellSize/2.0 + cellSlack
	centre := k.centre()
	return max(point.X-centre.X, centre.X-point.X, point.Y-centre.Y, centre.Y-point.Y) <= reach
}

// keysAround calls visit for every cell that the square around a point touches.
func keysAround(point msg.Vector, radius float32, visit func(cellKey)) {
	low, high := keyAt(point.X-radius, point.Y-radius), keyAt(point.X+radius, point.Y+radius)
	for x := low.x; x <= high.x; x++ {
		for y := low.y; y <= high.y; y++ {
			visit(cellKey{x, y})
		}
	}
}

func (w *World) cell(key cellKey) *cell {
	c := w.cells[key]
	if c == nil {
		c = &cell{key: key}
		w.cells[key] = c
	}
	return c
}

func (w *World) cellAt(point msg.Vector) *cell { return w.cell(keyAt(point.X, point.Y)) }

func (w *World) dropIfUnused(c *cell) {
	if len(c.entities) == 0 && !c.awake {
		delete(w.cells, c.key)
	}
}

func (c *cell) add(e *Entity) {
	e.cell = c
	c.entities = append(c.entities, e)
	e.listSensor(true)
}

func (e *Entity) leaveCell() {
	c := e.cell
	e.listSensor(false)
	e.cell, c.entities = nil, without(c.entities, e)
	e.World.dropIfUnused(c)
}

// MaxQueryRadius bounds the cells that one call of Near looks through.
const MaxQueryRadius = 1000

// Near calls visit for each entity that has appeared within a radius. visit must not change the world.
func (w *World) Near(point msg.Vector, radius float32, visit func(*Entity)) {
	keysAround(point, radius+queryMargin, func(key cellKey) {
		c := w.cells[key]
		if c == nil {
			return
		}
		for _, entity := range c.entities {
			if squaredDistance(entity.Place().Vector, point) <= radius*radius {
				visit(entity)
			}
		}
	})
}

// IsAwake reports whether a player is, or lately was, in sight of a point.
func (w *World) IsAwake(point msg.Vector) bool {
	c := w.cells[keyAt(point.X, point.Y)]
	return c != nil && c.awake
}

func (w *World) addViewer(c *cell, viewer *Player) {
	c.viewers = append(c.viewers, viewer)
	if !c.awake {
		c.awake = true
		w.waking = append(w.waking, c)
		w.Terrain.Prefetch(terrain.Point(c.key.centre()))
	}
}

func (w *World) removeViewer(c *cell, viewer *Player) {
	c.viewers, c.lastViewed = without(c.viewers, viewer), w.env.Now()
	if len(c.viewers) == 0 && !c.isIdle {
		c.isIdle = true
		w.idle = append(w.idle, c)
	}
}

func (w *World) wakeCells() {
	// Rules may move a player, which wakes more cells.
	for i := 0; i < len(w.waking); i++ { //nolint:intrange // the list grows meanwhile
		w.eachSpawn(w.waking[i], w.env.Rules.SpawnWoke)
	}
	w.waking = nil
}

func (w *World) sleepCells() {
	var due []*cell
	waiting := w.idle[:0]
	for _, c := range w.idle {
		switch {
		case len(c.viewers) > 0:
			c.isIdle = false
		case w.env.Now()-c.lastViewed < sleepDelay:
			waiting = append(waiting, c)
		default:
			c.isIdle, c.awake = false, false
			w.dropIfUnused(c)
			due = append(due, c)
		}
	}
	clear(w.idle[len(waiting):])
	w.idle = waiting
	for _, c := range due {
		w.eachSpawn(c, w.env.Rules.SpawnSlept)
	}
}

func (w *World) eachSpawn(c *cell, visit func(*World, *content.Spawn)) {
	x, y := float32(c.key.x)*cellSize, float32(c.key.y)*cellSize
	for _, id := range w.env.Catalog.SpawnsIn(content.ID(w.Map), x, y, x+cellSize, y+cellSize) {
		visit(w, w.env.Catalog.Spawn(id))
	}
}
