package script

import (
	"slices"
	"time"
)

// BeginHeadStart readies the next load, on the guess that core will be as it is in program. Core is nearly all of
// the code, and seldom what a designer has changed.
func (h *Host) BeginHeadStart(program Program) {
	if h.headStart == nil {
		h.headStart = h.beginLoading(program)
		h.headStart.waiting = append(h.headStart.waiting, program.Bundle.Core()...)
	}
}

// StepHeadStart works on it for about as long as limit, and reports whether nothing is left to do.
func (h *Host) StepHeadStart(limit time.Duration) bool {
	if h.headStart == nil {
		return true
	}
	done, err := h.headStart.Step(limit)
	if err != nil {
		// The load itself will meet the error, and report it.
		h.headStart = nil
	}
	return done || err != nil
}

// takeHeadStart returns the load that was begun early, if its modules would do just the same in program.
func (h *Host) takeHeadStart(program Program) *Loading {
	early := h.headStart
	h.headStart = nil
	if early == nil {
		return nil
	}
	r := early.registry
	if !slices.Equal(r.Bundle.Core(), program.Bundle.Core()) || r.readContent && !program.SameContent {
		return nil
	}
	r.Program = program
	r.linker.ContinueWith(program.Bundle)
	return early
}
