// Package solid is what stands on the ground: buildings, caves, trees and rocks.
package solid

import (
	"slices"

	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// Model is a shape in its own coordinates. It never changes once it is read, and tiles share it.
type Model struct {
	// building is its number in the client's WMOAreaTable.
	building  uint32
	rooms     []room
	basins    []basin
	vertices  []geo.Vec
	triangles []triangle
	tree      geo.Tree
	bounds    geo.Box
}

// room is a part of a building, inside or out.
type room struct{ flags, id uint32 }

type triangle struct {
	corners [3]uint32
	room    uint32
}

func readTriangle(c *cursor.Cursor) triangle {
	return triangle{corners: [3]uint32{c.Uint32(), c.Uint32(), c.Uint32()}}
}

// addMesh adds triangles whose corners count from the first of the vertices given.
func (m *Model) addMesh(c *cursor.Cursor, vertices []geo.Vec, triangles []triangle) {
	first := uint32(len(m.vertices))
	m.vertices = append(m.vertices, vertices...)
	for _, t := range triangles {
		if !c.Require(int64(slices.Max(t.corners[:])) < int64(len(vertices)), "a triangle has a corner that does not exist") {
			return
		}
		t.corners = [3]uint32{first + t.corners[0], first + t.corners[1], first + t.corners[2]}
		// Extractors copy vertices from the client unchecked, so a bad one costs only its triangles.
		if a, b, c := m.corners(t); a.Plausible() && b.Plausible() && c.Plausible() {
			m.triangles = append(m.triangles, t)
		}
	}
}

func (m *Model) corners(t triangle) (a, b, c geo.Vec) {
	return m.vertices[t.corners[0]], m.vertices[t.corners[1]], m.vertices[t.corners[2]]
}

// finish builds the model's tree. The one in its file is passed over: this one cannot be corrupt.
func (m *Model) finish() {
	boxes := make([]geo.Box, len(m.triangles))
	for i, t := range m.triangles {
		boxes[i] = geo.Around(m.corners(t))
		m.bounds = m.bounds.Join(boxes[i])
	}
	m.tree = geo.NewTree(boxes)
}

// cast returns the share of the way between two points at which the line first meets the model, and in which room.
func (m *Model) cast(from, to geo.Vec) (share float32, room uint32, met bool) {
	way := to.Sub(from)
	m.tree.Along(from, to, func(index int32) bool {
		t := m.triangles[index]
		if at, ok := m.pierce(t, from, way); ok && (!met || at < share) {
			share, room, met = at, t.room, true
		}
		return true
	})
	return share, room, met
}

// pierce is the Möller-Trumbore test, from either side.
func (m *Model) pierce(t triangle, from, way geo.Vec) (share float32, met bool) {
	// The overlap closes the cracks that rounding would leave between triangles.
	const overlap = 1e-4
	a, b, c := m.corners(t)
	ab, ac, start := b.Sub(a), c.Sub(a), from.Sub(a)
	across := way.Cross(ac)
	volume := ab.Dot(across)
	if geo.Abs(volume) < 1e-6 {
		return 0, false
	}
	lifted := start.Cross(ab)
	u, v, share := start.Dot(across)/volume, way.Dot(lifted)/volume, ac.Dot(lifted)/volume
	return share, u >= -overlap && v >= -overlap && u+v <= 1+overlap && share >= 0 && share <= 1
}

// basin is the liquid in a room: a grid of cells.
type basin struct {
	room          uint32
	width, length int
	corner        geo.Vec
	kind          geo.Liquid
	// levels are those of the cells' corners, and flags are the cells' own.
	levels []float32
	flags  []byte
}

func readBasinShape(c *cursor.Cursor, room int) basin {
	const maxSide = 1 << 12
	b := basin{room: uint32(room), width: c.Count(), length: c.Count(), corner: c.Vec()}
	if !c.Require(max(uint(b.width), uint(b.length)) < maxSide, "a liquid is too large") {
		return basin{}
	}
	return b
}

func (b *basin) cornerCount() int { return (b.width + 1) * (b.length + 1) }

func (b *basin) level(p geo.Vec) (float32, bool) {
	const cellSize, dry = geo.TileSize / 128, 0x0F
	x, y := (p.X-b.corner.X)/cellSize, (p.Y-b.corner.Y)/cellSize
	inside := x >= 0 && y >= 0 && x < float32(b.width) && y < float32(b.length)
	if !inside || b.flags[int(y)*b.width+int(x)]&dry == dry {
		return 0, false
	}
	level := b.levels[int(y)*(b.width+1)+int(x)]
	return level, geo.Plausible(level)
}
