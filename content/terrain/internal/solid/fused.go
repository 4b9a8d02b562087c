package solid

import (
	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// ReadFused reads the end of one of MaNGOS Zero's .tile files: its own models, and where they stand.
func ReadFused(c *cursor.Cursor) []Placement {
	const leastModelSize, placementSize = 13, 84
	models := cursor.List(c, c.Count(), leastModelSize, readFusedModel)
	return cursor.List(c, c.Count(), placementSize, func(c *cursor.Cursor) Placement {
		origin, x, y, z, scale := c.Point(), c.Point(), c.Point(), c.Point(), c.Coordinate()
		c.Skip(6, 4) // its bounds
		model, nameSet := c.Uint32(), c.Uint32()
		p := Placement{
			origin: origin, scale: scale, nameSet: nameSet,
			axes: [3]geo.Vec{{X: x.X, Y: y.X, Z: z.X}, {X: x.Y, Y: y.Y, Z: z.Y}, {X: x.Z, Y: y.Z, Z: z.Z}},
		}
		if model < uint32(len(models)) {
			p.Model, p.isBuilding = models[model], len(models[model].rooms) > 0
		}
		return p
	})
}

func readFusedModel(c *cursor.Cursor) *Model {
	const building, treeNodeSize = 1, 40
	m, kind := &Model{}, c.Uint8()
	c.Require(kind <= building, "a model is of no known kind")
	if kind == building {
		m.building = c.Uint32()
		for left := c.Count(); left > 0 && c.Err() == nil; left-- {
			m.readFusedRoom(c)
		}
	}
	vertices := cursor.List(c, c.Count(), 12, (*cursor.Cursor).Vec)
	triangles := cursor.List(c, c.Count(), 12, readTriangle)
	if kind == building && c.Require(c.Count() == len(triangles), "the triangles and their rooms differ in number") {
		for i := range triangles {
			triangles[i].room = uint32(c.Uint16())
			c.Require(int(triangles[i].room) < len(m.rooms), "a triangle is in a room that does not exist")
		}
	}
	c.Skip(c.Count(), treeNodeSize)
	m.addMesh(c, vertices, triangles)
	m.finish()
	return m
}

func (m *Model) readFusedRoom(c *cursor.Cursor) {
	m.rooms = append(m.rooms, room{flags: c.Uint32(), id: c.Uint32()})
	if c.Uint8() == 0 {
		return
	}
	b := readBasinShape(c, len(m.rooms)-1)
	c.Uint16() // its row of the client's LiquidType table
	b.kind = geo.Liquid(c.Uint8())
	c.Require(b.kind <= geo.Slime, "a liquid is of no known kind")
	b.levels, b.flags = cursor.List(c, c.Count(), 4, (*cursor.Cursor).Float), c.Bytes(c.Count())
	if len(b.levels) == b.cornerCount() && len(b.flags) == b.width*b.length {
		m.basins = append(m.basins, b)
	}
}
