package surface

import (
	"realmsmith/content/terrain/internal/cursor"
	"realmsmith/content/terrain/internal/geo"
)

// ReadFused reads the part of one of MaNGOS Zero's .tile files that comes between its version and its models.
func ReadFused(c *cursor.Cursor) *Surface {
	c.Skip(2, 4) // the tile's own numbers
	hasGround, _ := c.Uint8() != 0, c.Uint8()
	s := &Surface{areasAreIDs: true}
	s.corners = cursor.List(c, gridLength(c, cornerCount), 4, (*cursor.Cursor).Coordinate)
	s.centres = cursor.List(c, gridLength(c, cellCount), 4, (*cursor.Cursor).Coordinate)
	s.holes, s.areas = readChunks(c), readChunks(c)
	if !hasGround || len(s.centres) == 0 {
		s.corners, s.areas = nil, nil
	}
	s.pools = readFusedLiquid(c)
	return s
}

func readFusedLiquid(c *cursor.Cursor) []geo.Pool {
	hasLiquid := c.Uint8() != 0
	levels := cursor.List(c, gridLength(c, cornerCount), 4, (*cursor.Cursor).Float)
	shown, kinds := c.Bytes(gridLength(c, cellCount)), c.Bytes(gridLength(c, cellCount))
	c.Skip(gridLength(c, cellCount), 2) // rows of the client's LiquidType table
	deep := c.Bytes(gridLength(c, cellCount))
	if !hasLiquid || len(levels) == 0 {
		return nil
	}
	pools := make([]geo.Pool, cellCount)
	for cell := range shown {
		pool := geo.Pool{Kind: geo.Water, Deep: len(deep) > 0 && deep[cell] != 0}
		pool.Level = levels[spot{row: cell / cellsPerSide, column: cell % cellsPerSide}.corner()]
		if len(kinds) > 0 {
			pool.Kind = geo.Liquid(kinds[cell])
		}
		if shown[cell] != 0 && geo.Plausible(pool.Level) && c.Require(pool.Kind <= geo.Slime, "a liquid is of no known kind") {
			pools[cell] = pool
		}
	}
	return pools
}

// gridLength reads the length of a list that is either whole or left out.
func gridLength(c *cursor.Cursor, whole int) int {
	if length := c.Count(); c.Require(length == 0 || length == whole, "a grid has the wrong size") {
		return length
	}
	return 0
}
