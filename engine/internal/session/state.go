package session

import (
	"realmsmith/engine/internal/seam"
)

// state is where a session stands. Each is one bit, so that a set of states is a state too.
//
//	connected -> (queued) -> authenticated -> entering -> inWorld -> authenticated (logging out)
//	                                             ^           |
//	                                             +---- transferring
//	                                             +---- recovering (its world's node is lost)
//
// A session whose connection ends while a worker has its character is leaving until that is saved.
type state uint8

const (
	connected state = 1 << iota
	queued
	authenticated
	// entering lasts from handing the character to a worker until the first thing that comes back.
	entering
	inWorld
	transferring
	recovering
	leaving

	onWorker = entering | inWorld
	admitted = authenticated | onWorker | transferring | recovering
)

func (s *session) in(states state) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state&states != 0
}

func (s *session) become(next state) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = next
}

// Send implements seam.Client.
func (s *session) Send(frames []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state == entering {
		s.state = inWorld
	}
	// What the realm still sends to a character that has logged out would confuse the character list.
	if s.state != authenticated {
		s.conn.Send(frames)
	}
}

// Notify implements seam.Client.
func (s *session) Notify(message any) {
	switch message := message.(type) {
	case seam.Created:
		s.created <- message.Character
	case seam.Left:
		s.released(nil, nil)
	case seam.Transferring:
		s.released(message.Character, message.Voyage)
	case seam.Redirected:
		s.redirected()
	case seam.Kick:
		s.kick(message.Reason)
	}
}
