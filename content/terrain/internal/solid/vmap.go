package solid

import (
	"math"
	"strings"

	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// placementSize is the fewest bytes that a placement takes in a file.
const placementSize = 42

func readVersion(c *cursor.Cursor) string {
	version := string(c.Bytes(8))
	c.Version("vmap", version, "VMAP_4.0", "VMAP_5.0", "VMAP_7.0")
	return version
}

// ReadTile parses a .vmtile file, and returns its version as well.
func ReadTile(data []byte) ([]Placement, string, error) {
	c := cursor.New(data)
	version := readVersion(c)
	placements := cursor.List(c, c.Count(), placementSize, func(c *cursor.Cursor) Placement {
		placement := readPlacement(c)
		c.Uint32() // its place in the map's tree
		return placement
	})
	if c.Err() != nil {
		return nil, "", c.Err()
	}
	return placements, version, nil
}

// ReadTree parses a .vmtree file, and returns its version as well. Only a map without tiles has placements there.
func ReadTree(data []byte) ([]Placement, string, error) {
	c := cursor.New(data)
	version, tiled := readVersion(c), c.Uint8() != 0
	skipTree(c, "NODE")
	c.Tag("GOBJ")
	var placements []Placement
	for !tiled && c.Left() > 0 {
		placements = append(placements, readPlacement(c))
		if c.Left() > 0 {
			c.Uint32() // its place in the tree, which older versions leave out
		}
	}
	if c.Err() != nil {
		return nil, "", c.Err()
	}
	return placements, version, nil
}

func skipTree(c *cursor.Cursor, tag string) {
	c.Tag(tag)
	c.Skip(6, 4) // its bounds
	c.Skip(c.Count(), 4)
	c.Skip(c.Count(), 4)
}

func readPlacement(c *cursor.Cursor) Placement {
	const smallModel, hasBounds = 1, 4
	flags, nameSet, _ := c.Uint32(), c.Uint16(), c.Uint32()
	origin, angles, scale := c.Point(), c.Point(), c.Coordinate()
	if flags&hasBounds != 0 {
		c.Skip(6, 4)
	}
	// CMaNGOS ends the names of furniture with a zero byte, which cuts .vmo off their files' names too.
	name, _, _ := strings.Cut(string(c.Bytes(c.Count()))+".vmo", "\x00")
	p := Placement{Name: name, isBuilding: flags&smallModel == 0, nameSet: uint32(nameSet), scale: scale}
	// The file measures from the corner of the map, against the game's x and y: half a turn about z.
	p.origin = geo.Vec{X: geo.MapEdge - origin.X, Y: geo.MapEdge - origin.Y, Z: origin.Z}
	for i, axis := range [3]geo.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		axis.Y, axis.Z = rotate(axis.Y, axis.Z, angles.Z)
		axis.Z, axis.X = rotate(axis.Z, axis.X, angles.X)
		axis.X, axis.Y = rotate(axis.X, axis.Y, angles.Y+180)
		p.axes[i] = axis
	}
	return p
}

func rotate(a, b, degrees float32) (float32, float32) {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return a*float32(cos) - b*float32(sin), a*float32(sin) + b*float32(cos)
}

// ReadModel parses a .vmo file, and returns its version as well.
func ReadModel(data []byte) (*Model, string, error) {
	c := cursor.New(data)
	version := readVersion(c)
	c.Tag("WMOD")
	c.Uint32() // the section's size
	m := &Model{building: c.Uint32()}
	if c.Left() > 0 {
		c.Tag("GMOD")
		for left := c.Count(); left > 0 && c.Err() == nil; left-- {
			m.readRoom(c)
		}
		skipTree(c, "GBIH")
	}
	if c.Err() != nil {
		return nil, "", c.Err()
	}
	m.finish()
	return m, version, nil
}

func (m *Model) readRoom(c *cursor.Cursor) {
	index := len(m.rooms)
	c.Skip(6, 4) // its bounds
	m.rooms = append(m.rooms, room{flags: c.Uint32(), id: c.Uint32()})
	vertices := readSection(c, "VERT", (*cursor.Cursor).Vec)
	if len(vertices) == 0 {
		return
	}
	triangles := readSection(c, "TRIM", readTriangle)
	for i := range triangles {
		triangles[i].room = uint32(index)
	}
	m.addMesh(c, vertices, triangles)
	skipTree(c, "MBIH")
	c.Tag("LIQU")
	// Extractors write a size that is four bytes short, so it only says whether there is a liquid.
	if c.Uint32() != 0 {
		b := readBasinShape(c, index)
		b.kind = liquidOfRow(c.Uint32())
		b.levels, b.flags = cursor.List(c, b.cornerCount(), 4, (*cursor.Cursor).Float), c.Bytes(b.width*b.length)
		m.basins = append(m.basins, b)
	}
}

func readSection[T any](c *cursor.Cursor, tag string, read func(*cursor.Cursor) T) []T {
	c.Tag(tag)
	c.Uint32() // its size
	return cursor.List(c, c.Count(), 12, read)
}

// liquidOfRow gives the kind of a row of the client's LiquidType table.
func liquidOfRow(row uint32) geo.Liquid {
	switch row {
	case 2:
		return geo.Ocean
	case 3:
		return geo.Magma
	case 4, 21:
		return geo.Slime
	}
	return geo.Water
}
