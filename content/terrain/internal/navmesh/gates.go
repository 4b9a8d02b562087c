package navmesh

import "realmsmith/content/terrain/internal/geo"

// gate is the opening into a polygon, with its ends as they look to one who goes through.
type gate struct {
	into        face
	left, right geo.Vec
}

// span is an edge on a tile's border, measured along the border.
type span struct {
	low, high   float32
	first, last geo.Vec
}

type borderEdge struct {
	span
	polygon uint16
}

func (t *Tile) span(p *polygon, edge uint8, side int) span {
	a, b := t.edge(p, edge)
	s := span{a.X, b.X, a, b}
	if sides[side].X != 0 {
		s.low, s.high = a.Y, b.Y
	}
	if s.low > s.high {
		return span{s.high, s.low, b, a}
	}
	return s
}

func (s *span) at(along float32) geo.Vec {
	return s.first.Towards(s.last, (along-s.low)/(s.high-s.low))
}

// gatesOf lists the ways out of a polygon. The list lasts until the next call.
func (s *Search) gatesOf(f face) []gate {
	s.gates = s.gates[:0]
	p := f.polygon()
	for edge := range p.count {
		if beyond := p.beyond[edge]; beyond&overBorder != 0 {
			s.addBorderGates(f, edge, sideOf(beyond))
		} else if beyond != 0 && f.tile.polygons[beyond-1].toll > 0 {
			right, left := f.tile.edge(p, edge)
			s.gates = append(s.gates, gate{face{f.tile, beyond - 1}, left, right})
		}
	}
	return s.gates
}

// addBorderGates finds the edges of the next tile that run beside one of ours, at much the same height.
func (s *Search) addBorderGates(f face, edge uint8, side int) {
	const narrowest = 0.05
	next := s.tile(geo.Key{X: f.tile.key.X + sides[side].X, Y: f.tile.key.Y + sides[side].Y})
	if next == nil {
		return
	}
	ours, facing := f.tile.span(f.polygon(), edge, side), next.borders[(side+2)%len(sides)]
	right, _ := f.tile.edge(f.polygon(), edge)
	for i := range facing {
		theirs := &facing[i]
		if theirs.high <= ours.low || theirs.low >= ours.high {
			continue
		}
		low, high := max(ours.low, theirs.low), min(ours.high, theirs.high)
		a, b := ours.at(low), ours.at(high)
		stepA, stepB := theirs.at(low).Z-a.Z, theirs.at(high).Z-b.Z
		// Each tile simplifies the ground on its own, so both may be off by a step.
		if high-low < narrowest || stepA*stepB > 0 && min(geo.Abs(stepA), geo.Abs(stepB)) > 2*next.climb {
			continue
		}
		if right == ours.first {
			a, b = b, a
		}
		s.gates = append(s.gates, gate{face{next, theirs.polygon}, a, b})
	}
}

// crossing returns the point of the gate that is best for one who comes from a point and makes for another.
func (g *gate) crossing(from, goal geo.Vec) geo.Vec {
	before, after := geo.Abs(geo.Turn(g.right, g.left, from)), geo.Abs(geo.Turn(g.right, g.left, goal))
	if before+after == 0 {
		return geo.NearestOnEdge(g.right, g.left, from)
	}
	return geo.NearestOnEdge(g.right, g.left, from.Towards(goal, before/(before+after)))
}
