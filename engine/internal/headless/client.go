package headless

import (
	"errors"
	"fmt"
	"sync"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// client stands in for both a session and the game's client behind it.
type client struct {
	world              *World
	session            seam.SessionID
	account, character uint32
	access             saved.Access

	online   bool
	created  *saved.Character
	unread   []byte
	received map[msg.Opcode][][]byte

	// notices come from the store's goroutine as well.
	mu      sync.Mutex
	notices []any
}

func (c *client) Send(frames []byte) { c.unread = append(c.unread, frames...) }

func (c *client) Notify(message any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.notices = append(c.notices, message)
}

func (c *client) enter(character *saved.Character, login bool) {
	c.online = true
	c.world.Bus().ToWorkers(seam.Enter{Session: c.session, Access: c.access, Character: character, Login: login})
}

// react does after each tick what a session and a client do unasked.
func (c *client) react() {
	c.read()
	c.mu.Lock()
	notices := c.notices
	c.notices = nil
	c.mu.Unlock()
	for _, notice := range notices {
		switch notice := notice.(type) {
		case seam.Created:
			c.created = notice.Character
		case seam.Transferring:
			c.enter(notice.Character, false)
		case seam.Kick:
			c.world.Bus().ToWorkers(seam.Leave{Session: c.session})
		case seam.Left:
			c.online = false
			c.Send(msg.AppendFrame(nil, &msg.ServerLogoutComplete{}))
			c.world.Bus().ToRealm().Post(seam.Offline{Session: c.session, Character: c.created.ID})
		}
	}
}

func (c *client) read() {
	if c.received == nil {
		c.received = map[msg.Opcode][][]byte{}
	}
	for {
		opcode, body, rest, ok := msg.SplitFrame(c.unread)
		if !ok {
			return
		}
		c.unread = rest
		c.received[opcode] = append(c.received[opcode], body)
		var teleport msg.ServerMoveTeleportAck
		if opcode == msg.MSG_MOVE_TELEPORT_ACK && teleport.Decode(body) == nil {
			// Offline, there is nobody to tell.
			_ = c.post(packetOf(&msg.ClientMoveTeleportAck{GUID: teleport.GUID, Counter: teleport.Counter}))
		}
	}
}

func (c *client) post(packet seam.Packet) error {
	packet.Session = c.session
	definition, mailbox := msg.FromClient(msg.Opcode(packet.Opcode)), c.world.Bus().Local.Workers[0]
	switch {
	case !c.online:
		return errors.New("the character is not in the world")
	case definition.Scope == msg.ScopeSession:
		return fmt.Errorf("%s is answered by the connection, which tests do not have", definition.Name)
	case definition.Scope == msg.ScopeRealm:
		mailbox = c.world.Bus().Local.Realm
	}
	mailbox.PostPacket(packet)
	return nil
}

func packetOf(message msg.Message) seam.Packet {
	return seam.Packet{Opcode: uint16(message.Opcode()), Body: message.Append(nil)}
}
