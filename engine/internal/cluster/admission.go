package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"realmsmith/engine/internal/store/roster"
)

// objection is a reason not to join that goes with the node that gives it.
type objection struct {
	error
	by roster.Node
}

// enrol joins unless another node objects. One that has just crashed still has its row, and is waited out.
func (n *Node) enrol(ctx context.Context) (err error) {
	for {
		n.id, err = n.Roster.Join(n.Report, n.RealmName, n.admit)
		refusal, refused := errors.AsType[objection](err)
		if !refused {
			return err
		}
		if gone, failure := n.outlast(ctx, refusal.by); !gone {
			return errors.Join(err, failure)
		}
	}
}

func (n *Node) admit(view roster.View) error {
	for _, other := range view.Nodes {
		if err := n.clash(other); err != nil {
			return objection{err, other}
		}
	}
	return nil
}

func (n *Node) clash(other roster.Node) error {
	switch own := n.Report; {
	case own.Seam == 0 || other.Seam == 0:
		return fmt.Errorf("the node %s is running on this database; to share a realm, each needs nats_url", other.Name)
	case own.Seam != other.Seam:
		return fmt.Errorf("the node %s runs Realmsmith %s, which cannot work with %s; stop all nodes to upgrade", other.Name, other.Version, own.Version)
	case own.Import != other.Import && own.Roles.NeedContent() && other.Roles.NeedContent():
		return fmt.Errorf("this node's import differs from that of the node %s; copy content.db from there, or stop all nodes to change it", other.Name)
	}
	return nil
}

// outlast watches a node for as long as its lease, and expels it unless it shows that it is alive.
func (n *Node) outlast(ctx context.Context, other roster.Node) (gone bool, err error) {
	var seen *roster.Node
	deadline := time.Now().Add(other.Lease)
	cancelled := poll(ctx, func() bool {
		var view roster.View
		view, err = n.Roster.Look()
		seen = view.Node(other.ID)
		return err != nil || seen == nil || seen.Renewed != other.Renewed || time.Now().After(deadline)
	})
	if err = errors.Join(err, cancelled); err != nil || seen == nil {
		return err == nil, err
	}
	if seen.Renewed != other.Renewed {
		return false, nil
	}
	return n.Roster.Expel(other)
}

// Peer returns a living node that has loaded the realm's packs, or nil.
func (n *Node) Peer(ctx context.Context) (*roster.Node, error) {
	for _, other := range n.loadedPeers(n.View()) {
		if gone, err := n.outlast(ctx, other); !gone {
			return &other, err
		}
	}
	return nil, n.look()
}

func (n *Node) loadedPeers(view *roster.View) []roster.Node {
	return slices.DeleteFunc(slices.Clone(view.Nodes), func(other roster.Node) bool {
		return other.ID == n.id || !other.Roles.NeedContent() || other.State == roster.Starting
	})
}
