// Package navmesh finds ways over the convex polygons of Detour's navigation tiles.
package navmesh

import (
	"math"

	"realmsmith/content/terrain/internal/geo"
)

const maxCorners = 6

// Tile never changes once it is read. It holds no link to the tiles beside it, so they can come and go.
type Tile struct {
	key geo.Key
	// climb is the highest step between two polygons that meet at the tile's border.
	climb    float32
	vertices []geo.Vec
	polygons []polygon
	// details and relief are the extra vertices, and the triangles, that give polygons their heights.
	details []geo.Vec
	relief  [][3]uint8

	tree    geo.Tree
	borders [len(sides)][]borderEdge
	// islandIsOpen tells, for each set of connected polygons, whether it reaches the tile's border.
	islandIsOpen []bool
}

// polygon has its corners anticlockwise, seen from above.
type polygon struct {
	corners [maxCorners]uint16
	// beyond has, for the edge that begins at each corner, 0 for a wall, a polygon's index plus one,
	// or overBorder with twice the number of a side.
	beyond [maxCorners]uint16
	count  uint8
	// toll multiplies the cost of crossing it. Nobody may cross at 0.
	toll uint8

	reliefCount              uint8
	firstDetail, firstRelief uint32
	island                   int32
}

const overBorder = 0x8000

// sides are the steps to the four tiles around, in the order of the files. Opposite ones are two apart.
var sides = [4]geo.Key{{Y: -1}, {X: -1}, {Y: 1}, {X: 1}}

func sideOf(beyond uint16) int { return int(beyond) / 2 % len(sides) }

func (t *Tile) edge(p *polygon, index uint8) (right, left geo.Vec) {
	return t.vertices[p.corners[index]], t.vertices[p.corners[(index+1)%p.count]]
}

// reliefVertex counts through a polygon's corners and then its details.
func (t *Tile) reliefVertex(p *polygon, index uint8) geo.Vec {
	if index < p.count {
		return t.vertices[p.corners[index]]
	}
	return t.details[p.firstDetail+uint32(index-p.count)]
}

func (t *Tile) reliefOf(p *polygon) [][3]uint8 { return t.relief[p.firstRelief:][:p.reliefCount] }

// finish derives what searches need and files do not hold.
func (t *Tile) finish() {
	boxes := make([]geo.Box, len(t.polygons))
	for i := range t.polygons {
		p := &t.polygons[i]
		boxes[i] = geo.Around(t.vertices[p.corners[0]])
		for _, triangle := range t.reliefOf(p) {
			boxes[i] = boxes[i].Join(geo.Around(t.reliefVertex(p, triangle[0]), t.reliefVertex(p, triangle[1]), t.reliefVertex(p, triangle[2])))
		}
		for edge := range p.count {
			if beyond := p.beyond[edge]; beyond&overBorder != 0 && p.toll > 0 {
				side := sideOf(beyond)
				t.borders[side] = append(t.borders[side], borderEdge{t.span(p, edge, side), uint16(i)})
			}
		}
		if p.island < 0 {
			t.markIsland(p)
		}
	}
	t.tree = geo.NewTree(boxes)
}

func (t *Tile) markIsland(first *polygon) {
	first.island = int32(len(t.islandIsOpen))
	open := false
	for queue := []*polygon{first}; len(queue) > 0; queue = queue[1:] {
		for _, beyond := range queue[0].beyond[:queue[0].count] {
			if beyond&overBorder != 0 {
				open = true
			} else if beyond != 0 && t.polygons[beyond-1].island < 0 {
				t.polygons[beyond-1].island = first.island
				queue = append(queue, &t.polygons[beyond-1])
			}
		}
	}
	t.islandIsOpen = append(t.islandIsOpen, open)
}

// face is a polygon of some tile.
type face struct {
	tile  *Tile
	index uint16
}

func (f face) polygon() *polygon { return &f.tile.polygons[f.index] }

// covers reports whether, seen from above, a point is on the polygon.
func (f face) covers(point geo.Vec) bool {
	p := f.polygon()
	for edge := range p.count {
		if right, left := f.tile.edge(p, edge); geo.Turn(right, left, point) < 0 {
			return false
		}
	}
	return true
}

// nearest returns the point of the polygon that, seen from above, is nearest to another.
func (f face) nearest(point geo.Vec) geo.Vec {
	if f.covers(point) {
		return f.settle(point)
	}
	p, best, least := f.polygon(), point, float32(math.MaxFloat32)
	for edge := range p.count {
		right, left := f.tile.edge(p, edge)
		candidate := geo.NearestOnEdge(right, left, point)
		if distance := candidate.Flat().Distance(point.Flat()); distance < least {
			best, least = candidate, distance
		}
	}
	return f.settle(best)
}

// settle gives a point the polygon's height. Rounding may leave it just outside, so the best triangle wins.
func (f face) settle(point geo.Vec) geo.Vec {
	t, p, best := f.tile, f.polygon(), float32(-0.5)
	for _, triangle := range t.reliefOf(p) {
		a, b, c := t.reliefVertex(p, triangle[0]), t.reliefVertex(p, triangle[1]), t.reliefVertex(p, triangle[2])
		area := geo.Turn(a, b, c)
		if geo.Abs(area) < 1e-4 {
			continue
		}
		u, v := geo.Turn(b, c, point)/area, geo.Turn(c, a, point)/area
		if within := min(u, v, 1-u-v); within > best && max(u, v) < 2 {
			best, point.Z = within, a.Z*u+b.Z*v+c.Z*(1-u-v)
		}
		if best >= 0 {
			break
		}
	}
	return point
}

// isCutOffFrom reports whether two polygons are surely not connected, which spares a search of all around.
func (f face) isCutOffFrom(other face) bool {
	a, b := f.polygon().island, other.polygon().island
	return (f.tile != other.tile || a != b) && (!f.tile.islandIsOpen[a] || !other.tile.islandIsOpen[b])
}
