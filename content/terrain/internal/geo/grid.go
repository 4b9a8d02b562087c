package geo

import (
	"iter"
	"math"
)

const (
	// TileSize is the side of a tile in yards.
	TileSize = 1600.0 / 3
	// MapEdge is the distance from the middle of a map, which is 64 tiles wide, to its north and west edges.
	MapEdge = 32 * TileSize
)

// Key numbers a tile, southwards and eastwards from the corner of the map.
type Key struct{ X, Y int32 }

// Locate returns the tile of a point, and how far into it the point lies, from 0 up to 1.
func Locate(p Vec) (key Key, x, y float64) {
	x, y = (MapEdge-float64(p.X))/TileSize, (MapEdge-float64(p.Y))/TileSize
	row, column := math.Floor(x), math.Floor(y)
	// All that is off the map lies in one ring of tiles, which keeps any number from overflowing.
	return Key{int32(min(max(row, -1), 64)), int32(min(max(column, -1), 64))}, x - row, y - column
}

// KeyAt returns the tile of a point.
func KeyAt(p Vec) Key {
	key, _, _ := Locate(p)
	return key
}

// Keys yields the tiles that a box reaches into.
func (a Box) Keys() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		first, last := KeyAt(a.High), KeyAt(a.Low)
		for x := first.X; x <= last.X; x++ {
			for y := first.Y; y <= last.Y; y++ {
				if !yield(Key{x, y}) {
					return
				}
			}
		}
	}
}

// Liquid is a kind of liquid, numbered as MaNGOS Zero's tiles do.
type Liquid uint8

// The kinds of liquid.
const (
	Dry Liquid = iota
	Water
	Ocean
	Magma
	Slime
)

// String is the kind's name in lower case.
func (l Liquid) String() string { return [...]string{"dry", "water", "ocean", "magma", "slime"}[l] }

// Pool is the liquid over one spot.
type Pool struct {
	Level float32
	Kind  Liquid
	// Deep marks the open sea, which tires swimmers.
	Deep bool
}
