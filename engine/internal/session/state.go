package session

import (
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// state is where a session stands. Each is one bit, so that a set of states is a state too.
//
//	connected -> (queued) -> authenticated -> entering -> inWorld -> authenticated (logging out)
//	                                             ^           |
//	                                             +---- transferring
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
	leaving

	onWorker = entering | inWorld
	admitted = authenticated | onWorker | transferring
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
	case seam.Kick:
		s.kick(message.Reason)
	}
}

// enter hands a character to the worker of its map.
func (s *session) enter(order seam.Enter) {
	order.Session, order.Access, order.Tutorials = s.id, s.account.Access, s.tutorials
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state, s.traveller, s.worker = entering, nil, s.server.Bus.WorkerOf(order.Character.Place.Map)
	s.worker.Post(order)
}

// released follows a worker's word that the character is out of its world and saved. A traveller is
// one bound for another map.
func (s *session) released(traveller *saved.Character, voyage *seam.Voyage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.state == leaving:
		close(s.saved)
	case s.state&onWorker == 0:
	case traveller != nil:
		s.state, s.traveller = transferring, traveller
		s.send(transferMessages(traveller.Place, voyage))
	default:
		var answer msg.Message = &msg.ServerLogoutComplete{}
		if s.state == entering {
			answer = &msg.ServerCharacterLoginFailed{Result: msg.WorldResultCharLoginFailed}
		}
		s.state = authenticated
		s.server.Bus.Realm.Post(seam.Offline{Session: s.id})
		s.send(answer)
	}
}

// transferMessages send a client to another map. A passenger's is told its place on the ship.
func transferMessages(to saved.Place, voyage *seam.Voyage) (pending, newWorld msg.Message) {
	notice := &msg.ServerTransferPending{Map: to.Map}
	if voyage != nil {
		notice.Voyage = &msg.Voyage{Transport: voyage.Ship, FromMap: voyage.FromMap}
		to.X, to.Y, to.Z, to.Orientation = voyage.X, voyage.Y, voyage.Z, voyage.Orientation
	}
	return notice, &msg.ServerNewWorld{Map: to.Map, Position: position(to), Orientation: to.Orientation}
}

// arrive follows the client's word that it has loaded the new map.
func (s *session) arrive(*msg.ClientMoveWorldportAck) error {
	s.mu.Lock()
	traveller := s.traveller
	s.mu.Unlock()
	s.enter(seam.Enter{Character: traveller})
	return nil
}

// leave takes the character out of the game, if it is in it, and waits until it is saved.
func (s *session) leave() {
	s.mu.Lock()
	was := s.state
	s.state = leaving
	s.mu.Unlock()
	if was&onWorker != 0 {
		s.worker.Post(seam.Leave{Session: s.id})
		<-s.saved
	}
	if was&(onWorker|transferring) != 0 {
		s.server.Bus.Realm.Post(seam.Offline{Session: s.id})
	}
}

func position(place saved.Place) msg.Vector { return msg.Vector{X: place.X, Y: place.Y, Z: place.Z} }
