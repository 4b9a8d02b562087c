package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/netcore/msg"
)

const terrainTypes = `
/** The liquid that stands over a spot. ` + "`level`" + ` is the height of its surface, and ` + "`depth`" + ` is from there to the ground. */
export interface Liquid { level: number; depth: number; kind: "water" | "ocean" | "magma" | "slime"; deep: boolean }`

// maxRoam is the largest radius of randomPointNear, in yards.
const maxRoam = 100

// terrainMembers are World's questions about the ground. Each has an answer for where terrain is unknown.
func terrainMembers() []member {
	unknown := func(_ *handle, a arguments) goja.Value {
		a.at(0).point()
		return goja.Null()
	}
	return []member{
		getter("hasTerrain: boolean", "Whether any terrain was imported for its map.", func(*handle) bool { return false }),
		method("groundAt(point: Point): number | null", "The height of the floor under a point or a little above it, buildings included. Null if unknown.", unknown),
		method("liquidAt(point: Point): Liquid | null", "The liquid over the floor that a point is above. Null if there is none or it is unknown.", unknown),
		method("areaAt(point: Point): number | null", "The id of the area that a point is in. Null if unknown.", unknown),
		method("isIndoors(point: Point): boolean", "Whether a point is inside a building or a cave. False if unknown.",
			func(_ *handle, a arguments) goja.Value {
				a.at(0).point()
				return a.rt.ToValue(false)
			}),
		method("canSee(from: Point, to: Point): boolean", "Whether no wall stands between the eyes of two who stand at these points. True if unknown.",
			func(_ *handle, a arguments) goja.Value {
				a.at(0).point()
				a.at(1).point()
				return a.rt.ToValue(true)
			}),
		method("findPath(from: Point, to: Point): Point[] | null",
			"A way on the ground for `moveAlong`, without `from`. Null if there is none; the straight line if unknown. A long way is cut short: ask again at its end.",
			func(_ *handle, a arguments) goja.Value {
				a.at(0).point()
				return array(a.Host, []msg.Vector{a.at(1).point()}, a.pointValue)
			}),
		method("randomPointNear(point: Point, radius: number): Point",
			"A spot within a radius of up to 100 yards that one can walk to from a point. If unknown, any spot at the point's height.",
			func(_ *handle, a arguments) goja.Value {
				point, reach := a.at(0).point(), a.at(1).between(0, maxRoam)*math.Sqrt(a.Random.Float64())
				sin, cos := math.Sincos(a.Random.Float64() * 2 * math.Pi)
				return a.pointValue(msg.Vector{X: point.X + float32(reach*cos), Y: point.Y + float32(reach*sin), Z: point.Z})
			}),
	}
}

func (h *Host) pointValue(point msg.Vector) goja.Value {
	return h.object("x", point.X, "y", point.Y, "z", point.Z)
}
