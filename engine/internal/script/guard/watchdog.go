// Package guard stops scripts that run too long or ask for too much. It catches mistakes; it is no
// sandbox against a pack that means harm.
package guard

import (
	"sync"
	"time"

	"github.com/dop251/goja"
)

const (
	// samplesPerBudget is how often the watchdog looks within one budget. Counting looks rather than
	// reading the clock means that a machine that froze for a while blames nobody.
	samplesPerBudget = 5
	// maxRefunds bounds how many runaway handlers one event may wait for.
	maxRefunds = 3
)

// Watchdog interrupts a call that outlasts its budget. Calls nest, and the one stopped is the innermost
// that is over budget itself: a handler that spins is stopped without its caller, and one that calls
// others in an endless loop is stopped between those calls, never in the middle of one.
type Watchdog struct {
	rt     *goja.Runtime
	period time.Duration
	timer  *time.Timer

	mu sync.Mutex
	// samples counts the looks, and started holds its value at the start of each call under way.
	samples int
	started []int
	refunds int
	// armed is false while the timer is not running: an idle server does not wake for it.
	armed       bool
	interrupted bool
}

// NewWatchdog guards a runtime.
func NewWatchdog(rt *goja.Runtime, budget time.Duration) *Watchdog {
	w := &Watchdog{rt: rt, period: budget / samplesPerBudget}
	w.timer = time.AfterFunc(time.Hour, w.look)
	w.timer.Stop()
	return w
}

// Enter starts the budget of a call, and reports whether no other is under way.
func (w *Watchdog) Enter() (outermost bool) {
	w.mu.Lock()
	outermost = len(w.started) == 0
	w.started = append(w.started, w.samples)
	// An interrupt that is waiting is meant for the caller, and Exit raises it again.
	if w.interrupted {
		w.interrupted = false
		w.rt.ClearInterrupt()
	}
	if !w.armed {
		w.armed = true
		w.timer.Reset(w.period)
	}
	w.mu.Unlock()
	return outermost
}

// Exit ends the innermost call. An interrupt that came too late for it does not hit the next.
func (w *Watchdog) Exit() {
	w.mu.Lock()
	last := len(w.started) - 1
	spent := w.samples - w.started[last]
	w.started = w.started[:last]
	if w.interrupted {
		w.interrupted = false
		w.rt.ClearInterrupt()
		w.refund(spent)
	}
	if last == 0 {
		w.refunds = 0
	}
	w.interruptIfOver()
	w.mu.Unlock()
}

// refund keeps callers from being blamed for the time of a call that was stopped.
func (w *Watchdog) refund(samples int) {
	if w.refunds++; w.refunds > maxRefunds {
		return
	}
	for i := range w.started {
		w.started[i] += samples
	}
}

func (w *Watchdog) look() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.started) == 0 {
		w.armed = false
		return
	}
	w.samples++
	w.interruptIfOver()
	w.timer.Reset(w.period)
}

func (w *Watchdog) interruptIfOver() {
	if n := len(w.started); n > 0 && w.samples-w.started[n-1] >= samplesPerBudget {
		w.interrupted = true
		w.rt.Interrupt(nil)
	}
}
