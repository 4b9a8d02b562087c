package conn

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// flusher writes for many connections in turn, and never waits for one. A tick's writes then wake one
// goroutine, not one for each client.
type flusher struct {
	mu          sync.Mutex
	ready, idle []*Conn
	running     bool
	// run is f.work, made once so that starting it allocates nothing.
	run func()
}

var (
	flushers    = make([]flusher, max(1, runtime.GOMAXPROCS(0)/2))
	flusherTurn atomic.Uint32
)

func nextFlusher() *flusher { return &flushers[flusherTurn.Add(1)%uint32(len(flushers))] }

func (f *flusher) add(c *Conn) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.ready = append(f.ready, c)
	if f.run == nil {
		f.run = f.work
	}
	if !f.running {
		f.running = true
		go f.run()
	}
}

func (f *flusher) work() {
	for batch := f.next(); len(batch) > 0; batch = f.next() {
		for _, c := range batch {
			c.flush()
		}
		clear(batch)
	}
}

func (f *flusher) next() []*Conn {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.ready, f.idle = f.idle[:0], f.ready
	f.running = len(f.idle) > 0
	return f.idle
}
