package session

import (
	"time"

	"realmsmith/engine/internal/seam"
)

// retryDelay is the pause before a session asks another node, or the database, again.
const retryDelay = 100 * time.Millisecond

// redirected sends an Enter again that no world has taken.
func (s *session) redirected() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.endVisit() {
		return
	}
	order := s.visit.order
	s.state = recovering
	s.recovery.Go(func() {
		if s.pause() {
			s.enter(order)
		}
	})
}

// stranded brings the character back from its last save, since the node that had it is lost.
func (s *session) stranded(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if v != s.visit || !s.endVisit() {
		return
	}
	s.log().Info("the world's node is lost; going back to the last save", "character", v.order.Character.Name)
	shown := s.state == inWorld
	s.state = recovering
	s.recovery.Go(func() { s.resume(v.order, shown) })
}

// resume needs a loading screen, unless the client is still behind the one of its last order.
func (s *session) resume(order seam.Enter, shown bool) {
	deadline := time.Now().Add(travelPatience)
	character, err := s.load(order.Character.ID)
	for err != nil {
		if !s.pause() || time.Now().After(deadline) {
			s.kick("its character cannot be loaded again: " + err.Error())
			return
		}
		character, err = s.load(order.Character.ID)
	}
	if !shown && (order.Login || character.Place.Map == order.Character.Place.Map) {
		order.Character = character
		s.enter(order)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state != leaving {
		s.showLoadingScreen(character, nil)
	}
}

// pause reports whether the connection is still there after it.
func (s *session) pause() bool {
	select {
	case <-time.After(retryDelay):
		return true
	case <-s.alive.Done():
		return false
	}
}
