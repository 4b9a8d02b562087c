package seam

import (
	"context"
	"sync"
	"sync/atomic"
)

// Client is a session as workers and the realm reach it. Neither method blocks.
type Client interface {
	// Send queues whole messages with plaintext headers. It keeps no reference to frames.
	Send(frames []byte)
	// Notify hands over a Created, Left, Transferring, Redirected or Kick.
	Notify(message any)
}

// Inbox is a Mailbox, in this process or another.
type Inbox interface {
	Post(message any)
	PostPacket(packet Packet) bool
}

// Route leads to the worker of one world.
type Route struct {
	Inbox
	// Lost ends if the worker's node does. Nothing more comes from it then, and it saves nothing more.
	Lost context.Context
}

// Routes find the recipients of messages. What one goroutine sends to one recipient arrives in order.
type Routes interface {
	ToRealm() Inbox
	// Locate may wait for a node to take the world. No other method waits.
	Locate(ctx context.Context, world WorldID) (Route, error)
	// ToWorkers posts a message to every worker.
	ToWorkers(message any)
	EachWorker() []Inbox
	// Client returns a session's end of the seam. What is sent to one that has ended is discarded.
	Client(session SessionID) Client
	// Answer counts only once, and only while the asker waits.
	Answer(question Question, answer any)
}

// Bus is one process's end of the seam.
type Bus struct {
	// Routes are Local, unless a cluster has put its own here before any use.
	Routes
	Local *Local
	// Node is this process's number in its cluster, or 0.
	Node uint32

	lastNumber atomic.Uint32
}

// NewBus returns a bus with mailboxes for the realm and a number of workers.
func NewBus(workers int) *Bus {
	local := &Local{Realm: NewMailbox()}
	for range workers {
		local.Workers = append(local.Workers, NewMailbox())
	}
	return &Bus{Routes: local, Local: local}
}

// NewSession returns an id that no session of the cluster has.
func (b *Bus) NewSession() SessionID { return SessionID(b.newNumber()) }

func (b *Bus) newNumber() uint64 { return uint64(b.Node)<<32 | uint64(b.lastNumber.Add(1)) }

// Local is the Routes within one process.
type Local struct {
	Realm   *Mailbox
	Workers []*Mailbox

	clients sync.Map
	// askers holds the channel of each Question that is waited for.
	askers sync.Map
}

// WorkerOf returns the mailbox of the worker that runs a map.
func (l *Local) WorkerOf(mapID uint32) *Mailbox { return l.Workers[int(mapID)%len(l.Workers)] }

// ToRealm implements Routes.
func (l *Local) ToRealm() Inbox { return eager{l.Realm} }

// eager wakes its owner for a packet too, as the realm has no tick to wait for.
type eager struct{ *Mailbox }

func (e eager) PostPacket(packet Packet) bool {
	defer e.Wake()
	return e.Mailbox.PostPacket(packet)
}

// Locate implements Routes.
func (l *Local) Locate(_ context.Context, world WorldID) (Route, error) {
	return Route{l.WorkerOf(world.Map), context.Background()}, nil
}

// ToWorkers implements Routes.
func (l *Local) ToWorkers(message any) {
	for _, worker := range l.Workers {
		worker.Post(message)
	}
}

// EachWorker implements Routes.
func (l *Local) EachWorker() (inboxes []Inbox) {
	for _, worker := range l.Workers {
		inboxes = append(inboxes, worker)
	}
	return inboxes
}

// Attach makes a session reachable until Detach.
func (l *Local) Attach(session SessionID, client Client) { l.clients.Store(session, client) }

// Detach forgets a session.
func (l *Local) Detach(session SessionID) { l.clients.Delete(session) }

// Client implements Routes.
func (l *Local) Client(session SessionID) Client {
	if client, ok := l.clients.Load(session); ok {
		return client.(Client)
	}
	return Nobody
}

// Answer implements Routes.
func (l *Local) Answer(question Question, answer any) {
	if asker, waits := l.askers.LoadAndDelete(question.Number); waits {
		asker.(chan any) <- answer
	}
}

// Nobody is a Client that discards what it is sent.
var Nobody Client = nobody{}

type nobody struct{}

func (nobody) Send([]byte) {}
func (nobody) Notify(any)  {}
