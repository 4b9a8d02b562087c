package conn

import (
	"bufio"
	"cmp"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/srp"
)

// errSlow ends the connection of a client that does not read as fast as it is sent to.
var errSlow = errors.New("the client cannot keep up")

// readBuffer holds a burst of a client's messages, which are small.
const readBuffer = 1 << 10

// Options tune a Conn. The zero value has the defaults.
type Options struct {
	// QueueBytes bounds what waits to be written; 1 MiB by default.
	QueueBytes int
	// ShedBytes is how much may wait before droppable messages are shed; a quarter of QueueBytes by default.
	ShedBytes int
	// MessageBytes bounds the body of a client's message; MaxClientBody by default.
	MessageBytes int
	// WriteTimeout bounds each write; 30 seconds by default.
	WriteTimeout time.Duration
	// Tap sees every message read or written, on the goroutine that does so. It must not keep the body.
	Tap func(fromClient bool, op msg.Opcode, body []byte)
	// Traffic, if set, is added to.
	Traffic *Traffic
}

// Traffic adds up what any number of connections do.
type Traffic struct {
	MessagesIn, BytesIn, BytesOut, Shed atomic.Int64
	// Queued is the bytes that wait to be written at present.
	Queued atomic.Int64
}

// Conn is the server's end of a world connection. Read and Encrypt are for one goroutine; the other
// methods are for any.
type Conn struct {
	transport net.Conn
	options   Options
	reader    *bufio.Reader
	in        *Codec
	// socket is nil for a transport that can only be written to by waiting.
	socket  *socket
	flusher *flusher
	done    chan struct{}

	mu sync.Mutex
	// queued holds plain frames, or is nil. Its first plainBytes were sent before Encrypt, and the rest is for out.
	queued     *buffer
	plainBytes int
	out        *Codec
	// waiting counts the bytes that are queued or being written.
	waiting int
	// flushing is set while some goroutine has the job of writing, and for good once it has closed the transport.
	flushing bool
	closing  bool
	err      error
}

// New takes over a transport until Close.
func New(transport net.Conn, options Options) *Conn {
	options.QueueBytes = cmp.Or(options.QueueBytes, 1<<20)
	options.ShedBytes = cmp.Or(options.ShedBytes, options.QueueBytes/4)
	options.MessageBytes = cmp.Or(options.MessageBytes, MaxClientBody)
	options.WriteTimeout = cmp.Or(options.WriteTimeout, 30*time.Second)
	options.Traffic = cmp.Or(options.Traffic, new(Traffic))
	c := &Conn{
		transport: transport, options: options, reader: bufio.NewReaderSize(transport, readBuffer),
		in: new(Codec), out: new(Codec), flusher: nextFlusher(), done: make(chan struct{}),
	}
	// A tap may wait for the disk, which a shared flusher must not.
	if options.Tap == nil {
		c.socket = socketOf(transport)
	}
	return c
}

// Read waits up to timeout for a whole message. The body lasts until the next Read. After an error, which
// is errSlow or a write's if that is what ended the connection, the caller should Close.
func (c *Conn) Read(timeout time.Duration) (msg.Opcode, []byte, error) {
	// This fails only on a closed transport, where the read fails too.
	_ = c.transport.SetReadDeadline(time.Now().Add(timeout))
	op, body, err := c.in.read(c.reader, clientHeaderSize, c.options.MessageBytes)
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		return 0, nil, cmp.Or(c.err, err)
	}
	c.options.Traffic.MessagesIn.Add(1)
	c.options.Traffic.BytesIn.Add(int64(clientHeaderSize + len(body)))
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
	c.out = NewCodec(key)
	if c.queued != nil {
		c.plainBytes = len(c.queued.frames)
	}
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
		c.fail(err)
		// Interrupts a write that waits, which closes the transport; closing it here could block.
		_ = c.transport.SetWriteDeadline(time.Unix(1, 0))
	}
	c.startFlushing()
}

func (c *Conn) enqueue(frames []byte) error {
	if c.queued == nil {
		c.queued = buffers.Get().(*buffer)
	}
	lagging := c.waiting >= c.options.ShedBytes
	if !lagging && c.waiting+len(frames) <= c.options.QueueBytes {
		c.add(frames)
		return nil
	}
	for len(frames) > 0 {
		op, _, rest, ok := msg.SplitFrame(frames)
		switch {
		case !ok:
			return errIncomplete
		case lagging && op.Droppable():
			c.options.Traffic.Shed.Add(1)
		default:
			c.add(frames[:len(frames)-len(rest)])
		}
		if c.waiting > c.options.QueueBytes {
			return errSlow
		}
		frames = rest
	}
	return nil
}

func (c *Conn) add(frames []byte) {
	c.queued.frames = append(c.queued.frames, frames...)
	c.count(len(frames))
}

func (c *Conn) count(bytes int) {
	c.waiting += bytes
	c.options.Traffic.Queued.Add(int64(bytes))
}

// fail throws away what is queued, and takes no more.
func (c *Conn) fail(err error) {
	if c.queued != nil {
		c.count(-len(c.queued.frames))
	}
	c.queued, c.plainBytes, c.closing, c.err = nil, 0, true, cmp.Or(c.err, err)
}

// Close has what is queued written and the transport closed, which also ends a Read. It does not wait.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closing = true
	c.startFlushing()
}

// Done is closed once the transport is.
func (c *Conn) Done() <-chan struct{} { return c.done }
