package session

import (
	"errors"
	"fmt"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/session/internal/lookup"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

var (
	// errMalformed is a message that is dropped. Other errors of a handler end the session.
	errMalformed = errors.New("malformed message")
	errFlood     = errors.New("the client sends more than the server can take")
)

// handler is how the session itself takes one kind of message, and in which states.
type handler struct {
	states state
	run    func(s *session, body []byte) error
}

var handlers = map[msg.Opcode]handler{
	msg.CMSG_AUTH_SESSION: {connected, (*session).authenticate},
	msg.CMSG_PING:         {admitted | queued, decoded((*session).ping)},
	msg.CMSG_QUERY_TIME:   {admitted, decoded((*session).tellTime)},

	msg.CMSG_CHAR_ENUM:         {authenticated, decoded((*session).listCharacters)},
	msg.CMSG_CHAR_CREATE:       {authenticated, (*session).createCharacter},
	msg.CMSG_CHAR_DELETE:       {authenticated, decoded((*session).deleteCharacter)},
	msg.CMSG_GUILD_QUERY:       {authenticated, decoded((*session).describeGuild)},
	msg.CMSG_PLAYER_LOGIN:      {authenticated, decoded((*session).playCharacter)},
	msg.MSG_MOVE_WORLDPORT_ACK: {transferring, decoded((*session).arrive)},

	msg.CMSG_REQUEST_ACCOUNT_DATA: {admitted, decoded((*session).sendAccountData)},
	msg.CMSG_UPDATE_ACCOUNT_DATA:  {admitted, decoded((*session).storeAccountData)},
	msg.CMSG_TUTORIAL_FLAG:        {admitted, decoded((*session).markTutorial)},
	msg.CMSG_TUTORIAL_CLEAR:       {admitted, decoded((*session).markAllTutorials)},
	msg.CMSG_TUTORIAL_RESET:       {admitted, decoded((*session).resetTutorials)},

	msg.CMSG_NAME_QUERY:        {admitted, decoded((*session).tellName)},
	msg.CMSG_CREATURE_QUERY:    {admitted, query(lookup.Creature)},
	msg.CMSG_GAMEOBJECT_QUERY:  {admitted, query(lookup.GameObject)},
	msg.CMSG_ITEM_QUERY_SINGLE: {admitted, query(lookup.Item)},
	msg.CMSG_ITEM_NAME_QUERY:   {admitted, query(lookup.ItemName)},
	msg.CMSG_QUEST_QUERY:       {admitted, query(lookup.Quest)},
	msg.CMSG_NPC_TEXT_QUERY:    {admitted, query(lookup.NPCText)},
	msg.CMSG_PAGE_TEXT_QUERY:   {admitted, query(lookup.Pages)},
}

// Handles reports whether a session answers a client message itself.
func Handles(op msg.Opcode) bool { return handlers[op].run != nil }

// route hands a message to whoever takes it, and drops one that is unknown, malformed or out of place.
func (s *session) route(op msg.Opcode, body []byte) error {
	definition := msg.FromClient(op)
	if definition == nil || definition.Scope == msg.ScopeSession && !Handles(op) {
		s.server.Metrics.CountUnhandled(op)
	}
	if definition != nil && definition.Scope != msg.ScopeSession {
		if forwarded, err := s.forward(definition.Scope, seam.Packet{Session: s.id, Opcode: uint16(op), Body: body}); forwarded {
			return err
		}
	}
	handler := handlers[op]
	if !s.in(handler.states) {
		s.log().Debug("ignored a message that is unknown or out of place", "message", op)
		return nil
	}
	err := handler.run(s, body)
	// Play goes on without the database, but the character list cannot.
	if errors.Is(err, errMalformed) || errors.Is(err, store.ErrUnavailable) && s.in(admitted&^authenticated) {
		s.log().Debug("ignored a message", "message", op, "error", err)
		return nil
	}
	return err
}

// forward holds the lock, so that no message follows the news that its sender has left.
func (s *session) forward(scope msg.Scope, packet seam.Packet) (forwarded bool, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state&onWorker == 0 {
		return false, nil
	}
	inbox := s.visit.route.Inbox
	if scope == msg.ScopeRealm {
		inbox = s.server.Bus.ToRealm()
	}
	if !inbox.PostPacket(packet) {
		return true, errFlood
	}
	return true, nil
}

// decoded makes a handler of a method that takes a message.
func decoded[T any, Request interface {
	*T
	msg.Message
}](method func(*session, Request) error) func(*session, []byte) error {
	return func(s *session, body []byte) error {
		request := Request(new(T))
		if err := request.Decode(body); err != nil {
			return fmt.Errorf("%w: %w", errMalformed, err)
		}
		return method(s, request)
	}
}

// query makes a handler of a question about content. Each begins with the entry; the rest does not matter.
func query(answer func(*content.Catalog, content.ID) []msg.Message) func(*session, []byte) error {
	return func(s *session, body []byte) error {
		reader := wire.NewReader(body)
		entry := content.ID(reader.U32())
		if err := reader.Err(); err != nil {
			return fmt.Errorf("%w: %w", errMalformed, err)
		}
		s.send(answer(s.server.Catalog(), entry)...)
		return nil
	}
}

func (s *session) ping(request *msg.ClientPing) error {
	s.send(&msg.ServerPong{Sequence: request.Sequence})
	return nil
}

func (s *session) tellTime(*msg.ClientQueryTime) error {
	s.send(&msg.ServerQueryTimeResponse{UnixTime: uint32(time.Now().Unix())})
	return nil
}
