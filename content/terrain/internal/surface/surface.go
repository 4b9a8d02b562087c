// Package surface is the open ground of one tile: its heights, holes, liquids and areas.
package surface

import "realmsmith/content/terrain/internal/geo"

// A tile is a square of 16 chunks a side, and a chunk is a square of 8 cells.
const (
	chunksPerSide = 16
	cellsPerChunk = 8
	cellsPerSide  = chunksPerSide * cellsPerChunk

	chunkCount  = chunksPerSide * chunksPerSide
	cellCount   = cellsPerSide * cellsPerSide
	cornerCount = (cellsPerSide + 1) * (cellsPerSide + 1)
)

// Surface never changes once it is read. Each of its lists may be missing.
type Surface struct {
	// corners and centres are the heights of the cells.
	corners, centres []float32
	// holes has, for each chunk, a bit for each square of 2 by 2 cells.
	holes []uint16
	// areas has a number for each chunk: an area's id if areasAreIDs, and otherwise its explore bit.
	areas       []uint16
	areasAreIDs bool
	pools       []geo.Pool
}

// spot is a cell, and how far into it a point lies, from 0 up to 1.
type spot struct {
	row, column int
	x, y        float32
}

func locate(p geo.Vec) spot {
	_, x, y := geo.Locate(p)
	x, y = x*cellsPerSide, y*cellsPerSide
	row, column := min(int(x), cellsPerSide-1), min(int(y), cellsPerSide-1)
	return spot{row, column, float32(x) - float32(row), float32(y) - float32(column)}
}

func (s spot) cell() int   { return s.row*cellsPerSide + s.column }
func (s spot) corner() int { return s.row*(cellsPerSide+1) + s.column }
func (s spot) chunk() int  { return s.row/cellsPerChunk*chunksPerSide + s.column/cellsPerChunk }

// Height returns the height of the ground at a point of this tile, or false in a hole.
func (s *Surface) Height(p geo.Vec) (float32, bool) {
	at := locate(p)
	if len(s.corners) == 0 || s.isHole(at) {
		return 0, false
	}
	// A cell is four triangles that meet at its centre. The point is in the one on the nearest edge.
	const down, across = cellsPerSide + 1, 1
	first, next, inward, along := at.corner(), across, at.x, at.y
	if geo.Abs(at.y-0.5) > geo.Abs(at.x-0.5) {
		next, inward, along = down, at.y, at.x
	}
	if inward > 0.5 {
		first, inward = first+down+across-next, 1-inward
	}
	return s.corners[first]*(1-along-inward) + s.corners[first+next]*(along-inward) + s.centres[at.cell()]*2*inward, true
}

func (s *Surface) isHole(at spot) bool {
	bit := at.row%cellsPerChunk/2*4 + at.column%cellsPerChunk/2
	return s.holes != nil && s.holes[at.chunk()]>>bit&1 != 0
}

// Pool returns the liquid at a point of this tile. Its level may be under the ground.
func (s *Surface) Pool(p geo.Vec) geo.Pool {
	if s.pools == nil {
		return geo.Pool{}
	}
	return s.pools[locate(p).cell()]
}

// Area returns the number of the area at a point of this tile: its id, or else its explore bit.
func (s *Surface) Area(p geo.Vec) (number uint16, isID, known bool) {
	if s.areas == nil {
		return 0, false, false
	}
	return s.areas[locate(p).chunk()], s.areasAreIDs, true
}
