package cluster

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/engine/internal/store/roster"
)

// renewals is how often a node renews its lease within the length of it.
const renewals = 6

var errCutOff = errors.New("this node cannot reach NATS, while others can")

// lease is a node's contact with the roster.
type lease struct {
	// mu keeps the views in order.
	mu sync.Mutex
	// since is when the contact last began, and last when it was last made.
	since, last time.Time
	// aloneSince is when the node began to be the one without NATS.
	aloneSince time.Time
	broken     atomic.Bool
}

// Healthy reports whether the node reaches both the database and NATS.
func (n *Node) Healthy() bool { return !n.lease.broken.Load() && !n.cutOff() }

func (n *Node) cutOff() bool { return n.nats != nil && !n.nats.IsConnected() }

func (n *Node) keepLease() {
	beat := time.NewTicker(n.report().Lease / renewals)
	defer beat.Stop()
	for {
		select {
		case <-n.life.Done():
			return
		case <-beat.C:
		case <-n.nudged:
		}
		_ = n.look() // reports its own failures
	}
}

// announce has every node read the roster now, rather than at its next renewal.
func (n *Node) announce() {
	n.nudge()
	n.nudgeOthers()
}

func (n *Node) nudge() {
	select {
	case n.nudged <- struct{}{}:
	default:
	}
}

// look renews the lease, reads the roster, and does what that calls for.
func (n *Node) look() error {
	n.lease.mu.Lock()
	defer n.lease.mu.Unlock()
	report, duties, began := n.report(), n.duties.Load(), time.Now()
	if report.CutOff = n.cutOff(); duties != nil {
		report.Sessions, report.Players = duties.Load()
	}
	var view roster.View
	err := n.Roster.Renew(n.id, report)
	if err == nil {
		view, err = n.Roster.Look()
	}
	if n.noteContact(err, report.Lease); err != nil {
		return err
	}
	before := n.view.Swap(&view)
	n.dropLinks(&view, began)
	n.expelSilent(&view)
	n.checkIsolation(&view, report)
	n.routeRealm(before, &view)
	if duties != nil {
		n.tendRealm(&view, report, duties)
		n.tendMaps(&view, report, duties)
		n.tendPacks(&view, report, duties)
	}
	return nil
}

func (n *Node) noteContact(err error, length time.Duration) {
	l := &n.lease
	switch wasBroken := l.broken.Swap(err != nil); {
	case errors.Is(err, roster.ErrExpelled):
		n.end(err)
	case err != nil && !wasBroken:
		n.Log.Error("cannot reach the database; logins and transfers are refused until it is back", "error", err)
	case err == nil:
		if wasBroken {
			n.Log.Info("the database is back")
		}
		if wasBroken || time.Since(l.last) > length {
			l.since = time.Now()
		}
		l.last = time.Now()
	}
}

// expelSilent counts only the time for which this node has been in touch itself. Otherwise the first node back after
// an outage of the database would expel all the others.
func (n *Node) expelSilent(view *roster.View) {
	for _, other := range view.Nodes {
		if other.ID == n.id || min(other.Silent, time.Since(n.lease.since)) < other.Lease {
			continue
		}
		if expelled, err := n.Roster.Expel(other); err != nil {
			n.Log.Warn("cannot expel a silent node", "node", other.Name, "error", err)
		} else if expelled {
			n.Log.Warn("gave up a node whose lease ran out", "node", other.Name, "silent", other.Silent)
			n.announce()
		}
	}
}

// checkIsolation ends a node that would hold its maps for ever where nobody can reach them.
func (n *Node) checkIsolation(view *roster.View, own roster.Report) {
	connected := func(other roster.Node) bool { return !other.CutOff && other.Responsive() }
	switch l := &n.lease; {
	case !own.CutOff || !slices.ContainsFunc(view.Nodes, connected):
		l.aloneSince = time.Time{}
	case l.aloneSince.IsZero():
		l.aloneSince = time.Now()
	case time.Since(l.aloneSince) > own.Lease:
		n.end(errCutOff)
	}
}
