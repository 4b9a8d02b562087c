package navmesh

import (
	"math"
	"slices"
	"strconv"

	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// HeaderSize is how much of a file ReadKey needs.
const HeaderSize = 120

// header counts the records of each section.
type header struct {
	version                                                                  string
	polygons, vertices, links, reliefs, details, triangles, treeNodes, jumps int
	climb                                                                    float32
	key                                                                      geo.Key
}

// ReadKey returns the tile that a .mmtile file covers. Its name cannot tell: the cores order x and y differently.
func ReadKey(start []byte) (geo.Key, error) {
	c := cursor.New(start)
	return readHeader(c).key, c.Err()
}

func readHeader(c *cursor.Cursor) (h header) {
	c.Tag("PAMM")
	detour := strconv.Itoa(c.Count())
	h.version = strconv.Itoa(c.Count())
	c.Version("mmap", h.version, "4", "5", "6", "8")
	c.Version("Detour", detour, "7")
	c.Skip(2, 4) // the size, and whether there are liquids
	c.Tag("VAND")
	c.Skip(5, 4) // the version again, and the tile's numbers within its own mesh
	for _, count := range []*int{&h.polygons, &h.vertices, &h.links, &h.reliefs, &h.details, &h.triangles, &h.treeNodes, &h.jumps} {
		*count = c.Count()
	}
	c.Skip(3, 4) // the first jump, and the walker's height and radius
	h.climb = c.Coordinate()
	h.key = geo.KeyAt(geo.Around(readVertex(c), readVertex(c)).Centre())
	c.Float() // the scale of the file's own tree
	return h
}

// readVertex turns Detour's axes, in which y is up, into the game's.
func readVertex(c *cursor.Cursor) geo.Vec {
	v := c.Point()
	return geo.Vec{X: v.Z, Y: v.X, Z: v.Y}
}

// Read parses a .mmtile file, and returns its version as well.
func Read(data []byte) (*Tile, string, error) {
	// A link holds a 64-bit reference. Files only reserve the room for links, which a search derives.
	const linkSize, treeNodeSize, jumpSize = 16, 16, 36
	c := cursor.New(data)
	h := readHeader(c)
	t := &Tile{key: h.key, climb: h.climb}
	t.vertices = cursor.List(c, h.vertices, 12, readVertex)
	t.polygons = cursor.List(c, h.polygons, 32, readPolygon)
	c.Skip(h.links, linkSize)
	// The polygons that come after those with a relief stand for jumps, which nobody takes.
	if c.Require(uint(h.reliefs) <= uint(min(h.polygons, math.MaxUint16)), "the polygons and their reliefs differ in number") {
		t.polygons = t.polygons[:h.reliefs]
	}
	for i := range t.polygons {
		p := &t.polygons[i]
		p.firstDetail, p.firstRelief, _, p.reliefCount, _ = c.Uint32(), c.Uint32(), c.Uint8(), c.Uint8(), c.Uint16()
	}
	t.details = cursor.List(c, h.details, 12, readVertex)
	t.relief = cursor.List(c, h.triangles, 4, func(c *cursor.Cursor) [3]uint8 {
		a, b, third, _ := c.Uint8(), c.Uint8(), c.Uint8(), c.Uint8()
		return [3]uint8{a, b, third}
	})
	c.Skip(h.treeNodes, treeNodeSize)
	c.Skip(h.jumps, jumpSize)
	if !c.Require(!slices.ContainsFunc(t.polygons, t.isBroken), "a polygon refers to something that does not exist") {
		return nil, "", c.Err()
	}
	t.finish()
	return t, h.version, nil
}

func readPolygon(c *cursor.Cursor) polygon {
	// The cores agree on the flag of plain ground. Their others mark liquids and steep slopes.
	const plainGround = 1
	p := polygon{island: -1}
	c.Uint32() // its first link
	for i := range p.corners {
		p.corners[i] = c.Uint16()
	}
	for i := range p.beyond {
		p.beyond[i] = c.Uint16()
	}
	if flags := c.Uint16(); flags == plainGround {
		p.toll = 1
	} else if flags != 0 {
		p.toll = 2
	}
	p.count, _ = c.Uint8(), c.Uint8()
	return p
}

func (t *Tile) isBroken(p polygon) bool {
	if p.count < 3 || p.count > maxCorners || int64(p.firstRelief)+int64(p.reliefCount) > int64(len(t.relief)) {
		return true
	}
	for i := range p.count {
		if int(p.corners[i]) >= len(t.vertices) || p.beyond[i]&overBorder == 0 && int(p.beyond[i]) > len(t.polygons) {
			return true
		}
	}
	return slices.ContainsFunc(t.reliefOf(&p), func(triangle [3]uint8) bool {
		last := slices.Max(triangle[:])
		return last >= p.count && int64(p.firstDetail)+int64(last-p.count) >= int64(len(t.details))
	})
}
