package world

import (
	"errors"
	"math"

	"realmsmith/netcore/msg"
)

// mapEdge is half the side of a map: 64 tiles of 533⅓ yards.
const mapEdge = 17066

// ErrOffTheMap refuses a place that would crash a client.
var ErrOffTheMap = errors.New("that place is not on a map: x, y and z must be numbers within ±17,066")

// Place is a position and a facing.
type Place struct {
	msg.Vector
	Orientation float32
}

// Valid reports whether a client could stand there. NaN fails every comparison.
func (p Place) Valid() bool {
	within := func(n float32) bool { return n >= -mapEdge && n <= mapEdge }
	return within(p.X) && within(p.Y) && within(p.Z) && within(p.Orientation)
}

// Distance is the length of the straight line between two points.
func Distance(a, b msg.Vector) float32 {
	return float32(math.Sqrt(float64(squaredDistance(a, b))))
}

// Angle is the orientation that looks from one point at another, from 0 up to 2π.
func Angle(from, to msg.Vector) float32 {
	angle := math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
	if angle < 0 {
		angle += 2 * math.Pi
	}
	return float32(angle)
}

func squaredDistance(a, b msg.Vector) float32 {
	x, y, z := a.X-b.X, a.Y-b.Y, a.Z-b.Z
	return x*x + y*y + z*z
}

func between(a, b msg.Vector, share float32) msg.Vector {
	return msg.Vector{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share, Z: a.Z + (b.Z-a.Z)*share}
}
