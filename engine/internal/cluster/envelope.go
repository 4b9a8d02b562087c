package cluster

import (
	"encoding/gob"

	"realmsmith/engine/internal/seam"
)

// seamVersion rises when nodes can no longer work with those of the release before: because of a change to these
// messages that gob does not absorb, or to the topics of the built-in rules.
const seamVersion = 1

type recipient uint8

const (
	toClient recipient = iota
	toLane
	toWorker
	toWorkers
	toRealm
	toAsker
	toNode
)

// envelope is a message and who it is for on the node that gets it. With no Message it is a client's packet, or
// frames for a client.
type envelope struct {
	To     recipient
	Lane   seam.Lane
	Worker int
	// Serial is that of the lane's post as the sender knows it, or the number of a question.
	Serial  uint64
	Session seam.SessionID
	Opcode  uint16
	Bytes   []byte
	Message any
}

func init() {
	for _, message := range []any{
		seam.Create{}, seam.Created{}, seam.Enter{}, seam.Leave{}, seam.Left{}, seam.Transferring{}, seam.Redirected{}, seam.Kick{},
		seam.Summary{}, seam.Offline{}, seam.Deleted{}, seam.Topic{}, seam.Announcement{},
		seam.Question{}, seam.Refusal(""), seam.Census{}, []seam.WorldCount{}, seam.Survey{}, seam.View{},
		seam.Inspect{}, seam.Inspection{}, seam.Evaluate{}, seam.Evaluation{}, []any{}, map[string]any{},
		eviction{}, proposal{},
	} {
		gob.Register(message)
	}
}

// deliver never waits.
func (n *Node) deliver(e envelope) {
	switch local := n.Bus.Local; e.To {
	case toClient:
		if client := local.Client(e.Session); e.Message == nil {
			client.Send(e.Bytes)
		} else {
			client.Notify(e.Message)
		}
	case toLane:
		n.deliverToLane(e)
	case toWorker:
		e.postTo(local.Workers[e.Worker])
	case toWorkers:
		local.ToWorkers(e.Message)
	case toRealm:
		n.sendToRealm(e)
	case toAsker:
		local.Answer(seam.Question{Number: e.Serial}, e.Message)
	case toNode:
		switch message := e.Message.(type) {
		case eviction:
			n.evict(message)
		case seam.Question:
			go n.consider(message)
		}
	}
}

// postTo drops the packets of a client that has too many waiting, as after an outage. Its gateway deals with floods.
func (e envelope) postTo(inbox seam.Inbox) {
	if e.Message == nil {
		inbox.PostPacket(seam.Packet{Session: e.Session, Opcode: e.Opcode, Body: e.Bytes})
	} else {
		inbox.Post(e.Message)
	}
}
