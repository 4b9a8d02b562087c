package terrain

import (
	"realmsmith/content/terrain/internal/geo"
	"realmsmith/content/terrain/internal/navmesh"
	"realmsmith/content/terrain/internal/solid"
)

const (
	// headroom is how far above a point its floor may be, since positions from clients and databases are rough.
	headroom = 1.5
	// maxDrop is how far below a point a floor is looked for, where no open ground ends the search.
	maxDrop = 500
	// eyeHeight is added to both ends of a line of sight.
	eyeHeight = 2
)

// Point is a position in the game's coordinates.
type Point = geo.Vec

// Query is one goroutine's access to terrain, with the memory that its searches reuse.
type Query struct {
	terrain *Terrain
	search  navmesh.Search
	waits   bool
}

// NewQuery returns a query for one goroutine.
func (t *Terrain) NewQuery() *Query { return &Query{terrain: t} }

// NewWaitingQuery returns a query whose questions wait for their tiles, for a goroutine that may block.
func (t *Terrain) NewWaitingQuery() *Query { return &Query{terrain: t, waits: true} }

// Map is the terrain of one map, for the goroutine of its query. No question touches the disk or waits:
// one that needs a tile starts to load it, and is meanwhile answered as if there were no terrain.
type Map struct {
	*Query
	id    uint32
	slots map[geo.Key]*slot
}

// Map returns the terrain of a map, of which there may be none, as with a nil query.
func (q *Query) Map(id uint32) *Map {
	m := &Map{Query: q, id: id}
	if q != nil && q.terrain != nil {
		m.slots = q.terrain.maps[id]
	}
	return m
}

// Exists reports whether the map has any terrain.
func (m *Map) Exists() bool { return len(m.slots) > 0 }

// Prefetch starts to load what questions about a point will need.
func (m *Map) Prefetch(p Point) {
	if m.Exists() && !m.terrain.options.Wait {
		m.tileAt(p)
	}
}

// tile returns one with no parts where there are no files, and while they are being loaded.
func (m *Map) tile(key geo.Key) (_ tile, pending bool) {
	s := m.slots[key]
	if s == nil {
		return tile{}, false
	}
	if loaded := m.terrain.fetch(s); loaded != nil {
		return *loaded, false
	}
	if m.waits {
		return *m.terrain.load(s), false
	}
	return tile{}, true
}

// tileAt gives a tile without models those of the whole map, as a dungeon has them.
func (m *Map) tileAt(p Point) (_ tile, pending bool) {
	t, pending := m.tile(geo.KeyAt(p))
	if t.scene == nil && t.surface == nil {
		whole, wholePending := m.tile(wholeMap)
		t.scene, pending = whole.scene, pending || wholePending
	}
	return t, pending
}

// footing is what a point stands on, or is above.
type footing struct {
	height float32
	// floor is set if onModel; otherwise it is the open ground.
	floor   solid.Floor
	onModel bool
}

func (t tile) footing(p Point, buildingsOnly bool) (f footing, found bool) {
	top, lowest := p.Raised(headroom), p.Z-maxDrop
	if t.surface != nil {
		if height, solid := t.surface.Height(p); solid && height <= top.Z {
			f.height, lowest, found = height, height, true
		}
	}
	if t.scene != nil {
		if floor, met := t.scene.Floor(top, lowest, buildingsOnly); met {
			return footing{floor.At.Z, floor, true}, true
		}
	}
	return f, found
}

// Ground returns the height of the floor under a point or a little above it, models included.
func (m *Map) Ground(p Point) (height float32, known bool) {
	t, _ := m.tileAt(p)
	f, known := t.footing(p, false)
	return f.height, known
}

// Floor is a height at which one can stand.
type Floor struct {
	Height float32
	// Built is set on a building, and Prop on another model, such as a tree or a fence. The open ground has neither.
	Built, Prop bool
}

// Floors lists the floors over and under one another at a spot, from the top down, up to a limit.
func (m *Map) Floors(x, y float32, limit int) (floors []Floor) {
	const sky, depths, gap = 2000, -1000, 0.5
	p := Point{X: x, Y: y, Z: sky}
	t, _ := m.tileAt(p)
	for len(floors) < limit && p.Z > depths {
		if f, found := t.footing(p, false); found {
			building, _ := t.footing(p, true)
			built := building.onModel && building.height == f.height
			floors = append(floors, Floor{f.height, built, f.onModel && !built})
			p.Z = f.height - headroom - gap
		} else {
			p.Z -= maxDrop
		}
	}
	return floors
}

// IsIndoors reports whether a point is known to be inside a building or a cave.
func (m *Map) IsIndoors(p Point) bool {
	t, _ := m.tileAt(p)
	f, _ := t.footing(p, true)
	return f.onModel && f.floor.IsIndoors()
}

// Liquid is what stands over a floor. Its Kind prints as water, ocean, magma or slime.
type Liquid struct {
	geo.Pool
	// Depth is from the level down to the floor.
	Depth float32
}

// Liquid returns the liquid over the floor that a point is above.
func (m *Map) Liquid(p Point) (liquid Liquid, found bool) {
	t, _ := m.tileAt(p)
	f, found := t.footing(p, true)
	if f.onModel {
		liquid.Pool = f.floor.Pool()
	}
	// A lake covers the wreck on its bed, but does not fill the cave under it.
	if liquid.Kind == geo.Dry && t.surface != nil {
		height, solid := t.surface.Height(p)
		if solid && height <= p.Z+headroom || !solid && f.onModel && !f.floor.IsIndoors() {
			liquid.Pool = t.surface.Pool(p)
		}
	}
	liquid.Depth = liquid.Level - f.height
	return liquid, found && liquid.Kind != geo.Dry && liquid.Depth > 0
}

// CanSee reports whether no building is known to stand between the eyes of two who stand at these points.
// Those who are more than a tile apart are not checked.
func (m *Map) CanSee(from, to Point) bool {
	if !m.Exists() || from.Distance(to) > geo.TileSize {
		return true
	}
	from, to = from.Raised(eyeHeight), to.Raised(eyeHeight)
	hides := func(key geo.Key) bool {
		t, _ := m.tile(key)
		return t.scene != nil && t.scene.Hides(from, to)
	}
	for key := range geo.Around(from, to).Keys() {
		if hides(key) {
			return false
		}
	}
	return !hides(wholeMap)
}
