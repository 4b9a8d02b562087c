package game

import (
	"slices"
	"sync"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/script/modules"
)

// maxFaults is how many different errors are remembered.
const maxFaults = 50

// Status is the code that is running, and what has gone wrong with it.
type Status struct {
	Packs  []*content.Pack
	Bundle *modules.Bundle
	// LoadedAt is when that code was put in place.
	LoadedAt time.Time
	// LastReload is zero until there has been one.
	LastReload Attempt
	Faults     []SeenFault
}

// Attempt is a reload that went through, or failed with Err.
type Attempt struct {
	Reloaded
	At  time.Time
	Err error
}

// SeenFault is an error of the running code.
type SeenFault struct {
	*modules.Fault
	At   time.Time
	loop int
}

// board has a lock of its own, as workers write to it and the game's is held for the length of a reload.
type board struct {
	mu     sync.Mutex
	status Status
}

// Status may be called by any goroutine, and waits for none.
func (g *Game) Status() (status Status) {
	g.board.update(func(current *Status) {
		status = *current
		status.Faults = slices.Clone(current.Faults)
	})
	return status
}

func (b *board) update(change func(*Status)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.status)
}

func (b *board) addFault(loop int, fault *modules.Fault) {
	b.update(func(s *Status) {
		s.Faults = slices.DeleteFunc(s.Faults, func(seen SeenFault) bool { return seen.Location == fault.Location && seen.Message == fault.Message })
		s.Faults = append(s.Faults[max(0, len(s.Faults)+1-maxFaults):], SeenFault{fault, time.Now(), loop})
	})
}

// forgetFaults is called by a loop as it swaps its code, so that no error of the old stays and none of the new is lost.
func (b *board) forgetFaults(loop int) {
	b.update(func(s *Status) {
		s.Faults = slices.DeleteFunc(s.Faults, func(seen SeenFault) bool { return seen.loop == loop })
	})
}
