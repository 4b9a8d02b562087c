package cluster

import (
	"context"
	"errors"
	"time"

	"realmsmith/engine/internal/seam"
)

// handOverTime is how long an account's last session gets to end, on top of the lease of its node.
const handOverTime = 10 * time.Second

// eviction asks a gateway to end a session.
type eviction struct {
	Account uint32
	Session seam.SessionID
	Reason  string
}

// Arrive implements session.Presence.
func (n *Node) Arrive(ctx context.Context, account uint32, session seam.SessionID) (err error) {
	ctx, cancel := context.WithTimeout(ctx, n.report().Lease+handOverTime)
	defer cancel()
	var asked seam.SessionID
	late := poll(ctx, func() bool {
		var holder seam.SessionID
		if holder, err = n.Roster.Attend(account, session); err != nil || holder == session {
			return true
		}
		if holder != asked {
			asked = holder
			n.send(holder.Node(), envelope{To: toNode, Message: eviction{account, holder, "the account has logged in again"}})
		}
		return false
	})
	if late != nil {
		return errors.New("its session on another gateway has not ended")
	}
	return err
}

// Depart implements session.Presence. It keeps trying, but does not wait.
func (n *Node) Depart(account uint32, session seam.SessionID) {
	go func() {
		for n.life.Err() == nil && n.Roster.Depart(account, session) != nil {
			time.Sleep(time.Second)
		}
	}()
}

// Kick ends an account's session on whichever gateway has it, and reports whether one had.
func (n *Node) Kick(account uint32, reason string) (bool, error) {
	session, err := n.Roster.SessionOf(account)
	if session != 0 {
		n.send(session.Node(), envelope{To: toNode, Message: eviction{account, session, reason}})
	}
	return session != 0, err
}

func (n *Node) evict(order eviction) {
	if client := n.Bus.Local.Client(order.Session); client != seam.Nobody {
		client.Notify(seam.Kick{Reason: order.Reason})
	} else {
		n.Depart(order.Account, order.Session)
	}
}
