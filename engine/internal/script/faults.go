package script

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/guard"
	"realmsmith/engine/internal/script/modules"
)

const (
	// strikeLimit is how many failures in a row switch a handler off. Running out of time counts double.
	strikeLimit = 5
	// repeatInterval is how long, in milliseconds, the same fault of a handler is not logged again.
	repeatInterval = 10_000
	maxFaultStack  = 12
	maxLoggedText  = 2000
)

// record is how a handler has fared since it was loaded.
type record struct {
	calls, failures int
	total, longest  time.Duration
	// strikes are counted per key, so that one broken creature, or one hostile client, cannot switch
	// off a rule for everybody.
	strikes map[hookKey]int

	lastFault string
	lastLogAt int64
}

func (r *record) count(took time.Duration) {
	r.calls++
	r.total += took
	r.longest = max(r.longest, took)
}

func (r *record) isOff(key hookKey) bool { return len(r.strikes) > 0 && r.strikes[key] >= strikeLimit }

func (r *record) succeeded(key hookKey) {
	if len(r.strikes) > 0 && !r.isOff(key) {
		delete(r.strikes, key)
	}
}

// fail logs a handler's fault, and switches the handler off when it keeps failing.
func (h *Host) fail(failed *handler, key hookKey, fault *modules.Fault) {
	if failed.evaluation.isAwaited() {
		failed.evaluation.end("", fault.Message)
		return
	}
	failed.failures++
	if text := fault.Error(); text != failed.lastFault || h.Now()-failed.lastLogAt >= repeatInterval {
		failed.lastFault, failed.lastLogAt = text, h.Now()
		h.report(failed.hook, fault)
	}
	if failed.isOff(key) {
		return
	}
	if failed.strikes == nil {
		failed.strikes = map[hookKey]int{}
	}
	failed.strikes[key]++
	if fault.TimedOut {
		failed.strikes[key]++
	}
	if failed.isOff(key) {
		h.Log.Error("a hook keeps failing and is switched off until the next reload",
			"at", failed.String(), "hook", failed.hook, "key", key.String())
	}
}

func (h *Host) report(doing string, fault *modules.Fault) {
	h.Log.Error("script error", "at", fault.String(), "error", fault.Message, "hook", doing, "stack", fault.Stack)
	fault.Hook = doing
	h.Faulted(fault)
}

// faultOf charges an error to the innermost line of the pack that at is in: when the rules refuse what a
// pack asked of them, its line is the one to fix.
func (h *Host) faultOf(err error, at modules.Location) *modules.Fault {
	fault := &modules.Fault{Location: at}
	var stack []goja.StackFrame
	if interrupted, ok := errors.AsType[*goja.InterruptedError](err); ok {
		stack, fault.TimedOut = interrupted.Stack(), true
		fault.Message = fmt.Sprintf("stopped after running for %v", h.Budget)
	} else if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		stack, fault.Message = overflow.Stack(), fmt.Sprintf("more than %d calls deep: runaway recursion", guard.MaxCallDepth)
	} else if exception, ok := err.(*goja.Exception); ok { //nolint:errorlint // Unwrapping one would run script code.
		stack, fault.Message = exception.Stack(), h.registry().linker.WithAdvice(h.textOf(exception.Value()))
	} else {
		fault.Message = err.Error()
	}
	stack = slices.DeleteFunc(slices.Clone(stack), func(frame goja.StackFrame) bool { return !modules.IsModule(frame.SrcName()) })
	if len(stack) == 0 {
		return fault
	}
	own := slices.IndexFunc(stack, func(frame goja.StackFrame) bool { return modules.PackOf(frame.SrcName()) == modules.PackOf(at.File) })
	fault.Location = modules.Locate(stack[max(own, 0)])
	for _, frame := range stack[:min(len(stack), maxFaultStack)] {
		fault.Stack = append(fault.Stack, modules.Locate(frame))
	}
	return fault
}

// textOf turns a thrown value into text. Its toString is a script too, and may fail.
func (h *Host) textOf(value goja.Value) string {
	text := "a value that cannot be shown"
	h.native = func() { text = shorten(value.ToString()) }
	_, _ = h.inRuntime(goja.Undefined())
	return text
}

func shorten(value goja.Value) string {
	text, ok := value.(goja.String)
	switch {
	case ok && text.Length() > guard.MaxText:
		return fmt.Sprintf("(a string of length %d)", text.Length())
	case ok && text.Length() > maxLoggedText:
		return text.Substring(0, maxLoggedText).String() + "…"
	}
	return value.String()
}

// Timing is what one handler has cost since the last reload. Its times leave out the handlers that it
// set off.
type Timing struct {
	Pack     string        `json:"pack"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Hook     string        `json:"hook"`
	Calls    int           `json:"calls"`
	Failures int           `json:"failures"`
	Total    time.Duration `json:"totalNs"`
	Longest  time.Duration `json:"longestNs"`
}

// Timings lists every handler, in the order that they were declared.
func (h *Host) Timings() []Timing {
	timings := make([]Timing, len(h.active.handlers))
	for i, each := range h.active.handlers {
		timings[i] = Timing{each.pack, each.File, each.Line, each.hook, each.calls, each.failures, each.total, each.longest}
	}
	return timings
}
