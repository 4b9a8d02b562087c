package bot

import "realmsmith/netcore/msg"

// Listener hears a message that a bot does not decode. More is set if further bytes have already come. It must
// not keep the body.
type Listener func(op msg.Opcode, body []byte, more bool)

// heeded are the messages that a bot needs to get into the world and stay there.
var heeded = map[msg.Opcode]bool{
	msg.SMSG_CHAR_ENUM: true, msg.SMSG_CHAR_CREATE: true, msg.SMSG_LOGIN_VERIFY_WORLD: true, msg.SMSG_CHARACTER_LOGIN_FAILED: true,
	msg.SMSG_NEW_WORLD: true, msg.MSG_MOVE_TELEPORT_ACK: true, msg.SMSG_LOGOUT_RESPONSE: true, msg.SMSG_LOGOUT_COMPLETE: true,
	msg.SMSG_PONG: true,
}

// IgnoreSurroundings makes the bot cheap enough for a crowd: it keeps track of its own character alone. The listener,
// which may be nil, hears every message on the goroutine that reads them.
func (b *Bot) IgnoreSurroundings(listener Listener) {
	if listener == nil {
		listener = func(msg.Opcode, []byte, bool) {}
	}
	b.listener.Store(&listener)
}

func (b *Bot) heeds(op msg.Opcode) bool {
	switch op {
	case msg.MSG_MOVE_HEARTBEAT, msg.SMSG_MONSTER_MOVE:
		return false
	case msg.SMSG_UPDATE_OBJECT, msg.SMSG_COMPRESSED_UPDATE_OBJECT:
		b.mu.Lock()
		defer b.mu.Unlock()
		return b.objects[b.self] == nil
	}
	return heeded[op] || speedAcks[op] != 0 || modeChanges[op].ack != 0
}
