package navmesh

// queue is a binary heap of nodes, cheapest first. container/heap would allocate for each one.
type queue []queued

type queued struct {
	node     int32
	estimate float32
}

func (q *queue) push(node int32, estimate float32) {
	heap := append(*q, queued{node, estimate})
	for i := len(heap) - 1; i > 0 && heap[(i-1)/2].estimate > estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *queue) pop() int32 {
	heap, last := *q, len(*q)-1
	cheapest := heap[0].node
	heap[0], *q = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[i].estimate <= heap[child].estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return cheapest
}
