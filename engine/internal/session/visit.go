package session

import (
	"context"
	"time"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// How long a session waits for some node to run a map: at the character list, and behind a loading screen, where it
// may be sitting out a node's restart.
const (
	loginPatience  = 5 * time.Second
	travelPatience = 2 * time.Minute
)

// visit is one Enter, and the worker that it went to.
type visit struct {
	order seam.Enter
	route seam.Route
	// unwatch stops looking out for the loss of the worker's node.
	unwatch func() bool
}

// enter hands a character to the worker of its map.
func (s *session) enter(order seam.Enter) {
	order.Session = s.id
	if s.server.Presence != nil {
		order.Stay = seam.Stay(order.Character.Version)
	}
	patience := travelPatience
	if order.Login {
		patience = loginPatience
	}
	ctx, cancel := context.WithTimeout(s.alive, patience)
	defer cancel()
	at := order.Character.Place
	route, err := s.server.Bus.Locate(ctx, seam.WorldID{Map: at.Map, Instance: at.Instance})

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.state == leaving:
	case err != nil && order.Login:
		s.log().Error("cannot enter the world", "error", err)
		s.backToList(&msg.ServerCharacterLoginFailed{Result: msg.WorldResultCharLoginNoWorld})
	case err != nil:
		s.kick(err.Error())
	default:
		v := &visit{order: order, route: route}
		v.unwatch = context.AfterFunc(route.Lost, func() { s.stranded(v) })
		s.state, s.traveller, s.visit = entering, nil, v
		route.Post(order)
	}
}

// endVisit reports whether a worker had the character, and the session has a future to see to. The caller holds mu.
func (s *session) endVisit() (goesOn bool) {
	if s.visit == nil || s.visit.unwatch == nil {
		return false
	}
	s.visit.unwatch()
	s.visit.unwatch = nil
	if s.state == leaving {
		close(s.saved)
	}
	return s.state != leaving
}

// released follows a worker's word that the character is out of its world and saved. A traveller is
// one bound for another map.
func (s *session) released(traveller *saved.Character, voyage *seam.Voyage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !s.endVisit():
	case traveller != nil:
		s.showLoadingScreen(traveller, voyage)
	case s.state == entering:
		s.backToList(&msg.ServerCharacterLoginFailed{Result: msg.WorldResultCharLoginFailed})
	default:
		s.backToList(&msg.ServerLogoutComplete{})
	}
}

func (s *session) backToList(answer msg.Message) {
	s.state = authenticated
	s.goOffline()
	s.send(answer)
}

func (s *session) goOffline() {
	if v := s.visit; v != nil {
		s.visit = nil
		s.server.Bus.ToRealm().Post(seam.Offline{Session: s.id, Stay: v.order.Stay, Character: v.order.Character.ID})
	}
}

// showLoadingScreen sends the client to a traveller's map. A passenger's is told its place on the ship.
func (s *session) showLoadingScreen(traveller *saved.Character, voyage *seam.Voyage) {
	s.state, s.traveller = transferring, traveller
	to := traveller.Place
	notice := &msg.ServerTransferPending{Map: to.Map}
	if voyage != nil {
		notice.Voyage = &msg.Voyage{Transport: voyage.Ship, FromMap: voyage.FromMap}
		to.X, to.Y, to.Z, to.Orientation = voyage.X, voyage.Y, voyage.Z, voyage.Orientation
	}
	s.send(notice, &msg.ServerNewWorld{Map: to.Map, Position: position(to), Orientation: to.Orientation})
}

// arrive follows the client's word that it has loaded the new map.
func (s *session) arrive(*msg.ClientMoveWorldportAck) error {
	s.mu.Lock()
	traveller := s.traveller
	s.mu.Unlock()
	s.enter(seam.Enter{Character: traveller, Access: s.account.Access})
	return nil
}

// leave takes the character out of the game, if it is in it, and waits until it is saved.
func (s *session) leave() {
	s.mu.Lock()
	was, v := s.state, s.visit
	s.state = leaving
	s.mu.Unlock()
	// A recovery that outlived its session would take the character from the next one.
	s.recovery.Wait()
	if was&onWorker != 0 {
		v.route.Post(seam.Leave{Session: s.id})
		<-s.saved
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.goOffline()
}

func position(place saved.Place) msg.Vector { return msg.Vector{X: place.X, Y: place.Y, Z: place.Z} }
