// Package game assembles the workers and the realm, and loads the packs into them.
package game

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/worker"
	"realmsmith/netcore/update"
)

// Store is the database as a game uses it.
type Store interface {
	seam.Store
	content.Numbers
	worker.RealmStore
	RealmState() ([]byte, error)
	DeclareCollections([]saved.Collection) error
	// Flush waits until every request so far has been answered.
	Flush()
}

// Options describe a game.
type Options struct {
	Store Store
	// Base is the import, or nil for the starter world.
	Base *content.Base
	// Terrain may be nil.
	Terrain  *terrain.Terrain
	PacksDir string
	Log      *slog.Logger
	// Metrics may be nil.
	Metrics *metrics.Metrics

	// Bus has a mailbox for each worker to be run.
	Bus *seam.Bus
	// Standby leaves the realm's rules idle until StartRealm.
	Standby bool
	// Share, if set, is shown the packs of each load before they are compiled. What it returns is called when nothing
	// else can fail, and can still refuse them.
	Share func([]*content.Pack) (agree func() error, err error)

	Tick         time.Duration
	ViewDistance float32
	// CompressFrom is the size of the smallest update that is compressed; 0 is the default.
	CompressFrom int
	// CutBack lets an overloaded worker send less.
	CutBack bool
	// CheckMovement holds players to the speeds that they were given.
	CheckMovement bool
	Rates         config.Rates
	// Seed makes every roll repeatable. 0 picks one.
	Seed                uint64
	ScriptBudget        time.Duration
	RealmName, Greeting string

	// Simulation is set for a game that a test steps by hand.
	Simulation *Simulation
}

// Simulation is what a test puts in place of the world outside.
type Simulation struct {
	Clock     func() int64
	Simulator script.Simulator
	Faulted   func(*modules.Fault)
	// Source, if set, is loaded in place of the packs of PacksDir, with no trial.
	Source *Source
	// Tests are test files of Source to load as well.
	Tests []*modules.Module
}

// Game is the running rules of a realm.
type Game struct {
	Workers []*worker.Worker
	realm   *worker.Realm
	loops   []*worker.Loop

	options Options
	bus     *seam.Bus
	catalog atomic.Pointer[content.Catalog]
	// asked carries scripts' requests for a reload.
	asked chan struct{}
	// lull fires when it is time to get ready for the next reload.
	lull  *time.Timer
	board board

	// mu lets one reload run at a time, and keeps the loops from starting or stopping under it.
	mu      sync.Mutex
	running bool
	bundle  *modules.Bundle
	spare   *script.Host
	// stale is set while the files hold something that failed to load.
	stale bool
}

// New loads the packs. The game stands still until Run, or Step.
func New(options Options) (*Game, error) {
	options.Seed = cmp.Or(options.Seed, rand.Uint64())
	if options.Metrics == nil {
		options.Metrics = metrics.New()
	}
	g := &Game{options: options, bus: options.Bus, asked: make(chan struct{}, 1), lull: time.NewTimer(lullAfterReload)}
	clock := steadyClock()
	if options.Simulation != nil {
		clock = options.Simulation.Clock
	}
	loopOptions := func(name string, mailbox *seam.Mailbox) worker.Options {
		return worker.Options{
			Name: name, Metrics: options.Metrics, Script: g.scriptConfig(uint64(len(g.loops))), Mailbox: mailbox, Clock: clock, Tick: options.Tick,
		}
	}
	sight := worker.Sight{
		ViewDistance: options.ViewDistance, CompressFrom: cmp.Or(options.CompressFrom, update.DefaultCompressFrom),
		CutBack: options.CutBack, CheckMovement: options.CheckMovement,
	}
	for i, mailbox := range g.bus.Local.Workers {
		made, err := worker.NewWorker(loopOptions(strconv.Itoa(i), mailbox), sight, options.Terrain)
		if err != nil {
			return nil, err
		}
		g.Workers, g.loops = append(g.Workers, made), append(g.loops, made.Loop)
	}
	var err error
	if g.realm, err = worker.NewRealm(loopOptions("realm", g.bus.Local.Realm), options.Store); err != nil {
		return nil, err
	}
	g.loops = append(g.loops, g.realm.Loop)
	if _, err := g.load(true); err != nil || options.Standby {
		return g, err
	}
	return g, g.StartRealm()
}

// StartRealm runs the realm's rules from their saved state.
func (g *Game) StartRealm() error {
	stored, err := g.options.Store.RealmState()
	if err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.onLoop(g.realm.Loop, func() { err = g.realm.Start(stored) })
	return err
}

// steadyClock counts from the time of day but never jumps with it, so that timers keep their length.
func steadyClock() func() int64 {
	start := time.Now()
	return func() int64 { return start.UnixMilli() + time.Since(start).Milliseconds() }
}

func (g *Game) scriptConfig(stream uint64) script.Config {
	o := g.options
	config := script.Config{
		Log: o.Log, Random: rand.New(rand.NewPCG(o.Seed, stream)), Budget: o.ScriptBudget,
		RealmName: o.RealmName, Greeting: o.Greeting, Rates: o.Rates, Bus: g.bus, Store: o.Store,
		Faulted: func(fault *modules.Fault) {
			o.Metrics.ScriptErrors.Inc()
			g.board.addFault(int(stream), fault)
			g.tellGameMasters("Script error: " + fault.Error())
			if o.Simulation != nil {
				o.Simulation.Faulted(fault)
			}
		},
		Unhandled: g.options.Metrics.CountUnhandled,
		Reload: func() {
			select {
			case g.asked <- struct{}{}:
			default:
			}
		},
	}
	if o.Simulation != nil {
		config.Simulator = o.Simulation.Simulator
	}
	return config
}

// Bus is how sessions reach the game.
func (g *Game) Bus() *seam.Bus { return g.bus }

// Catalog returns the content in use. Any goroutine may call it.
func (g *Game) Catalog() *content.Catalog { return g.catalog.Load() }

// Run plays until ctx ends, and returns when everyone is saved.
func (g *Game) Run(ctx context.Context) {
	workersContext, stopWorkers := context.WithCancel(context.WithoutCancel(ctx))
	realmContext, stopRealm := context.WithCancel(context.WithoutCancel(ctx))
	var workers, realm sync.WaitGroup
	g.mu.Lock()
	g.running = true
	for _, each := range g.Workers {
		workers.Go(func() { each.Run(workersContext) })
	}
	realm.Go(func() { g.realm.Run(realmContext) })
	realm.Go(func() { g.watchLoops(realmContext) })
	g.mu.Unlock()

	// Starting leaves as much garbage as it keeps, and an idle server would not collect it for minutes.
	settled := time.After(settlingTime)
	for ctx.Err() == nil {
		select {
		case <-g.asked:
			// Reload reports its own failure.
			_, _ = g.Reload()
		case <-g.lull.C:
			// A realm with no packs of its own has nothing to edit, and is spared the memory.
			if packs, _ := os.ReadDir(g.options.PacksDir); len(packs) > 0 {
				g.TakeHeadStart()
			}
		case <-settled:
			debug.FreeOSMemory()
		case <-ctx.Done():
		}
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	g.running = false
	// The realm goes last, to hear what the workers' rules say as players leave.
	stopWorkers()
	workers.Wait()
	stopRealm()
	realm.Wait()
	g.options.Store.Flush()
}

// Step runs one tick of a game that is not running, with the store's answers to the one before.
func (g *Game) Step() {
	g.options.Store.Flush()
	for _, loop := range g.loops {
		loop.Tick()
	}
	select {
	case <-g.asked:
		_, _ = g.Reload()
	default:
	}
}

// onLoop calls a function on a loop's goroutine and waits for it. The caller holds mu.
func (g *Game) onLoop(loop *worker.Loop, action func()) {
	if !g.running {
		action()
		return
	}
	done := make(chan struct{})
	loop.Post(func() {
		defer close(done)
		action()
	})
	<-done
}

// Profile adds up what each handler has cost since the last reload, dearest first.
func (g *Game) Profile() []script.Timing {
	g.mu.Lock()
	defer g.mu.Unlock()
	type identity struct {
		file, hook string
		line       int
	}
	var totals []script.Timing
	places := map[identity]int{}
	for _, loop := range g.loops {
		var timings []script.Timing
		g.onLoop(loop, func() { timings = loop.Host.Timings() })
		for _, timing := range timings {
			key := identity{timing.File, timing.Hook, timing.Line}
			if index, known := places[key]; known {
				total := &totals[index]
				total.Calls, total.Failures = total.Calls+timing.Calls, total.Failures+timing.Failures
				total.Total, total.Longest = total.Total+timing.Total, max(total.Longest, timing.Longest)
			} else if timing.Calls > 0 {
				places[key], totals = len(totals), append(totals, timing)
			}
		}
	}
	slices.SortStableFunc(totals, func(a, b script.Timing) int { return cmp.Compare(b.Total, a.Total) })
	return totals
}

func (g *Game) tellGameMasters(text string) {
	g.bus.ToWorkers(seam.Announcement{Access: saved.GameMaster, Text: text})
}
