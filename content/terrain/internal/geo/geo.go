// Package geo is the geometry that the parts of terrain share. Everything is in the game's
// coordinates: yards, with x to the north, y to the west and z up.
package geo

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Times scales a vector.
func (a Vec) Times(n float32) Vec { return Vec{a.X * n, a.Y * n, a.Z * n} }

// Dot is the scalar product.
func (a Vec) Dot(b Vec) float32 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the vector product.
func (a Vec) Cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Flat is the vector seen from above.
func (a Vec) Flat() Vec { return Vec{a.X, a.Y, 0} }

// Raised is the point so many yards higher.
func (a Vec) Raised(yards float32) Vec { return Vec{a.X, a.Y, a.Z + yards} }

// Towards returns the point a share of the way to b.
func (a Vec) Towards(b Vec, share float32) Vec { return a.Add(b.Sub(a).Times(share)) }

// Distance is the length of the straight line to b.
func (a Vec) Distance(b Vec) float32 {
	d := a.Sub(b)
	return float32(math.Sqrt(float64(d.Dot(d))))
}

// Plausible reports whether every coordinate is.
func (a Vec) Plausible() bool { return Plausible(a.X) && Plausible(a.Y) && Plausible(a.Z) }

// Plausible reports whether a number from a file could be a coordinate. NaN could not.
func Plausible(n float32) bool { return n > -1e6 && n < 1e6 }

// Abs is the size of a number without its sign.
func Abs(n float32) float32 { return math.Float32frombits(math.Float32bits(n) &^ (1 << 31)) }

// Turn is positive when, seen from above, p is to the left of the line from a to b.
func Turn(a, b, p Vec) float32 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

// NearestOnEdge returns the point between a and b that, seen from above, is nearest to p.
func NearestOnEdge(a, b, p Vec) Vec {
	edge := b.Sub(a).Flat()
	length := edge.Dot(edge)
	if length == 0 {
		return a
	}
	return a.Towards(b, min(max(p.Sub(a).Dot(edge)/length, 0), 1))
}

// Box is a space whose sides follow the axes.
type Box struct{ Low, High Vec }

// Around returns the smallest box that holds some points.
func Around(first Vec, others ...Vec) Box {
	box := Box{first, first}
	for _, p := range others {
		box = box.Join(Box{p, p})
	}
	return box
}

// Join returns the smallest box that holds both.
func (a Box) Join(b Box) Box {
	return Box{
		Vec{min(a.Low.X, b.Low.X), min(a.Low.Y, b.Low.Y), min(a.Low.Z, b.Low.Z)},
		Vec{max(a.High.X, b.High.X), max(a.High.Y, b.High.Y), max(a.High.Z, b.High.Z)},
	}
}

// Grown returns the box with a margin on every side.
func (a Box) Grown(margin Vec) Box { return Box{a.Low.Sub(margin), a.High.Add(margin)} }

// Centre is the middle of the box.
func (a Box) Centre() Vec { return a.Low.Towards(a.High, 0.5) }

// Touches reports whether two boxes share a point.
func (a *Box) Touches(b *Box) bool {
	return a.Low.X <= b.High.X && a.High.X >= b.Low.X && a.Low.Y <= b.High.Y && a.High.Y >= b.Low.Y &&
		a.Low.Z <= b.High.Z && a.High.Z >= b.Low.Z
}
