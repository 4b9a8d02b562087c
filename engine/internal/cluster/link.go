package cluster

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

const (
	// A chunk begins with its sender's number and its own.
	headerBytes = 4 + 8
	chunkBytes  = 512 << 10
	ackTimeout  = time.Second
	// maxBacklog is what may wait for one node: many seconds of a busy realm's traffic.
	maxBacklog = 256 << 20
	// disowned answers a node that has been expelled.
	disowned = "expelled"
)

// link is a stream of envelopes each way between this node and another. NATS alone loses what is in flight when it
// restarts, so a chunk is sent again until it is acknowledged, and all that queues up meanwhile makes the next.
type link struct {
	to      uint32
	created time.Time
	// open ends when the other node does, and lost once all that came from it has been delivered.
	open, lost context.Context
	close      context.CancelFunc

	mu      sync.Mutex
	backlog bytes.Buffer
	encoder *gob.Encoder
	// departed counts the bytes that have left the backlog, and may have arrived.
	departed uint64
	wake     chan struct{}

	// These belong to the subscription's goroutine.
	received uint64
	incoming *io.PipeWriter
}

// links holds a closed link for each node that has ended, so that nothing more is taken from it.
type links struct {
	byNode sync.Map
	mu     sync.Mutex
}

func (n *Node) linkTo(node uint32) *link {
	if known, ok := n.links.byNode.Load(node); ok {
		return known.(*link)
	}
	n.links.mu.Lock()
	defer n.links.mu.Unlock()
	if known, ok := n.links.byNode.Load(node); ok {
		return known.(*link)
	}
	l := &link{to: node, created: time.Now(), wake: make(chan struct{}, 1)}
	l.encoder = gob.NewEncoder(&l.backlog)
	l.open, l.close = context.WithCancel(n.life)
	var drained context.CancelFunc
	l.lost, drained = context.WithCancel(context.Background())
	var stream *io.PipeReader
	stream, l.incoming = io.Pipe()
	context.AfterFunc(l.open, func() { _ = stream.Close() })
	go n.transmit(l)
	go func() {
		n.decode(l, stream)
		n.forget(node)
		drained()
	}()
	n.links.byNode.Store(node, l)
	return l
}

// forget ends the sessions of a node that has ended.
func (n *Node) forget(node uint32) {
	n.Bus.Local.ToWorkers(seam.NodeLost{Node: node})
	n.Bus.Local.Realm.Post(seam.NodeLost{Node: node})
}

// dropLinks spares a link that is younger than the view, as its node may be too.
func (n *Node) dropLinks(view *roster.View, asOf time.Time) {
	for _, each := range n.links.byNode.Range {
		if l := each.(*link); view.Node(l.to) == nil && l.created.Before(asOf) {
			l.close()
		}
	}
}

// send never waits. What is for a node that has ended is discarded.
func (n *Node) send(node uint32, e envelope) {
	if node == n.id {
		n.deliver(e)
		return
	}
	n.enqueue(n.linkTo(node), e)
}

// enqueue returns where in the stream the envelope ends. It cannot have arrived before that much has departed.
func (n *Node) enqueue(l *link, e envelope) (end uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open.Err() != nil {
		return math.MaxUint64
	}
	if err := l.encoder.Encode(&e); err != nil {
		n.Log.Error("a message cannot cross to another node", "message", fmt.Sprintf("%T", e.Message), "error", err)
	}
	if l.backlog.Len() > maxBacklog {
		n.end(fmt.Errorf("%d MB are waiting to reach node %d", maxBacklog>>20, l.to))
	}
	select {
	case l.wake <- struct{}{}:
	default:
	}
	return l.departed + uint64(l.backlog.Len())
}

// take appends from the backlog. Nothing departs once the link has closed.
func (l *link) take(chunk []byte, room int) []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open.Err() != nil {
		return chunk
	}
	next := l.backlog.Next(room)
	l.departed += uint64(len(next))
	return append(chunk, next...)
}

func (l *link) departedBytes() uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.departed
}

func (n *Node) transmit(l *link) {
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.backlog = bytes.Buffer{}
	}()
	chunk := make([]byte, headerBytes)
	binary.BigEndian.PutUint32(chunk, n.id)
	for number := uint64(1); l.open.Err() == nil && n.nats != nil; {
		room := min(chunkBytes, int(n.nats.MaxPayload())) - headerBytes
		if chunk = l.take(chunk[:headerBytes], room); len(chunk) == headerBytes {
			select {
			case <-l.wake:
			case <-l.open.Done():
			}
			continue
		}
		binary.BigEndian.PutUint64(chunk[4:], number)
		_ = poll(l.open, func() bool { return n.offer(l.to, chunk) }) // fails when the link has closed
		number++
	}
}

func (n *Node) offer(to uint32, chunk []byte) (acknowledged bool) {
	ack, err := n.nats.Request(n.subjectOf(to), chunk, ackTimeout)
	if err == nil && string(ack.Data) == disowned {
		n.end(roster.ErrExpelled)
	}
	return err == nil
}

func (n *Node) receive(message *nats.Msg) {
	if len(message.Data) < headerBytes || n.life.Err() != nil {
		return
	}
	l, number := n.linkTo(binary.BigEndian.Uint32(message.Data)), binary.BigEndian.Uint64(message.Data[4:])
	// Without an answer the sender tries again.
	switch {
	case l.open.Err() == nil:
		_ = message.Respond(nil)
		if number == l.received+1 {
			l.received = number
			_, _ = l.incoming.Write(message.Data[headerBytes:]) // fails when the link has closed
		}
	case n.life.Err() == nil:
		_ = message.Respond([]byte(disowned))
	}
}

func (n *Node) decode(l *link, stream io.Reader) {
	decoder := gob.NewDecoder(stream)
	for {
		var e envelope
		if err := decoder.Decode(&e); err != nil {
			if !errors.Is(err, io.ErrClosedPipe) {
				n.end(fmt.Errorf("cannot read what node %d sends: %w", l.to, err))
			}
			return
		}
		n.deliver(e)
	}
}

// Backlog is how many bytes wait to be sent to other nodes.
func (n *Node) Backlog() (waiting int) {
	for _, each := range n.links.byNode.Range {
		l := each.(*link)
		l.mu.Lock()
		waiting += l.backlog.Len()
		l.mu.Unlock()
	}
	return waiting
}
