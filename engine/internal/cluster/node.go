// Package cluster makes a process one node of a realm. The roster says who is alive and who runs what, and NATS carries
// the seam's messages. Safety rests on the database alone: a node that has lost its row can write nothing.
package cluster

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store/roster"
)

// pollTime is the pause of whatever waits for another node.
const pollTime = 50 * time.Millisecond

// Options describe a node.
type Options struct {
	Roster    *roster.Roster
	Report    roster.Report
	RealmName string
	// NATS has no URL for a process that is the whole realm.
	NATS config.NATS
	// Bus gets the node's number and routes.
	Bus *seam.Bus
	Log *slog.Logger
}

// Duties are what the cluster asks of a node's server. Any goroutine may call them, and they may wait.
type Duties struct {
	Load       func() (sessions, players int)
	StartRealm func() error
	// Flush waits until all that has been handed to the store is written.
	Flush func()
	// Consider says why the node could not take proposed packs, and Follow takes those that are in force.
	Consider func(digest string) error
	Follow   func() error
}

// Node is this process's membership.
type Node struct {
	Options
	id uint32
	// nats is nil without a URL.
	nats *nats.Conn

	// life ends when the node leaves, or with the reason why it must.
	life context.Context
	end  context.CancelCauseFunc
	// tasks are the goroutines that end with life.
	tasks sync.WaitGroup

	view   atomic.Pointer[roster.View]
	duties atomic.Pointer[Duties]
	nudged chan struct{}
	lease  lease
	links  links
	realm  realmRoute
	posts  posts
	// publishing is held from enacting packs until the report says so.
	publishing sync.Mutex
	following  atomic.Bool

	reportMu sync.Mutex
}

// Join enters the roster as a node that is starting. It gets no work until Begin.
func Join(ctx context.Context, options Options) (_ *Node, err error) {
	n := &Node{Options: options, nudged: make(chan struct{}, 1)}
	n.life, n.end = context.WithCancelCause(context.Background())
	n.Report.State, n.posts.givenUp = roster.Starting, map[seam.Lane]uint64{}
	if n.NATS.URL != "" {
		n.Report.Seam = seamVersion
		if n.nats, err = n.connect(); err != nil {
			return nil, err
		}
	}
	if err = n.enrol(ctx); err == nil {
		n.Bus.Node, n.Bus.Routes = n.id, routes{n}
		err = n.look()
	}
	if err == nil {
		err = n.subscribe()
	}
	if err == nil {
		n.tasks.Go(n.keepLease)
		err = n.greet(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, n.Close())
	}
	n.announce()
	return n, nil
}

// Begin has the node take work.
func (n *Node) Begin(duties Duties) {
	n.duties.Store(&duties)
	n.Drain(false)
}

// Drain has the node hand its work to others, as far as there are any, or with false take work again.
func (n *Node) Drain(draining bool) {
	state := roster.Running
	if draining {
		state = roster.Draining
	}
	n.amend(func(r *roster.Report) { r.State = state })
}

// Retire sends all players off the node's maps, and returns when it holds none.
func (n *Node) Retire() {
	n.amend(func(r *roster.Report) { r.State = roster.Stopping })
	_ = poll(n.life, func() bool { return len(n.ownMaps(n.View())) == 0 })
}

// Close leaves the roster. Whatever the store has not written by then, it never will.
func (n *Node) Close() error {
	expelled := n.life.Err() != nil
	n.end(nil)
	n.tasks.Wait()
	if n.id != 0 {
		if err := n.Roster.Leave(n.id); err != nil && !expelled {
			n.Log.Warn("cannot leave the cluster; the others will notice when the lease runs out", "error", err)
		}
	}
	if n.nats != nil {
		n.nudgeOthers()
		_ = n.nats.FlushTimeout(ackTimeout) // without the nudge they notice a moment later
		n.nats.Close()
	}
	return nil
}

// ID is the node's number.
func (n *Node) ID() uint32 { return n.id }

// View is the roster as last read. It must not be changed.
func (n *Node) View() *roster.View { return n.view.Load() }

// Life ends if the node can no longer be one. Its cause says why.
func (n *Node) Life() context.Context { return n.life }

func (n *Node) report() roster.Report {
	n.reportMu.Lock()
	defer n.reportMu.Unlock()
	return n.Report
}

// amend changes the report, and has everybody read it.
func (n *Node) amend(change func(*roster.Report)) {
	n.reportMu.Lock()
	change(&n.Report)
	n.reportMu.Unlock()
	if n.look() == nil { // else the next renewal says it
		n.nudgeOthers()
	}
}

// poll waits until something holds.
func poll(ctx context.Context, holds func() bool) error {
	for !holds() {
		select {
		case <-time.After(pollTime):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
