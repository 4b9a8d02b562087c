package cluster

import (
	"cmp"
	"slices"
	"sync"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

// posts is a node's part in deciding where maps run.
type posts struct {
	// appointing lets each choice of a node see the one before.
	appointing sync.Mutex

	mu sync.Mutex
	// givenUp holds, by map, the serial of the last post that the node has begun to give up.
	givenUp map[uint32]uint64
}

// fill returns the post of a map, and first gives it to a node if none has it. It is zero if that cannot be done now.
func (n *Node) fill(mapID uint32) roster.Post {
	current := func() roster.Post { return n.View().Post(int64(mapID)) }
	if post := current(); post.Node != 0 {
		return post
	}
	n.posts.appointing.Lock()
	defer n.posts.appointing.Unlock()
	view := n.View()
	if fit := fitFor(view, mapID); current().Node == 0 && len(fit) > 0 && !n.lease.broken.Load() {
		idlest := slices.MinFunc(fit, func(a, b roster.Node) int {
			return cmp.Or(cmp.Compare(a.Players, b.Players), cmp.Compare(len(view.PostsOf(a.ID)), len(view.PostsOf(b.ID))))
		})
		if n.Roster.Appoint(idlest.ID, int64(mapID)) == nil && n.look() == nil {
			n.nudgeOthers()
		}
	}
	return current()
}

// fitFor returns the nodes that name a map, or else those that name none, or else any.
func fitFor(view *roster.View, mapID uint32) []roster.Node {
	able := view.Able(config.World)
	for _, fits := range []func(roster.Node) bool{
		func(node roster.Node) bool { return slices.Contains(node.Maps, mapID) },
		func(node roster.Node) bool { return len(node.Maps) == 0 },
	} {
		if fit := slices.DeleteFunc(slices.Clone(able), func(node roster.Node) bool { return !fits(node) }); len(fit) > 0 {
			return fit
		}
	}
	return able
}

func (n *Node) ownMaps(view *roster.View) []roster.Post {
	return slices.DeleteFunc(view.PostsOf(n.id), func(post roster.Post) bool { return post.Map == roster.RealmPost })
}

// tendMaps gives up the maps that other nodes are fitter for.
func (n *Node) tendMaps(view *roster.View, own roster.Report, duties *Duties) {
	for _, post := range n.ownMaps(view) {
		fit := fitFor(view, uint32(post.Map))
		outdone := len(fit) > 0 && !own.CutOff && !slices.ContainsFunc(fit, func(node roster.Node) bool { return node.ID == n.id })
		if (outdone || own.State == roster.Stopping) && n.posts.giveUp(post) {
			go n.handOver(post, duties)
		}
	}
}

// giveUp is false if that has begun already.
func (p *posts) giveUp(post roster.Post) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.givenUp[uint32(post.Map)] >= post.Serial {
		return false
	}
	p.givenUp[uint32(post.Map)] = post.Serial
	return true
}

// handOver frees a post once all that ran under it is saved.
func (n *Node) handOver(post roster.Post, duties *Duties) {
	mapID := uint32(post.Map)
	n.Log.Info("handing over a map", "map", mapID)
	// These fail only if the node ends, and the post with it.
	_ = poll(n.life, func() bool {
		empty, _ := seam.Ask[bool](n.life, n.Bus, n.Bus.Local.WorkerOf(mapID), seam.Evacuate{Map: mapID})
		return empty
	})
	duties.Flush()
	_ = poll(n.life, func() bool { return n.Roster.Resign(post) == nil })
	n.announce()
}

// deliverToMap lets nothing open a world under a post that is being given up.
func (n *Node) deliverToMap(e envelope) {
	worker := n.Bus.Local.WorkerOf(e.Index)
	if e.Message == nil {
		e.postTo(worker)
		return
	}
	n.posts.mu.Lock()
	defer n.posts.mu.Unlock()
	if e.Serial <= n.posts.givenUp[e.Index] {
		switch message := e.Message.(type) {
		case seam.Enter:
			// A session of this node holds its lock.
			go n.Bus.Client(message.Session).Notify(seam.Redirected{})
			return
		case seam.Question:
			n.Bus.Answer(message, seam.Refusal("the map is moving to another node"))
			return
		}
	}
	e.postTo(worker)
}
