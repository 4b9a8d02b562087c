package navmesh

import (
	"slices"

	"realmsmith/content/terrain/internal/geo"
)

// Step is a point of a path, at the mesh's height.
type Step struct {
	At geo.Vec
	// Turns is set where the path changes direction or ends.
	Turns bool
}

// traceCorridor lists the gates from the start to a node. The first and the last are mere points.
func (s *Search) traceCorridor(last int32, end geo.Vec) {
	s.corridor = append(s.corridor[:0], gate{s.nodes[last].into, end, end})
	for index := last; index >= 0; index = s.nodes[index].parent {
		s.corridor = append(s.corridor, s.nodes[index].gate)
	}
	slices.Reverse(s.corridor)
}

// pull draws the way through the corridor tight, like a string.
func (s *Search) pull(start geo.Vec, stride float32) []Step {
	s.steps = s.steps[:0]
	for at, passed := start, 0; passed < len(s.corridor)-1; {
		corner, reached := nextCorner(s.corridor, passed, at)
		if corner.Flat() != at.Flat() || len(s.steps) == 0 && reached == len(s.corridor)-1 {
			s.walk(at, corner, s.corridor[passed:reached], stride)
		}
		at, passed = corner, reached
	}
	return s.steps
}

// nextCorner narrows the view from a point gate by gate, until one side of it is hidden behind the other.
// It returns the point at which the way then bends, and that point's gate.
func nextCorner(corridor []gate, passed int, eye geo.Vec) (geo.Vec, int) {
	left, right, leftGate, rightGate := eye, eye, passed, passed
	for i := passed + 1; i < len(corridor); i++ {
		g := &corridor[i]
		if left == eye && right == eye && g.holds(eye) && i < len(corridor)-1 {
			// A gate that one stands in hides nothing.
			leftGate, rightGate = i, i
			continue
		}
		if geo.Turn(eye, right, g.right) >= 0 {
			if geo.Turn(eye, left, g.right) > 0 {
				return left, leftGate
			}
			right, rightGate = g.right, i
		}
		if geo.Turn(eye, left, g.left) <= 0 {
			if geo.Turn(eye, right, g.left) < 0 {
				return right, rightGate
			}
			left, leftGate = g.left, i
		}
	}
	return corridor[len(corridor)-1].left, len(corridor) - 1
}

func (g *gate) holds(point geo.Vec) bool {
	return geo.NearestOnEdge(g.right, g.left, point).Flat().Distance(point.Flat()) < 0.01
}

// walk adds the steps of a straight leg, which crosses the polygons behind some gates.
func (s *Search) walk(from, to geo.Vec, gates []gate, stride float32) {
	count := int(min(from.Flat().Distance(to.Flat()), 2*geo.MapEdge)/stride) + 1
	for i := 1; i <= count; i++ {
		at := from.Towards(to, float32(i)/float32(count))
		for len(gates) > 1 && geo.Turn(gates[1].right, gates[1].left, at) < 0 {
			gates = gates[1:]
		}
		s.steps = append(s.steps, Step{gates[0].into.settle(at), i == count})
	}
}
