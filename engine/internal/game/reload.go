package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/worker"
	"realmsmith/scripts"
)

const (
	// loadStep is how long a worker evaluates modules before it looks after its worlds again.
	loadStep = 2 * time.Millisecond
	// lullAfterReload lets a reload's effects reach the players before work on the next one begins.
	lullAfterReload = 200 * time.Millisecond
	// settlingTime is when the work that follows a start is over.
	settlingTime = 1500 * time.Millisecond
)

// Reloaded describes a reload that went through.
type Reloaded struct {
	// Changed is false when the packs were as before.
	Changed bool
	Took    time.Duration
	// Paused is the longest that any world was held up at a stretch.
	Paused time.Duration

	changes []content.Change
	skipped bool
}

// Reload reads the packs again and puts them in place everywhere, or nowhere. It logs the outcome and
// tells the game masters. Any goroutine may call it.
func (g *Game) Reload() (Reloaded, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.reload(true)
}

// ReloadIfChanged is Reload for a file watcher, whose events may mean nothing.
func (g *Game) ReloadIfChanged() (Reloaded, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.reload(false)
}

// ReloadAfter changes the packs' files and reloads, so that no other reload sees half of the change. If the packs
// do not load, the change is undone.
func (g *Game) ReloadAfter(change func() (undo func() error, err error)) (Reloaded, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	undo, err := change()
	if err != nil {
		return Reloaded{}, err
	}
	result, err := g.reload(true)
	if err != nil {
		return result, errors.Join(err, undo())
	}
	return result, nil
}

func (g *Game) reload(always bool) (Reloaded, error) {
	start := time.Now()
	result, err := g.load(always || g.stale)
	result.Took, g.stale = time.Since(start), err != nil
	g.lull.Reset(lullAfterReload)
	if !result.skipped {
		g.board.update(func(s *Status) { s.LastReload = Attempt{result, time.Now(), err} })
	}
	switch {
	case err != nil:
		for mistake := range strings.SplitSeq(err.Error(), "\n") {
			g.options.Log.Error("reload failed; the old code keeps running", "error", mistake)
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		g.tellGameMasters("Reload failed: " + first)
	case !result.skipped:
		g.options.Log.Info("reloaded", "took", result.Took.Round(time.Millisecond))
		g.tellGameMasters(fmt.Sprintf("Reloaded in %d ms.", result.Took.Milliseconds()))
		g.warnOfCaches(result.changes)
		g.warnOfDoubts(result.changes)
	}
	return result, err
}

func (g *Game) warnOfCaches(changes []content.Change) {
	var cached []string
	for _, change := range changes {
		if change.Cached {
			cached = append(cached, fmt.Sprint(change.Kind, " ", change.ID))
		}
	}
	if len(cached) > 0 {
		const warning = "Clients that have seen these keep the old name or text until their WDB folder is deleted"
		g.options.Log.Warn(warning, "changed", cached)
		g.tellGameMasters(warning + ": " + strings.Join(cached[:min(len(cached), 5)], ", "))
	}
}

// load has every step that can fail come before the first swap.
func (g *Game) load(always bool) (Reloaded, error) {
	packs, err := g.packsIn(g.options.PacksDir)
	agree := func() error { return nil }
	if err == nil && g.options.Share != nil {
		agree, err = g.options.Share(packs)
	}
	if err != nil {
		return Reloaded{}, err
	}
	program, err := g.compile(packs, g.bundle)
	if err != nil {
		return Reloaded{}, err
	}
	var result Reloaded
	if old := g.Catalog(); old != nil {
		result.changes = program.Catalog.Changes(old)
		program.SameContent = len(result.changes) == 0
		result.Changed = !program.SameContent || !program.Bundle.SameCode(g.bundle)
	}
	if result.skipped = !result.Changed && !always; result.skipped {
		// A manifest may have changed.
		if err := agree(); err != nil {
			return Reloaded{}, err
		}
		g.board.update(func(s *Status) { s.Packs = packs })
		return result, nil
	}
	if err := g.try(program); err != nil {
		return result, err
	}
	stages := make([]*stage, len(g.loops))
	for i, loop := range g.loops {
		stages[i] = &stage{game: g, loop: loop}
	}
	if err := inParallel(stages, func(s *stage) error { return s.evaluate(program) }); err != nil {
		return result, err
	}
	if err := g.options.Store.DeclareCollections(append(stages[0].loading.Collections(), saved.Collection{Name: saved.Worlds})); err != nil {
		return result, err
	}
	if err := agree(); err != nil {
		return result, err
	}
	g.bundle = program.Bundle
	g.catalog.Store(program.Catalog)
	g.board.update(func(s *Status) { s.Packs, s.Bundle, s.LoadedAt = packs, program.Bundle, time.Now() })
	err = inParallel(stages, func(s *stage) error {
		s.do(func() {
			g.board.forgetFaults(slices.Index(g.loops, s.loop))
			s.loop.Swap(s.loading, program.Catalog, result.changes)
		})
		return nil
	})
	for _, s := range stages {
		result.Paused = max(result.Paused, s.paused)
	}
	return result, err
}

func (g *Game) packsIn(dir string) ([]*content.Pack, error) {
	if source := g.simulatedSource(); source != nil {
		return source.Packs, nil
	}
	return content.ReadPacks(scripts.Builtin, dir)
}

func (g *Game) simulatedSource() *Source {
	if g.options.Simulation == nil {
		return nil
	}
	return g.options.Simulation.Source
}

func (g *Game) compile(packs []*content.Pack, previous *modules.Bundle) (program script.Program, err error) {
	if simulation := g.options.Simulation; simulation != nil {
		program.Tests = simulation.Tests
	}
	source := g.simulatedSource()
	if source == nil {
		if source, err = Compile(packs, false, previous); err != nil {
			return program, err
		}
	}
	program.Bundle = source.Bundle
	program.Catalog, err = content.Build(g.options.Base, packs, g.options.Store)
	return program, err
}

// Check reports whether the packs of another folder would load. It changes nothing, and waits for no reload.
func (g *Game) Check(dir string) error {
	packs, err := g.packsIn(dir)
	if err != nil {
		return err
	}
	program, err := g.compile(packs, g.Status().Bundle)
	if err != nil {
		return err
	}
	host, err := g.newSpare()
	if err != nil {
		return err
	}
	return host.Load(program).Finish()
}

// try evaluates a program in a spare runtime, so that a module that throws or spins as it loads never
// holds up a world.
func (g *Game) try(program script.Program) error {
	if g.simulatedSource() != nil {
		return nil
	}
	spare, err := g.spareHost()
	if err != nil {
		return err
	}
	// It is kept only after a success, as a runtime takes as long to make as a hundred modules to load.
	if err = spare.Load(program).Finish(); err != nil {
		g.spare = nil
	}
	return err
}

func (g *Game) spareHost() (_ *script.Host, err error) {
	if g.spare == nil {
		g.spare, err = g.newSpare()
	}
	return g.spare, err
}

func (g *Game) newSpare() (*script.Host, error) {
	config := g.scriptConfig(uint64(len(g.loops)))
	config.Now, config.LogsLoading = steadyClock(), true
	return script.NewHost(config)
}

// TakeHeadStart has every runtime evaluate core for the next reload, the loops between their ticks.
func (g *Game) TakeHeadStart() {
	g.mu.Lock()
	defer g.mu.Unlock()
	program := script.Program{Bundle: g.bundle, Catalog: g.Catalog()}
	if spare, err := g.spareHost(); err == nil {
		spare.BeginHeadStart(program)
		spare.StepHeadStart(math.MaxInt64)
	}
	for _, loop := range g.loops {
		var step func()
		step = func() {
			if !loop.Host.StepHeadStart(loadStep) {
				loop.Post(step)
			}
		}
		g.onLoop(loop, func() { loop.Host.BeginHeadStart(program) })
		loop.Post(step)
	}
}

// stage is one loop's part in a reload.
type stage struct {
	game    *Game
	loop    *worker.Loop
	loading *script.Loading
	paused  time.Duration
}

func (s *stage) do(action func()) {
	s.game.onLoop(s.loop, func() {
		start := time.Now()
		action()
		s.paused = max(s.paused, time.Since(start))
	})
}

func (s *stage) evaluate(program script.Program) (err error) {
	s.do(func() { s.loading = s.loop.Host.Load(program) })
	for done := false; !done && err == nil; {
		s.do(func() { done, err = s.loading.Step(loadStep) })
	}
	return err
}

func inParallel(stages []*stage, action func(*stage) error) error {
	var group errgroup.Group
	for _, s := range stages {
		group.Go(func() error { return action(s) })
	}
	return group.Wait()
}
