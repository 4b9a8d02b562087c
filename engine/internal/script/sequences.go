package script

import "github.com/dop251/goja"

// sleeper is a promise that a script awaits, and the handler that the rest of the script is charged to.
type sleeper struct {
	cause
	resolve, reject func(any) error
}

func (h *Host) newSleeper() (*sleeper, goja.Value) {
	h.playing()
	if len(h.frames) == 0 {
		panic(h.typeError("must be called from a handler"))
	}
	promise, resolve, reject := h.rt.NewPromise()
	h.frames[len(h.frames)-1].unfinished = true
	return &sleeper{h.running(), resolve, reject}, h.rt.ToValue(promise)
}

// resume continues one sequence in a guarded call of its own. An interrupt drops goja's whole queue of
// promise jobs, so no other owner's sequence may be in it. result may be nil, and may throw to reject.
func (h *Host) resume(s *sleeper, result func() goja.Value) {
	h.call(s.handler, s.key, nil, func(goja.Value, ...goja.Value) (goja.Value, error) {
		value := goja.Undefined()
		if result != nil {
			if exception := h.rt.Try(func() { value = result() }); exception != nil {
				return nil, s.reject(exception.Value())
			}
		}
		return nil, s.resolve(value)
	})
	h.settle()
}

// request returns a promise for something that happens off this goroutine, and the function that settles
// it, which must be called on this one.
func (h *Host) request() (goja.Value, func(result func() goja.Value)) {
	s, promise := h.newSleeper()
	h.spend(&h.quotas.requests, maxPendingRequests, "requests are waiting for the database")
	return promise, func(result func() goja.Value) {
		h.quotas.requests--
		h.resume(s, result)
	}
}
