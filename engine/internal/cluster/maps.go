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
	// givenUp holds, by lane, the serial of the last post that the node has begun to give up.
	givenUp map[seam.Lane]uint64
}

// fill returns the post of a lane, and first gives it to a node if none has it. It is zero if that cannot be done now.
func (n *Node) fill(lane seam.Lane) roster.Post {
	current := func() roster.Post { return n.View().Post(lane) }
	if post := current(); post.Node != 0 {
		return post
	}
	n.posts.appointing.Lock()
	defer n.posts.appointing.Unlock()
	view := n.View()
	if fit := fitFor(view, lane.Map); current().Node == 0 && len(fit) > 0 && !n.lease.broken.Load() {
		idlest := slices.MinFunc(fit, func(a, b roster.Node) int {
			return cmp.Compare(burden(view, a), burden(view, b))
		})
		if n.Roster.Appoint(idlest.ID, lane) == nil && n.look() == nil {
			n.nudgeOthers()
		}
	}
	return current()
}

// burden counts a post as some players, since those that have just been given have none yet.
func burden(view *roster.View, node roster.Node) int {
	const playersPerPost = 5
	return node.Players + playersPerPost*len(view.PostsOf(node.ID))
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
	return slices.DeleteFunc(view.PostsOf(n.id), func(post roster.Post) bool { return post.Lane == roster.RealmLane })
}

// tendMaps gives up the maps that other nodes are fitter for.
func (n *Node) tendMaps(view *roster.View, own roster.Report, duties *Duties) {
	for _, post := range n.ownMaps(view) {
		fit := fitFor(view, post.Lane.Map)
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
	if p.givenUp[post.Lane] >= post.Serial {
		return false
	}
	p.givenUp[post.Lane] = post.Serial
	return true
}

// handOver frees a post once all that ran under it is saved.
func (n *Node) handOver(post roster.Post, duties *Duties) {
	n.Log.Info("handing over a map", "map", post.Lane.Map, "lane", post.Lane.Number)
	ended := poll(n.life, func() bool {
		empty, _ := seam.Ask[bool](n.life, n.Bus, n.Bus.Local.WorkerOf(post.Lane.Map), seam.Evacuate{Lane: post.Lane})
		return empty
	})
	if ended != nil {
		return // the post goes with the node, after its last saves
	}
	duties.Flush()
	_ = poll(n.life, func() bool { return n.Roster.Resign(post) == nil }) // likewise
	n.announce()
}

// deliverToLane lets nothing open a world under a post that is being given up.
func (n *Node) deliverToLane(e envelope) {
	worker := n.Bus.Local.WorkerOf(e.Lane.Map)
	if e.Message == nil {
		e.postTo(worker)
		return
	}
	n.posts.mu.Lock()
	defer n.posts.mu.Unlock()
	if e.Serial <= n.posts.givenUp[e.Lane] {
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
