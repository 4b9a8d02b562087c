package cluster

import (
	"bytes"
	"slices"
	"sync"
	"sync/atomic"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

// maxWaiting bounds the messages that wait for some node to run the realm.
const maxWaiting = 100_000

// realmRoute is where a node's messages for the realm go.
type realmRoute struct {
	starting atomic.Bool

	mu sync.Mutex
	// holder is the node that has the post, or 0.
	holder uint32
	// started is set once this node runs the rules.
	started bool
	waiting []envelope
	// queued are copies of what may still be in the backlog of the link to the holder. If that ends, they go to the next.
	queued []queuedEnvelope
}

type queuedEnvelope struct {
	envelope
	end uint64
}

// forgetDeparted drops the copies of what may have arrived, so that nothing arrives twice.
func (r *realmRoute) forgetDeparted(l *link) {
	for departed := l.departedBytes(); len(r.queued) > 0 && r.queued[0].end <= departed; {
		r.queued = r.queued[1:]
	}
}

func (n *Node) sendToRealm(e envelope) {
	r := &n.realm
	r.mu.Lock()
	defer r.mu.Unlock()
	n.passToRealm(e)
}

// passToRealm needs the route's lock.
func (n *Node) passToRealm(e envelope) {
	switch r := &n.realm; {
	case r.started:
		e.postTo(n.Bus.Local.ToRealm())
	case r.holder != 0 && r.holder != n.id:
		l := n.linkTo(r.holder)
		r.forgetDeparted(l)
		if end := n.enqueue(l, e); len(r.queued) < maxWaiting {
			e.Bytes = bytes.Clone(e.Bytes)
			r.queued = append(r.queued, queuedEnvelope{e, end})
		}
	case len(r.waiting) < maxWaiting:
		e.Bytes = bytes.Clone(e.Bytes)
		r.waiting = append(r.waiting, e)
	}
}

func (n *Node) changeRealmRoute(change func(*realmRoute)) {
	r := &n.realm
	r.mu.Lock()
	defer r.mu.Unlock()
	change(r)
	waiting := r.waiting
	r.waiting = nil
	for _, e := range waiting {
		n.passToRealm(e)
	}
}

// takeBackQueued needs the route's lock, and a holder that has ended, which is the only way to lose the post.
func (n *Node) takeBackQueued() {
	r := &n.realm
	if len(r.queued) == 0 {
		return
	}
	l := n.linkTo(r.holder)
	l.close()
	r.forgetDeparted(l)
	for _, unsent := range r.queued {
		// The workers tell the next holder who is still online.
		if _, outdated := unsent.Message.(seam.Summary); !outdated {
			r.waiting = append(r.waiting, unsent.envelope)
		}
	}
	r.queued = nil
}

// routeRealm follows the post, and has the workers tell a new holder who is online.
func (n *Node) routeRealm(before, view *roster.View) {
	post := view.Post(roster.RealmLane)
	if before != nil && before.Post(roster.RealmLane) == post {
		return
	}
	n.changeRealmRoute(func(r *realmRoute) {
		n.takeBackQueued()
		r.holder = post.Node
	})
	if post.Node != 0 {
		n.Bus.Local.ToWorkers(seam.RealmMoved{})
	}
}

// tendRealm takes the post if it is free, and starts the rules once it has it.
func (n *Node) tendRealm(view *roster.View, own roster.Report, duties *Duties) {
	able := slices.ContainsFunc(view.Able(config.Realm), func(node roster.Node) bool { return node.ID == n.id })
	switch holder := view.Post(roster.RealmLane).Node; {
	case holder == 0 && able:
		if n.Roster.Appoint(n.id, roster.RealmLane) == nil {
			n.announce()
		}
	case holder == n.id && own.State != roster.Stopping && n.realm.starting.CompareAndSwap(false, true):
		go func() {
			if err := duties.StartRealm(); err != nil {
				n.Log.Error("cannot start the realm's rules", "error", err)
				n.realm.starting.Store(false)
				return
			}
			n.Log.Info("this node runs the realm")
			n.changeRealmRoute(func(r *realmRoute) { r.started = true })
		}()
	}
}
