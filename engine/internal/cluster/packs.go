package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

// loadingTime is how long a node gets to try packs, and again to take them.
const loadingTime = 30 * time.Second

// proposal asks a node whether it could take the packs of a digest.
type proposal struct{ Digest string }

// Edition returns the digest of the packs in force.
func (n *Node) Edition() (string, error) {
	n.publishing.Lock()
	defer n.publishing.Unlock()
	view, err := n.Roster.Look()
	return view.Edition, err
}

// Loaded reports the digest of the packs that the node runs.
func (n *Node) Loaded(digest string) {
	n.amend(func(r *roster.Report) { r.Edition = digest })
}

// Publish puts packs in force in place of those of a digest, if every node can load them. One row of the database
// decides it, and each node then follows that row, whatever becomes of this one.
func (n *Node) Publish(from, to string, packs []byte) error {
	if err := errors.Join(n.Roster.Propose(to, packs), n.look()); err != nil {
		return fmt.Errorf("cannot share the packs: %w", err)
	}
	if err := n.canvass(to); err != nil {
		return err
	}
	if err := n.enact(from, to); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(n.life, loadingTime)
	defer cancel()
	behind := func(other roster.Node) bool { return other.Edition != to && other.State != roster.Stopping }
	if poll(ctx, func() bool {
		view := n.View()
		return view.Edition != to || !slices.ContainsFunc(n.loadedPeers(view), behind)
	}) != nil {
		n.Log.Warn("some nodes are slow to take the new packs")
	}
	return nil
}

func (n *Node) canvass(digest string) error {
	var group errgroup.Group
	for _, other := range n.loadedPeers(n.View()) {
		group.Go(func() error {
			link := n.linkTo(other.ID)
			ctx, cancel := context.WithTimeout(link.open, loadingTime)
			defer cancel()
			_, err := seam.Ask[bool](ctx, n.Bus, address{n, other.ID, envelope{To: toNode}}, proposal{digest})
			if _, refused := errors.AsType[seam.Refusal](err); refused {
				return fmt.Errorf("the node %s cannot take the packs: %w", other.Name, err)
			} else if err != nil && link.open.Err() == nil {
				return fmt.Errorf("the node %s did not answer in %v", other.Name, loadingTime)
			}
			return nil
		})
	}
	return group.Wait()
}

func (n *Node) enact(from, to string) error {
	n.publishing.Lock()
	defer n.publishing.Unlock()
	err := n.Roster.Enact(from, to)
	if err == nil {
		n.Loaded(to)
	}
	return err
}

func (n *Node) consider(question seam.Question) {
	var answer any = true
	if err := n.duties.Load().Consider(question.Subject.(proposal).Digest); err != nil {
		answer = seam.Refusal(err.Error())
	}
	n.Bus.Answer(question, answer)
}

// tendPacks follows the packs in force. A node that cannot must not play on with others.
func (n *Node) tendPacks(view *roster.View, own roster.Report, duties *Duties) {
	if view.Edition == own.Edition || !own.Roles.NeedContent() || own.State == roster.Stopping || !n.following.CompareAndSwap(false, true) {
		return
	}
	go func() {
		defer n.following.Store(false)
		if edition, err := n.Edition(); err != nil || edition == n.report().Edition {
			return
		}
		if err := duties.Follow(); err != nil && n.look() == nil {
			n.end(fmt.Errorf("cannot take the realm's new packs: %w", err))
		}
	}()
}
