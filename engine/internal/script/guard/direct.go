package guard

import (
	"reflect"

	"github.com/dop251/goja"
)

// Caller calls functions as goja.AssertFunction does, but keeps the runtime's stack. goja drops that whenever it has run
// its promise jobs, which it does after every outermost call, and growing it again made a fifth of a fight's garbage.
type Caller struct {
	rt *goja.Runtime
	// jobs is goja's queue of them. It is only looked at, as no method tells whether it is empty.
	jobs reflect.Value
	// leave throws what is in thrown, if anything, within an ordinary call, for goja to run or drop its jobs.
	leave  goja.Callable
	thrown any
}

// NewCaller returns the Caller of a runtime.
func NewCaller(rt *goja.Runtime) *Caller {
	c := &Caller{rt: rt, jobs: reflect.ValueOf(rt).Elem().FieldByName("jobQueue")}
	c.leave, _ = goja.AssertFunction(rt.ToValue(func(goja.FunctionCall) goja.Value {
		if thrown := c.thrown; thrown != nil {
			c.thrown = nil
			panic(thrown)
		}
		return nil
	}))
	return c
}

// Function reports false for a value that cannot be called.
func (c *Caller) Function(value goja.Value) (goja.Callable, bool) {
	wrapped, ok := goja.AssertFunction(value)
	if !ok {
		return nil, false
	}
	direct, ok := value.Export().(func(goja.FunctionCall) goja.Value)
	if !ok {
		return wrapped, true // a class or a proxy
	}
	return func(this goja.Value, arguments ...goja.Value) (result goja.Value, err error) {
		defer func() {
			if c.thrown = recover(); c.thrown != nil || c.jobs.Len() > 0 {
				if _, late := c.leave(this); late != nil {
					err = late
				}
			}
		}()
		if exception := c.rt.Try(func() { result = direct(goja.FunctionCall{This: this, Arguments: arguments}) }); exception != nil {
			return nil, exception
		}
		return result, nil
	}, true
}
