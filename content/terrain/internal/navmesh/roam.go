package navmesh

import "realmsmith/content/terrain/internal/geo"

// Roam returns a spot that one can walk to from a centre without leaving a radius. It tries the points
// that pick gives, whose heights it ignores, and settles for the centre. It is false off the mesh.
func (s *Search) Roam(tiles Tiles, centre geo.Vec, radius float32, pick func() geo.Vec) (geo.Vec, bool) {
	const tries = 12
	s.begin(tiles)
	start, onMesh := s.nearest(centre)
	if !onMesh {
		return centre, false
	}
	s.flood(start, radius)
	for range tries {
		wanted := pick()
		// Of two storeys, the one that is fewer polygons away comes first.
		for i := range s.nodes {
			if f := s.nodes[i].into; f.covers(wanted) {
				wanted.Z = s.nodes[i].left.Z
				return f.settle(wanted), true
			}
		}
	}
	return start.at, true
}

func (s *Search) flood(start spot, radius float32) {
	s.add(node{gate: gate{start.face, start.at, start.at}})
	for i := 0; i < len(s.nodes) && len(s.nodes) < maxNodes; i++ {
		for _, g := range s.gatesOf(s.nodes[i].into) {
			_, seen := s.known[g.into.reference()]
			if !seen && geo.NearestOnEdge(g.right, g.left, start.at).Distance(start.at) <= radius {
				s.add(node{gate: g})
			}
		}
	}
}
