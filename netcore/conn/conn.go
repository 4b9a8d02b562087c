package conn

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

// ErrSlow ends the connection of a client that does not read as fast as it is sent to.
var ErrSlow = errors.New("the client cannot keep up")

// keptBuffer is the largest send buffer that is reused, so that one burst does not pin its memory.
const keptBuffer = 256 << 10

// Options tune a Conn. The zero value has the defaults.
type Options struct {
	// QueueBytes bounds what waits to be written; 1 MiB by default. From a quarter of it on,
	// droppable messages are shed.
	QueueBytes int
	// WriteTimeout bounds each write; 30 seconds by default.
	WriteTimeout time.Duration
	// Tap sees every message read or written, on the goroutine that does so. It must not keep the body.
	Tap func(fromClient bool, op msg.Opcode, body []byte)
}

// Conn is the server's end of a world connection. Read and Encrypt are for one goroutine; the other
// methods are for any.
type Conn struct {
	transport net.Conn
	options   Options
	reader    *bufio.Reader
	in        *Codec
	wake      chan struct{}
	done      chan struct{}

	mu sync.Mutex
	// queued holds plain frames. Its first plainBytes were sent before Encrypt, and the rest is for out.
	queued     []byte
	plainBytes int
	out        *Codec
	writing    int
	closing    bool
	err        error
}

// New takes over a transport, and starts the goroutine that writes to it until Close.
func New(transport net.Conn, options Options) *Conn {
	options.QueueBytes = cmp.Or(options.QueueBytes, 1<<20)
	options.WriteTimeout = cmp.Or(options.WriteTimeout, 30*time.Second)
	c := &Conn{
		transport: transport, options: options, reader: bufio.NewReader(transport),
		in: new(Codec), out: new(Codec), wake: make(chan struct{}, 1), done: make(chan struct{}),
	}
	go c.writeLoop()
	return c
}

// Read waits up to timeout for a whole message. The body is the caller's to keep. After an error, which
// is ErrSlow or a write's if that is what ended the connection, the caller should Close.
func (c *Conn) Read(timeout time.Duration) (msg.Opcode, []byte, error) {
	// This fails only on a closed transport, where the read fails too.
	_ = c.transport.SetReadDeadline(time.Now().Add(timeout))
	op, body, err := c.in.ReadFromClient(c.reader)
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		return 0, nil, cmp.Or(c.err, err)
	}
	if c.options.Tap != nil {
		c.options.Tap(true, op, body)
	}
	return op, body, nil
}

// Encrypt enciphers the headers of all that is read or sent from now on. It is called once.
func (c *Conn) Encrypt(key srp.SessionKey) {
	c.in = NewCodec(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.out, c.plainBytes = NewCodec(key), len(c.queued)
}

// SendMessage is Send for one message.
func (c *Conn) SendMessage(m msg.Message) { c.Send(msg.AppendFrame(nil, m)) }

// Send queues a copy of whole, plain frames, to leave in one write. It never blocks: under pressure it
// sheds droppable messages, and past the bound it ends the connection.
func (c *Conn) Send(frames []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing {
		return
	}
	if err := c.enqueue(frames); err != nil {
		c.queued, c.plainBytes, c.closing, c.err = nil, 0, true, err
		// Interrupts the writer, which closes the transport; closing it here could block.
		_ = c.transport.SetWriteDeadline(time.Unix(1, 0))
	}
	c.wakeWriter()
}

func (c *Conn) enqueue(frames []byte) error {
	lagging := c.writing+len(c.queued) >= c.options.QueueBytes/4
	for len(frames) > 0 {
		op, _, rest, ok := msg.SplitFrame(frames)
		if !ok {
			return fmt.Errorf("%w: a message to the client is incomplete or beyond %d bytes", ErrFrame, msg.MaxBody)
		}
		if !lagging || !droppable(op) {
			c.queued = append(c.queued, frames[:len(frames)-len(rest)]...)
		}
		if c.writing+len(c.queued) > c.options.QueueBytes {
			return ErrSlow
		}
		frames = rest
	}
	return nil
}

func droppable(op msg.Opcode) bool {
	def := msg.FromServer(op)
	return def != nil && def.Droppable
}

// Close has what is queued written and the transport closed, which also ends a Read. It does not wait.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closing = true
	c.wakeWriter()
}

// Done is closed once the transport is.
func (c *Conn) Done() <-chan struct{} { return c.done }

func (c *Conn) wakeWriter() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *Conn) writeLoop() {
	defer close(c.done)
	defer func() { _ = c.transport.Close() }()
	var spare []byte
	for range c.wake {
		next := c.takeQueued(spare)
		if more := c.finishWrite(c.write(next)); !more || next.last {
			return
		}
		if spare = next.frames[:0]; cap(spare) > keptBuffer {
			spare = nil
		}
	}
}

// outgoing is what the writer takes from the queue at once.
type outgoing struct {
	frames     []byte
	plainBytes int
	codec      *Codec
	last       bool
}

func (c *Conn) takeQueued(spare []byte) outgoing {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := outgoing{frames: c.queued, plainBytes: c.plainBytes, codec: c.out, last: c.closing}
	c.queued, c.plainBytes, c.writing = spare, 0, len(next.frames)
	// Under the lock, so that it cannot undo the deadline by which Send interrupts a write.
	_ = c.transport.SetWriteDeadline(time.Now().Add(c.options.WriteTimeout))
	return next
}

func (c *Conn) write(next outgoing) error {
	if len(next.frames) == 0 {
		return nil
	}
	for rest := next.frames; c.options.Tap != nil && len(rest) > 0; {
		op, body, after, _ := msg.SplitFrame(rest)
		c.options.Tap(false, op, body)
		rest = after
	}
	next.codec.Seal(next.frames[next.plainBytes:])
	_, err := c.transport.Write(next.frames)
	return err
}

// finishWrite reports whether the connection is still good.
func (c *Conn) finishWrite(err error) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.writing = 0
	if err != nil {
		c.closing, c.err = true, cmp.Or(c.err, err)
	}
	return c.err == nil
}
