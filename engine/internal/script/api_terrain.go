package script

import (
	"github.com/dop251/goja"

	"realmsmith/content/terrain"
	"realmsmith/netcore/msg"
)

const terrainTypes = `
/** The liquid that stands over a floor. */
export interface Liquid {
  /** The height of its surface. */
  level: number;
  /** From there down to the floor. */
  depth: number;
  kind: "water" | "ocean" | "magma" | "slime";
  /** It is the open sea, which tires swimmers. */
  deep: boolean;
}`

// maxRoam is the largest radius of randomPointNear, in yards.
const maxRoam = 100

// terrainMembers are World's questions about the ground. Each has an answer for where terrain is unknown.
func terrainMembers() []member {
	return []member{
		getter("hasTerrain: boolean", "Whether any terrain was imported for its map.", func(o *handle) bool { return o.world().Terrain.Exists() }),
		method("groundAt(point: Point): number | null",
			"The height of the floor under a point or a little above it, buildings included. Null if unknown.", groundAt),
		method("liquidAt(point: Point): Liquid | null", "The liquid over the floor that a point is above. Null if there is none or it is unknown.", liquidAt),
		method("areaAt(point: Point): number | null", "The id of the area that a point is in. Null if unknown.", areaAt),
		method("isIndoors(point: Point): boolean", "Whether a point is inside a building or a cave. False if unknown.",
			func(o *handle, a arguments) goja.Value {
				return a.rt.ToValue(o.world().Terrain.IsIndoors(a.at(0).terrainPoint()))
			}),
		method("canSee(from: Point, to: Point): boolean", "Whether no wall stands between the eyes of two who stand at these points. True if unknown.",
			func(o *handle, a arguments) goja.Value {
				return a.rt.ToValue(o.world().Terrain.CanSee(a.at(0).terrainPoint(), a.at(1).terrainPoint()))
			}),
		method("findPath(from: Point, to: Point): Point[] | null",
			"A way on the ground for `moveAlong`, without `from`. Null if there is none; the straight line if unknown. A long way is cut short: ask again at its end.",
			findPath),
		method("randomPointNear(point: Point, radius: number): Point",
			"A spot within a radius of up to 100 yards that one can walk to from a point. If unknown, any spot at about the point's height.",
			func(o *handle, a arguments) goja.Value {
				return a.pointValue(msg.Vector(o.world().Terrain.RandomPoint(a.at(0).terrainPoint(), float32(a.at(1).between(0, maxRoam)), a.Random)))
			}),
	}
}

func groundAt(o *handle, a arguments) goja.Value {
	if height, known := o.world().Terrain.Ground(a.at(0).terrainPoint()); known {
		return a.rt.ToValue(height)
	}
	return goja.Null()
}

func liquidAt(o *handle, a arguments) goja.Value {
	if liquid, found := o.world().Terrain.Liquid(a.at(0).terrainPoint()); found {
		return a.object("level", liquid.Level, "depth", liquid.Depth, "kind", liquid.Kind.String(), "deep", liquid.Deep)
	}
	return goja.Null()
}

func areaAt(o *handle, a arguments) goja.Value {
	if area := o.world().AreaAt(a.at(0).point()); area != 0 {
		return a.rt.ToValue(uint32(area))
	}
	return goja.Null()
}

func findPath(o *handle, a arguments) goja.Value {
	if points := o.world().FindPath(a.at(0).point(), a.at(1).point()); points != nil {
		return array(a.Host, points, a.pointValue)
	}
	return goja.Null()
}

func (a argument) terrainPoint() terrain.Point { return terrain.Point(a.point()) }

func (h *Host) pointValue(point msg.Vector) goja.Value {
	return h.object("x", point.X, "y", point.Y, "z", point.Z)
}
