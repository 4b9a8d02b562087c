package conn

import (
	"sync"
	"time"

	"realmsmith/netcore/msg"
)

// keptBuffer is the largest send buffer that is reused, so that one burst does not pin its memory.
const keptBuffer = 256 << 10

// A connection has a buffer only while something waits, so an idle one costs next to no memory.
type buffer struct{ frames []byte }

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// outgoing is what is taken from the queue at once. Its buffer is nil if there was nothing.
type outgoing struct {
	*buffer
	// unwritten is the part of the frames that is left.
	unwritten []byte
	err       error
}

// startFlushing is called with mu held.
func (c *Conn) startFlushing() {
	if c.flushing {
		return
	}
	c.flushing = true
	if c.socket != nil {
		c.flusher.add(c)
	} else {
		go func() { c.writeAll(c.take()) }()
	}
}

// flush writes what the socket takes at once. What would have to wait is left to a goroutine of its own.
func (c *Conn) flush() {
	next := c.take()
	if next.err == nil && len(next.unwritten) > 0 {
		next.unwritten = next.unwritten[c.socket.write(next.unwritten):]
	}
	if next.buffer == nil || next.err != nil || len(next.unwritten) > 0 {
		go c.writeAll(next)
	} else if c.finish(next) {
		c.flusher.add(c)
	}
}

// writeAll writes, waiting as it must, until nothing is queued. It closes the transport if that is due.
func (c *Conn) writeAll(next outgoing) {
	for ; next.buffer != nil; next = c.take() {
		if next.err == nil {
			next.err = c.writeWaiting(next.unwritten)
		}
		if !c.finish(next) {
			return
		}
	}
	_ = c.transport.Close()
	close(c.done)
}

func (c *Conn) writeWaiting(frames []byte) error {
	c.mu.Lock()
	// Under the lock, so that it cannot undo the deadline by which Send interrupts a write.
	if c.err == nil {
		_ = c.transport.SetWriteDeadline(time.Now().Add(c.options.WriteTimeout))
	}
	c.mu.Unlock()
	_, err := c.transport.Write(frames)
	return err
}

// take empties the queue and seals what was in it. There is nothing only when the connection is closing.
func (c *Conn) take() outgoing {
	c.mu.Lock()
	taken, plainBytes, codec := c.queued, c.plainBytes, c.out
	c.queued, c.plainBytes = nil, 0
	c.mu.Unlock()
	if taken == nil {
		return outgoing{}
	}
	for rest := taken.frames; c.options.Tap != nil && len(rest) > 0; {
		op, body, after, _ := msg.SplitFrame(rest)
		c.options.Tap(false, op, body)
		rest = after
	}
	return outgoing{taken, taken.frames, codec.seal(taken.frames[plainBytes:])}
}

// finish accounts for a write, and reports whether there is more to do.
func (c *Conn) finish(written outgoing) bool {
	size := len(written.frames)
	if written.frames = written.frames[:0]; cap(written.frames) <= keptBuffer {
		buffers.Put(written.buffer)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count(-size)
	if written.err != nil {
		c.fail(written.err)
	} else {
		c.options.Traffic.BytesOut.Add(int64(size))
	}
	c.flushing = c.queued != nil || c.closing
	return c.flushing
}
