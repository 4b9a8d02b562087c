package seam

import "sync"

// packetsPerDrain bounds what one session may queue between two drains, so that a flood costs the
// others neither memory nor their turn. A client's burst of requests on entering stays far below it.
const packetsPerDrain = 512

// Letter is one entry of a Mailbox: a Message, or a Packet when that is nil.
type Letter struct {
	Message any
	Packet  Packet
}

// Mailbox is the inbox of a worker or the realm. Any goroutine may post, and none ever blocks.
type Mailbox struct {
	wake chan struct{}

	mu            sync.Mutex
	filling, read letters
	queued        map[SessionID]int
}

type letters struct {
	list   []Letter
	bodies []byte
}

// NewMailbox returns an empty mailbox.
func NewMailbox() *Mailbox {
	return &Mailbox{wake: make(chan struct{}, 1), queued: map[SessionID]int{}}
}

// Post queues a message and wakes the owner.
func (m *Mailbox) Post(message any) {
	m.mu.Lock()
	m.filling.list = append(m.filling.list, Letter{Message: message})
	m.mu.Unlock()
	m.Wake()
}

// PostPacket queues a copy of a packet, and reports false when its session has too many waiting.
// It does not wake the owner: a worker with players looks every tick.
func (m *Mailbox) PostPacket(packet Packet) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.queued[packet.Session] >= packetsPerDrain {
		return false
	}
	m.queued[packet.Session]++
	start := len(m.filling.bodies)
	m.filling.bodies = append(m.filling.bodies, packet.Body...)
	packet.Body = m.filling.bodies[start:]
	m.filling.list = append(m.filling.list, Letter{Packet: packet})
	return true
}

// Wake makes Woken ready.
func (m *Mailbox) Wake() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Woken is ready after a Post or a Wake.
func (m *Mailbox) Woken() <-chan struct{} { return m.wake }

// Drain returns what is queued, oldest first. The letters and their bodies last until the next Drain.
func (m *Mailbox) Drain() []Letter {
	clear(m.read.list)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.read, m.filling = m.filling, letters{m.read.list[:0], m.read.bodies[:0]}
	clear(m.queued)
	return m.read.list
}
