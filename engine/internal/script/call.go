package script

import (
	"fmt"
	"math"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/guard"
	"realmsmith/engine/internal/script/modules"
)

// maxReentries is how often one handler may be under way at once before it counts as triggering itself.
const maxReentries = 24

// handler is a script function that the host calls, and its record.
type handler struct {
	modules.Location
	pack string
	// hook names what it handles; rank and order place it among the others that do.
	hook        string
	rank, order int
	run         goja.Callable
	// evaluation is set for code from the console, which gets its own errors and output.
	evaluation *evaluation

	// depth counts its calls under way. A runaway is not called again until the outermost has ended.
	depth   int
	runaway bool
	record
}

// cause is the handler that some running code is charged to, and the key that it was called for.
type cause struct {
	handler *handler
	key     hookKey
}

// frame is one guarded call under way.
type frame struct {
	cause
	chain *chain
	// journalMark is where the ledger's journal is rolled back to if the call fails.
	journalMark int
	// unfinished is set when the call leaves a sequence waiting, which may yet fail.
	unfinished bool
	// inChildren is the time that its nested calls took, which is theirs and not its own.
	inChildren time.Duration
}

// calls is the state of the guarded calls under way.
type calls struct {
	caller *guard.Caller
	frames []frame
	// spareChains have ended, and are used again.
	spareChains []*chain
	epoch       time.Time
	// spent is the time of all calls since TakeTime.
	spent time.Duration
	// innermost is the handler under way, for other goroutines.
	innermost atomic.Pointer[handler]
	// inRuntime calls native from within the runtime, where it may throw.
	inRuntime goja.Callable
	native    func()

	// job is who the promise job under way belongs to.
	job      cause
	rejected []rejection
	journal  []journalEntry
	// touched are the players whose inventory changed in the current event.
	touched []touchedInventory
	quotas  quotas
}

func (h *Host) prepareCalls() {
	h.caller, h.epoch = guard.NewCaller(h.rt), time.Now()
	h.inRuntime, _ = goja.AssertFunction(h.rt.ToValue(func(goja.FunctionCall) goja.Value {
		h.native()
		return nil
	}))
	h.rt.SetPromiseRejectionTracker(h.trackRejection)
	h.rt.SetAsyncContextTracker(jobTracker{h})
	h.controls = h.newControls()
}

func (h *Host) newHandler(hook string, function goja.Value) *handler {
	r, at := h.declaring()
	run, ok := h.caller.Function(function)
	if !ok {
		panic(h.typeError("the handler of %s must be a function, not %s", hook, describe(function)))
	}
	pack := modules.PackOf(at.File)
	made := &handler{Location: at, pack: pack, hook: hook, rank: r.Bundle.Rank(pack), order: len(r.handlers), run: run}
	if strings.Contains(at.File, ".test.") {
		made.order += math.MinInt32 // so that a test can cancel or wrap what its own pack does
	}
	r.handlers = append(r.handlers, made)
	return made
}

// call runs a handler under every guard. If it fails, the ledger is put back, the fault is reported, and
// the result is nil: whoever called goes on.
func (h *Host) call(callee *handler, key hookKey, within *chain, run goja.Callable, arguments ...goja.Value) goja.Value {
	if callee.depth >= maxReentries {
		h.blameRecursion()
	}
	if callee.runaway || callee.isOff(key) {
		return nil
	}
	h.frames = append(h.frames, frame{cause: cause{callee, key}, chain: within, journalMark: len(h.journal)})
	callee.depth++
	start, caller := time.Since(h.epoch), h.innermost.Swap(callee)
	result, fault := h.guarded(callee, callee.Location, run, arguments)
	took := time.Since(h.epoch) - start
	h.innermost.Store(caller)
	callee.depth--

	last := len(h.frames) - 1
	ended := h.frames[last]
	h.frames = h.frames[:last]
	callee.count(took - ended.inChildren)
	if fault == nil && callee.runaway && callee.depth == 0 {
		fault = &modules.Fault{Location: callee.Location, Message: "it triggers itself without end"}
	}
	if fault != nil {
		h.rollBack(ended.journalMark)
		h.fail(callee, key, fault)
		result = nil
	} else if !callee.runaway && !ended.unfinished && !isPending(result) {
		callee.succeeded(key)
	}
	callee.runaway = callee.runaway && callee.depth > 0
	if last > 0 {
		h.frames[last-1].inChildren += took
	} else {
		h.journal, h.quotas.created, h.spent = nil, 0, h.spent+took
	}
	return result
}

// TakeTime returns how long scripts have run since it was last called.
func (h *Host) TakeTime() (spent time.Duration) {
	spent, h.spent = h.spent, 0
	return spent
}

// Running names the handler that is under way, or returns "". Any goroutine may call it.
func (h *Host) Running() string {
	if running := h.innermost.Load(); running != nil {
		return fmt.Sprintf("%s (%s)", running.Location, running.hook)
	}
	return ""
}

// attempt runs host code that can throw, or can reach a script through a getter, within the budget.
func (h *Host) attempt(at modules.Location, native func()) *modules.Fault {
	h.native = native
	_, fault := h.guarded(h.running().handler, at, h.inRuntime, nil)
	return fault
}

// guarded runs a function within the time budget. What goes wrong is charged to the pack of at.
func (h *Host) guarded(callee *handler, at modules.Location, run goja.Callable, arguments []goja.Value) (result goja.Value, fault *modules.Fault) {
	outermost := h.watchdog.Enter()
	defer func() {
		// A bug in a binding costs one handler, not the world.
		if bug := recover(); bug != nil {
			h.Log.Error("panic under a script", "panic", bug, "stack", string(debug.Stack()))
			fault = &modules.Fault{Location: at, Message: fmt.Sprint("internal error: ", bug)}
		}
		if outermost {
			h.job = cause{}
			h.failRejected()
		}
		h.watchdog.Exit()
	}()
	result, err := run(goja.Undefined(), arguments...)
	if rejected := h.takeRejection(callee); err == nil {
		err = rejected
	}
	if err != nil {
		return nil, h.faultOf(err, at)
	}
	return result, nil
}

// blameRecursion picks, among the handlers in a cycle, the one of the latest pack: the rules below it
// only do what it asks.
func (h *Host) blameRecursion() {
	var culprit *handler
	for _, frame := range h.frames {
		if candidate := frame.handler; candidate.depth > 1 && (culprit == nil || candidate.rank > culprit.rank) {
			culprit = candidate
		}
	}
	culprit.runaway = true
}
