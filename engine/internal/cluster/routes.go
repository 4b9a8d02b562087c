package cluster

import (
	"context"
	"fmt"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

// routes is the seam.Routes of a cluster.
type routes struct{ *Node }

// address is a seam.Inbox and a seam.Client that puts what it is given in envelopes like one.
type address struct {
	*Node
	at   uint32
	like envelope
}

func (a address) dispatch() {
	if a.like.To == toRealm {
		a.sendToRealm(a.like)
	} else {
		a.send(a.at, a.like)
	}
}

func (a address) Post(message any) {
	a.like.Message = message
	a.dispatch()
}

func (a address) PostPacket(packet seam.Packet) bool {
	a.like.Session, a.like.Opcode, a.like.Bytes = packet.Session, packet.Opcode, packet.Body
	a.dispatch()
	return true
}

func (a address) Send(frames []byte) {
	a.like.Bytes = frames
	a.dispatch()
}

func (a address) Notify(message any) { a.Post(message) }

func (r routes) ToRealm() seam.Inbox { return address{Node: r.Node, like: envelope{To: toRealm}} }

func (r routes) Locate(ctx context.Context, world seam.WorldID) (seam.Route, error) {
	var post roster.Post
	if poll(ctx, func() bool { post = r.fill(world.Lane()); return post.Node != 0 }) != nil {
		return seam.Route{}, fmt.Errorf("no world node can run map %d", world.Map)
	}
	route := seam.Route{Inbox: address{r.Node, post.Node, envelope{To: toLane, Lane: post.Lane, Serial: post.Serial}}, Lost: r.life}
	if post.Node != r.id {
		route.Lost = r.linkTo(post.Node).lost
	}
	return route, nil
}

func (r routes) ToWorkers(message any) {
	for _, node := range r.View().Nodes {
		if node.Roles.Has(config.World) && node.State != roster.Starting {
			r.send(node.ID, envelope{To: toWorkers, Message: message})
		}
	}
}

func (r routes) EachWorker() (inboxes []seam.Inbox) {
	for _, node := range r.View().Nodes {
		for index := 0; index < node.Workers && node.State != roster.Starting && node.Responsive(); index++ {
			inboxes = append(inboxes, address{r.Node, node.ID, envelope{To: toWorker, Worker: index}})
		}
	}
	return inboxes
}

func (r routes) Client(session seam.SessionID) seam.Client {
	gateway := session.Node()
	if gateway == r.id {
		return r.Bus.Local.Client(session)
	}
	// News of the session has come by way of a third node, later than the news that its gateway has ended.
	if r.linkTo(gateway).lost.Err() != nil {
		r.forget(gateway)
	}
	return address{r.Node, gateway, envelope{To: toClient, Session: session}}
}

func (r routes) Answer(question seam.Question, answer any) {
	r.send(question.Node(), envelope{To: toAsker, Serial: question.Number, Message: answer})
}
