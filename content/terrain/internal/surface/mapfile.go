package surface

import (
	"math"
	"slices"

	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// ReadMap parses a .map file, and returns its version as well.
func ReadMap(data []byte) (*Surface, string, error) {
	c, s := cursor.New(data), &Surface{}
	c.Tag("MAPS")
	version := string(c.Bytes(4))
	c.Version("map", version, "z1.3", "z1.4", "z1.5", "v1.5")
	if version == "z1.5" || version == "v1.5" {
		c.Uint32() // the client's build
	}
	readers := []func(*cursor.Cursor){
		s.readAreas, s.readHeights, func(c *cursor.Cursor) { s.readLiquid(c, version) }, s.readHoles,
	}
	offsets := cursor.List(c, len(readers), 8, func(c *cursor.Cursor) uint32 {
		offset, _ := c.Uint32(), c.Uint32() // and the size
		return offset
	})
	for i, offset := range offsets {
		if offset != 0 {
			c.Seek(offset)
			readers[i](c)
		}
	}
	if c.Err() != nil {
		return nil, "", c.Err()
	}
	return s, version, nil
}

func readChunks(c *cursor.Cursor) []uint16 {
	return cursor.List(c, chunkCount, 2, (*cursor.Cursor).Uint16)
}

func (s *Surface) readHoles(c *cursor.Cursor) { s.holes = readChunks(c) }

func (s *Surface) readAreas(c *cursor.Cursor) {
	const oneArea = 1
	c.Tag("AREA")
	if flags, area := c.Uint16(), c.Uint16(); flags&oneArea != 0 {
		s.areas = slices.Repeat([]uint16{area}, chunkCount)
	} else {
		s.areas = readChunks(c)
	}
}

func (s *Surface) readHeights(c *cursor.Cursor) {
	const flat, twoBytes, oneByte = 1, 2, 4
	c.Tag("MHGT")
	flags, low, high := c.Uint32(), c.Coordinate(), c.Coordinate()
	var heights []float32
	switch count := cornerCount + cellCount; {
	case flags&flat != 0:
		heights = slices.Repeat([]float32{low}, count)
	case flags&twoBytes != 0:
		heights = cursor.List(c, count, 2, func(c *cursor.Cursor) float32 { return low + (high-low)*float32(c.Uint16())/math.MaxUint16 })
	case flags&oneByte != 0:
		heights = cursor.List(c, count, 1, func(c *cursor.Cursor) float32 { return low + (high-low)*float32(c.Uint8())/math.MaxUint8 })
	default:
		heights = cursor.List(c, count, 4, (*cursor.Cursor).Coordinate)
	}
	if heights != nil {
		s.corners, s.centres = heights[:cornerCount], heights[cornerCount:]
	}
}

// readLiquid reads kinds by chunk, and levels for a window of the tile's cells.
func (s *Surface) readLiquid(c *cursor.Cursor, version string) {
	const oneKind, oneLevel = 1, 2
	c.Tag("MLIQ")
	flags, kind, olderKind := c.Uint8(), c.Uint8(), c.Uint16()
	if version != "z1.4" {
		kind = uint8(olderKind)
	}
	left, top, width, height, level := int(c.Uint8()), int(c.Uint8()), int(c.Uint8()), int(c.Uint8()), c.Float()
	kinds, levels := slices.Repeat([]uint8{kind}, chunkCount), slices.Repeat([]float32{level}, width*height)
	if flags&oneKind == 0 {
		c.Skip(chunkCount, 2) // rows of the client's LiquidType table
		kinds = c.Bytes(chunkCount)
	}
	if flags&oneLevel == 0 {
		levels = cursor.List(c, width*height, 4, (*cursor.Cursor).Float)
	}
	if c.Err() != nil {
		return
	}
	s.pools = make([]geo.Pool, cellCount)
	for i, level := range levels {
		if at := (spot{row: top + i/width, column: left + i%width}); max(at.row, at.column) < cellsPerSide && geo.Plausible(level) {
			s.pools[at.cell()] = poolOf(kinds[at.chunk()], level)
		}
	}
}

func poolOf(bits uint8, level float32) geo.Pool {
	const deep = 0x10
	for bit, kind := range []geo.Liquid{geo.Magma, geo.Ocean, geo.Slime, geo.Water} {
		if bits>>bit&1 != 0 {
			return geo.Pool{Level: level, Kind: kind, Deep: bits&deep != 0}
		}
	}
	return geo.Pool{}
}
