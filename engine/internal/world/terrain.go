package world

import (
	"slices"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/netcore/msg"
)

// AreaAt returns the area that a point is in, or 0 if the terrain does not tell.
func (w *World) AreaAt(point msg.Vector) content.ID {
	return w.Terrain.Area(terrain.Point(point), w.env.Catalog)
}

// FindPath returns as much of the way between two points as one spline can carry, or nil if there is none.
func (w *World) FindPath(from, to msg.Vector) []msg.Vector {
	var points []msg.Vector
	way := w.Terrain.Path(terrain.Point(from), terrain.Point(to))
	for _, point := range way[:min(len(way), maxPathPoints)] {
		points = append(points, msg.Vector(point))
	}
	outOfReach := func(point msg.Vector) bool { return Distance(point, points[len(points)-1]) > maxPathSpan }
	for slices.ContainsFunc(points, outOfReach) {
		points = points[:len(points)-1]
	}
	return points
}
