package terrain

import (
	"math"
	"math/rand/v2"
	"slices"

	"realmsmith/content/terrain/internal/geo"
	"realmsmith/content/terrain/internal/navmesh"
)

const (
	// stride is the distance at which a path samples the ground.
	stride = 2
	// maxSag is how far a path may run above or below those samples.
	maxSag = 0.25
	// meshError is how far the navigation mesh may be from the true ground.
	meshError = 4
	// divingDepth is how far under a liquid one has left the mesh on its surface.
	divingDepth = 2
)

// meshes shows a map to a search.
type meshes Map

func (m *meshes) Mesh(key geo.Key) (*navmesh.Tile, bool) {
	t, pending := (*Map)(m).tile(key)
	return t.mesh, pending
}

// Path returns a way on the ground, without its start, or nil if there is none. It ends at the walkable point
// nearest to the goal, or on the way to a goal that is very far. Where the way is unknown it is the straight line.
func (m *Map) Path(from, to Point) []Point {
	if !m.Exists() || m.isDiving(from) && m.isDiving(to) && m.CanSee(from, to) {
		return []Point{to}
	}
	steps, outcome := m.search.Path((*meshes)(m), from, to, stride)
	switch outcome {
	case navmesh.Unknown:
		return []Point{to}
	case navmesh.NoWay:
		return nil
	}
	for i := range steps {
		steps[i].At = m.grounded(steps[i].At)
	}
	return thin(from, steps)
}

func (m *Map) isDiving(p Point) bool {
	liquid, found := m.Liquid(p)
	return found && p.Z < liquid.Level-divingDepth
}

// grounded moves a point to the true floor if one is near. Over deep water there is none.
func (m *Map) grounded(p Point) Point {
	t, _ := m.tileAt(p)
	for _, probe := range [...]Point{p, p.Raised(meshError - headroom)} {
		if f, found := t.footing(probe, false); found && f.height > p.Z-meshError {
			return Point{X: p.X, Y: p.Y, Z: f.height}
		}
	}
	return p
}

// thin keeps the steps at which a path turns, and those without which it would leave the ground.
func thin(from Point, steps []navmesh.Step) []Point {
	kept, first := make([]Point, 0, len(steps)/2+1), 0
	for i, step := range steps {
		if step.Turns || sags(from, steps[i+1].At, steps[first:i+1]) {
			kept, from, first = append(kept, step.At), step.At, i+1
		}
	}
	return kept
}

func sags(from, to Point, between []navmesh.Step) bool {
	return slices.ContainsFunc(between, func(step navmesh.Step) bool {
		return geo.Abs(geo.NearestOnEdge(from, to, step.At).Z-step.At.Z) > maxSag
	})
}

// RandomPoint returns a spot within a radius that one can walk to from a centre.
// Where that is unknown it is any spot, on the ground if that is near and otherwise as high as the centre.
func (m *Map) RandomPoint(centre Point, radius float32, random *rand.Rand) Point {
	pick := func() Point {
		reach := float64(radius) * math.Sqrt(random.Float64())
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		return centre.Add(Point{X: float32(reach * cos), Y: float32(reach * sin)})
	}
	if !m.Exists() {
		return pick()
	}
	spot, known := m.search.Roam((*meshes)(m), centre, radius, pick)
	if known && m.isDiving(centre) {
		// The mesh is on the surface, and what lives under it stays there.
		if below := (Point{X: spot.X, Y: spot.Y, Z: centre.Z}); m.isDiving(below) {
			return below
		}
		return centre
	}
	if !known {
		spot = pick()
	}
	return m.grounded(spot)
}
