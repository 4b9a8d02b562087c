package geo

// leafSize is the most items that one leaf holds.
const leafSize = 4

// Tree is a hierarchy of boxes that finds, among many items, the few that are near a box or a line.
// It never changes.
type Tree struct {
	// nodes are in depth-first order, so a walk needs no stack.
	nodes []node
	items []int32
}

type node struct {
	box Box
	// after is the first node that is not below this one.
	after int32
	// A leaf holds items[first:end].
	first, end int32
}

// NewTree arranges items, which it knows by their index among the boxes.
func NewTree(boxes []Box) Tree {
	t := Tree{items: make([]int32, len(boxes))}
	for i := range t.items {
		t.items[i] = int32(i)
	}
	if len(boxes) > 0 {
		t.grow(boxes, 0, len(boxes))
	}
	return t
}

func (t *Tree) grow(boxes []Box, first, end int) {
	index, box := len(t.nodes), boxes[t.items[first]]
	for _, item := range t.items[first:end] {
		box = box.Join(boxes[item])
	}
	t.nodes = append(t.nodes, node{box: box})
	if end-first <= leafSize {
		t.nodes[index].first, t.nodes[index].end = int32(first), int32(end)
	} else {
		middle := first + divide(boxes, t.items[first:end])
		t.grow(boxes, first, middle)
		t.grow(boxes, middle, end)
	}
	t.nodes[index].after = int32(len(t.nodes))
}

// divide sorts items into two sides of the direction in which they spread most, and counts the first side.
func divide(boxes []Box, items []int32) int {
	centres := Around(boxes[items[0]].Centre())
	for _, item := range items {
		centres = centres.Join(Around(boxes[item].Centre()))
	}
	size, axis := centres.High.Sub(centres.Low), Vec{Z: 1}
	if size.X >= max(size.Y, size.Z) {
		axis = Vec{X: 1}
	} else if size.Y >= size.Z {
		axis = Vec{Y: 1}
	}
	cut, count := centres.Centre().Dot(axis), 0
	for i, item := range items {
		if boxes[item].Centre().Dot(axis) < cut {
			items[i], items[count] = items[count], item
			count++
		}
	}
	if count == 0 || count == len(items) {
		return len(items) / 2
	}
	return count
}

// Near calls visit for every item that touches a box, and for some that are close to it.
func (t *Tree) Near(box Box, visit func(item int32)) {
	for i := int32(0); int(i) < len(t.nodes); {
		n := &t.nodes[i]
		if !n.box.Touches(&box) {
			i = n.after
			continue
		}
		for _, item := range t.items[n.first:n.end] {
			visit(item)
		}
		i++
	}
}

// Along calls visit for every item that the line between two points may meet, until visit returns false.
func (t *Tree) Along(from, to Vec, visit func(item int32) bool) {
	line := newLine(from, to)
	for i := int32(0); int(i) < len(t.nodes); {
		n := &t.nodes[i]
		if !n.box.Touches(&line.box) || line.passesBy(&n.box) {
			i = n.after
			continue
		}
		for _, item := range t.items[n.first:n.end] {
			if !visit(item) {
				return
			}
		}
		i++
	}
}

type line struct {
	box                  Box
	middle, half, extent Vec
}

func newLine(from, to Vec) line {
	// The margin keeps rounding from losing a box that has no thickness.
	const margin = 0.01
	half := to.Sub(from).Times(0.5)
	return line{
		box: Around(from, to).Grown(Vec{margin, margin, margin}), middle: from.Add(half), half: half,
		extent: Vec{Abs(half.X) + margin, Abs(half.Y) + margin, Abs(half.Z) + margin},
	}
}

// passesBy reports whether, seen along one of the axes, the line lies wholly to one side of a box.
func (l *line) passesBy(box *Box) bool {
	reach := box.High.Sub(box.Low).Times(0.5)
	gap := l.middle.Sub(box.Low.Add(reach)).Cross(l.half)
	return Abs(gap.X) > reach.Y*l.extent.Z+reach.Z*l.extent.Y ||
		Abs(gap.Y) > reach.X*l.extent.Z+reach.Z*l.extent.X ||
		Abs(gap.Z) > reach.X*l.extent.Y+reach.Y*l.extent.X
}
