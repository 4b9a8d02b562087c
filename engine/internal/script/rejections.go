package script

import (
	"slices"

	"github.com/dop251/goja"
)

// rejection is a rejected promise that nothing has caught so far.
type rejection struct {
	cause
	promise *goja.Promise
}

// running is who the code that runs now is charged to. Promise jobs run as the outermost call ends, but
// belong to whichever handler queued them.
func (h *Host) running() cause {
	switch depth := len(h.frames); {
	case depth == 0:
		return cause{}
	case depth == 1 && h.job.handler != nil:
		return h.job
	default:
		return h.frames[depth-1].cause
	}
}

// jobTracker is how goja tells whose promise job is under way.
type jobTracker struct{ *Host }

func (t jobTracker) Grab() any         { return t.running() }
func (t jobTracker) Resumed(owner any) { t.job, _ = owner.(cause) }
func (t jobTracker) Exited()           {}

func (h *Host) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		h.rejected = append(h.rejected, rejection{h.running(), promise})
	} else {
		h.rejected = slices.DeleteFunc(h.rejected, func(r rejection) bool { return r.promise == promise })
	}
}

// takeRejection returns, as an exception, the first promise that a handler left rejected.
func (h *Host) takeRejection(of *handler) error {
	isOwn := func(r rejection) bool { return r.handler == of }
	index := slices.IndexFunc(h.rejected, isOwn)
	if index < 0 {
		return nil
	}
	reason := h.rejected[index].promise.Result()
	h.rejected = slices.DeleteFunc(h.rejected, isOwn)
	// Throwing an Error again yields the stack that it was made with.
	return h.rt.Try(func() { panic(reason) })
}

// failRejected charges the rejections that promise jobs made after their handlers had returned.
func (h *Host) failRejected() {
	for len(h.rejected) > 0 {
		late := h.rejected[0].cause
		if err := h.takeRejection(late.handler); late.handler != nil {
			h.fail(late.handler, late.key, h.faultOf(err, late.handler.Location))
		}
	}
}
