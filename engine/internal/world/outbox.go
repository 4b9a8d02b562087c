package world

import "realmsmith/netcore/msg"

const (
	// keptOutboxBytes is the largest buffer that is kept while little of it is used, as after entering a world.
	keptOutboxBytes = 4 << 10
	// maxOutboxBytes hands a tick's messages over early, so that the send queue's limit also bounds a
	// script that sends in a loop.
	maxOutboxBytes = 256 << 10
)

// body is a message's layout, which several opcodes may share.
type body interface{ Append(dst []byte) []byte }

// frame encodes a message into a buffer that the next call reuses.
func (w *World) frame(opcode msg.Opcode, message body) []byte {
	env := w.env
	env.frame = message.Append(msg.BeginFrame(env.frame[:0], opcode))
	msg.EndFrame(env.frame, 0)
	return env.frame
}

// Send queues whole messages for the end of the tick. Pending update blocks go first, because the
// message may name an object that they create.
func (p *Player) Send(frames []byte) {
	if !p.blocks.Empty() {
		p.flushBlocks()
	}
	p.outbox = append(p.outbox, frames...)
	if len(p.outbox) > maxOutboxBytes {
		p.handOver()
	}
}

// SendMessage is Send for a message made in Go.
func (p *Player) SendMessage(message msg.Message) {
	p.Send(p.World.frame(message.Opcode(), message))
}

// Broadcast sends to the players who see the entity, apart from except. If also is not nil they must
// see that too. Before the entity has appeared it reaches nobody.
func (e *Entity) Broadcast(frames []byte, except *Player, also *Entity) {
	if e.cell == nil {
		return
	}
	if opcode, _, _, _ := msg.SplitFrame(frames); e.World.env.Strain > Unstrained && opcode.Droppable() {
		e.broadcastUnderStrain(opcode, frames, except, also)
		return
	}
	for _, viewer := range e.cell.viewers {
		if e.reaches(viewer, except, also) {
			viewer.Send(frames)
		}
	}
}

func (e *Entity) reaches(viewer, except *Player, also *Entity) bool {
	return viewer != except && e.visibleTo(viewer) && (also == nil || also.cell == e.cell && also.visibleTo(viewer) || viewer.Sees(also))
}

func (p *Player) flushBlocks() {
	p.outbox = p.blocks.Flush(p.outbox, p.World.env.Compressor)
}

func (p *Player) flush() {
	p.replicateItems()
	if !p.blocks.Empty() {
		p.flushBlocks()
	}
	if len(p.outbox) > 0 {
		p.handOver()
	}
}

func (p *Player) handOver() {
	p.Client.Send(p.outbox)
	if used := len(p.outbox); cap(p.outbox) > keptOutboxBytes && cap(p.outbox) > 8*used {
		p.outbox = nil
	}
	p.outbox = p.outbox[:0]
}
