package navmesh

import (
	"math"

	"realmsmith/content/terrain/internal/geo"
)

const (
	// maxNodes bounds the work of one search. In open country it covers some 200 yards all round.
	maxNodes = 2048
	// farGoal is the distance beyond which a search that runs out still leads part of the way.
	farGoal = 120
)

// Tiles gives a search the tiles of one map.
type Tiles interface {
	// Mesh returns a tile, or nil and whether it is still being loaded.
	Mesh(geo.Key) (tile *Tile, pending bool)
}

// Outcome is how a search ended.
type Outcome int

// The outcomes of a search.
const (
	// Unknown means that there is no mesh to tell by, or none yet.
	Unknown Outcome = iota
	Found
	NoWay
)

// Search is the memory that searches reuse. It is for one goroutine, and its zero value is ready.
type Search struct {
	tiles Tiles
	// pending is set when a tile that this search wanted was still being loaded.
	pending bool

	nodes []node
	known map[reference]int32
	open  queue
	gates []gate

	corridor []gate
	steps    []Step
}

// reference names a polygon within a map.
type reference uint64

func (f face) reference() reference {
	return reference(uint16(f.tile.key.X))<<32 | reference(uint16(f.tile.key.Y))<<16 | reference(f.index)
}

// node is a polygon that the search has reached, with the best way into it so far.
type node struct {
	gate
	at     geo.Vec
	cost   float32
	parent int32
	closed bool
}

func (s *Search) begin(tiles Tiles) {
	if s.known == nil {
		s.known = map[reference]int32{}
	}
	clear(s.known)
	s.tiles, s.pending, s.nodes, s.open = tiles, false, s.nodes[:0], s.open[:0]
}

func (s *Search) tile(key geo.Key) *Tile {
	tile, pending := s.tiles.Mesh(key)
	s.pending = s.pending || pending
	return tile
}

func (s *Search) add(n node) int32 {
	index := int32(len(s.nodes))
	s.nodes, s.known[n.into.reference()] = append(s.nodes, n), index
	return index
}

// spot is a point on the mesh.
type spot struct {
	face
	at geo.Vec
}

// nearest finds the mesh close to a point, or failing that well above or below it, as for one who jumps or dives.
func (s *Search) nearest(point geo.Vec) (spot, bool) {
	for _, reach := range [...]geo.Vec{{X: 4, Y: 4, Z: 4}, {X: 4, Y: 4, Z: 40}} {
		if found := s.nearestWithin(point, reach); found.tile != nil {
			return found, true
		}
	}
	return spot{}, false
}

func (s *Search) nearestWithin(point, reach geo.Vec) (best spot) {
	box, least := geo.Around(point).Grown(reach), float32(math.MaxFloat32)
	for key := range box.Keys() {
		tile := s.tile(key)
		if tile == nil {
			continue
		}
		tile.tree.Near(box, func(index int32) {
			f := face{tile, uint16(index)}
			at := f.nearest(point)
			// The mesh's heights are rough, so a step's difference does not count.
			aside, above := at.Flat().Distance(point.Flat()), geo.Abs(at.Z-point.Z)
			distance := aside + max(above-tile.climb, 0) + above/100
			if distance < least && aside <= reach.X && above <= reach.Z && f.polygon().toll > 0 {
				best, least = spot{f, at}, distance
			}
		})
	}
	return best
}

// Path returns a way between two points, with a point at every turn and at least every stride.
// It leaves out the start, and lasts until the next search.
func (s *Search) Path(tiles Tiles, from, to geo.Vec, stride float32) ([]Step, Outcome) {
	s.begin(tiles)
	start, onMesh := s.nearest(from)
	if !onMesh || s.tile(geo.KeyAt(to)) == nil {
		return nil, Unknown
	}
	if goal, onMesh := s.nearest(to); onMesh && !start.isCutOffFrom(goal.face) {
		if last, end, found := s.explore(start, goal); found {
			s.traceCorridor(last, end)
			return s.pull(start.at, stride), Found
		}
	}
	if s.pending {
		return nil, Unknown
	}
	return nil, NoWay
}

// explore is A*. It returns the node at which the way ends, and the point.
func (s *Search) explore(start, goal spot) (last int32, end geo.Vec, found bool) {
	s.open.push(s.add(node{gate: gate{start.face, start.at, start.at}, at: start.at, parent: -1}), 0)
	whole := start.at.Distance(goal.at)
	least := whole
	for len(s.open) > 0 && len(s.nodes) < maxNodes {
		index := s.open.pop()
		n := &s.nodes[index]
		if n.into.reference() == goal.reference() {
			return index, goal.at, true
		}
		if n.closed {
			continue
		}
		n.closed = true
		if left := n.at.Distance(goal.at); left < least {
			last, least = index, left
		}
		s.expand(index, goal.at)
	}
	return last, s.nodes[last].at, len(s.open) > 0 && whole > farGoal && last != 0
}

func (s *Search) expand(parent int32, goal geo.Vec) {
	from := s.nodes[parent]
	toll := float32(from.into.polygon().toll)
	for _, g := range s.gatesOf(from.into) {
		index, seen := s.known[g.into.reference()]
		if seen && s.nodes[index].closed {
			continue
		}
		n := node{gate: g, at: g.crossing(from.at, goal), parent: parent}
		n.cost = from.cost + from.at.Distance(n.at)*toll
		estimate := n.cost + n.at.Distance(goal)
		if !seen {
			s.open.push(s.add(n), estimate)
		} else if old := &s.nodes[index]; estimate < old.cost+old.at.Distance(goal) {
			*old = n
			s.open.push(index, estimate)
		}
	}
}
