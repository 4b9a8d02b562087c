package session

import (
	"slices"
	"sync"

	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
)

// queue holds the sessions that wait for room in a full realm.
type queue struct {
	mu      sync.Mutex
	inside  map[*session]bool
	waiting []*session
}

// join lets a session in, or tells it its place. Staff take up room but never wait.
func (q *queue) join(s *session) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.hasRoom(s.server) || s.account.Access > saved.Player {
		q.letIn(s)
		return
	}
	s.become(queued)
	q.waiting = append(q.waiting, s)
	q.tellPlaces(len(q.waiting) - 1)
}

// leave passes a session's room or place on.
func (q *queue) leave(s *session) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.inside, s)
	if place := slices.Index(q.waiting, s); place >= 0 {
		q.waiting = slices.Delete(q.waiting, place, place+1)
		q.tellPlaces(place)
	} else if len(q.waiting) > 0 && q.hasRoom(s.server) {
		q.letIn(q.waiting[0])
		q.waiting = slices.Delete(q.waiting, 0, 1)
		q.tellPlaces(0)
	}
}

func (q *queue) hasRoom(srv *Server) bool {
	return srv.MaxPlayers == 0 || len(q.inside) < srv.MaxPlayers
}

func (q *queue) letIn(s *session) {
	if q.inside == nil {
		q.inside = map[*session]bool{}
	}
	q.inside[s] = true
	s.become(authenticated)
	s.send(&msg.ServerAuthResponse{Result: msg.WorldResultAuthOk, Billing: &msg.Billing{}})
}

func (q *queue) tellPlaces(from int) {
	for i, s := range q.waiting[from:] {
		s.send(&msg.ServerAuthResponse{Result: msg.WorldResultAuthWaitQueue, QueuePosition: uint32(from + i + 1)})
	}
}
