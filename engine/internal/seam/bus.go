package seam

import (
	"sync"
	"sync/atomic"
)

// Client is a session as workers and the realm reach it. Neither method blocks.
type Client interface {
	// Send queues whole messages with plaintext headers. It keeps no reference to frames.
	Send(frames []byte)
	// Notify hands over a Created, Left, Transferring or Kick.
	Notify(message any)
}

// Bus routes messages within one process.
type Bus struct {
	Realm   *Mailbox
	Workers []*Mailbox

	clients sync.Map
	// askers holds the channel of each Question that is waited for.
	askers       sync.Map
	lastQuestion atomic.Uint64
}

// NewBus returns a bus with mailboxes for the realm and a number of workers.
func NewBus(workers int) *Bus {
	bus := &Bus{Realm: NewMailbox()}
	for range workers {
		bus.Workers = append(bus.Workers, NewMailbox())
	}
	return bus
}

// WorkerOf returns the mailbox of the worker that runs a map.
func (b *Bus) WorkerOf(mapID uint32) *Mailbox {
	return b.Workers[int(mapID)%len(b.Workers)]
}

// ToWorkers posts a message to every worker.
func (b *Bus) ToWorkers(message any) {
	for _, worker := range b.Workers {
		worker.Post(message)
	}
}

// Attach makes a session reachable until Detach.
func (b *Bus) Attach(session SessionID, client Client) { b.clients.Store(session, client) }

// Detach forgets a session.
func (b *Bus) Detach(session SessionID) { b.clients.Delete(session) }

// Client returns a session's end of the seam. What is sent to one that has ended is discarded.
func (b *Bus) Client(session SessionID) Client {
	if client, ok := b.clients.Load(session); ok {
		return client.(Client)
	}
	return ended{}
}

type ended struct{}

func (ended) Send([]byte) {}
func (ended) Notify(any)  {}
