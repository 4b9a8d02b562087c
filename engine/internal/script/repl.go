package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

// replWrapper takes the scope, and returns the function that is called as a handler.
const replWrapper = `(function (scope) { with (scope) return async function ($finish, $code) { "use strict"; $finish(await (async () => { %s
})()); }; })`

// evaluation is code from the console, while it runs. It is the scope in which that code finds its names.
type evaluation struct {
	host    *Host
	file    string
	given   map[string]goja.Value
	printed []string
	reply   func(any)
	// ended is set once it has been answered. What it leaves running is then like any other script.
	ended bool
}

// Evaluate runs code as a handler of a pack, in a world or with nil on the realm. reply gets a seam.Evaluation when
// the code has ended, which is later if it awaits, and never if what it waits on goes.
func (h *Host) Evaluate(w *world.World, order seam.Evaluate, reply func(any)) {
	e := &evaluation{host: h, file: order.Pack + "/console", reply: reply}
	if h.active.Bundle.Rank(order.Pack) < 0 {
		reply(seam.Refusal(fmt.Sprintf("there is no pack %q", order.Pack)))
		return
	}
	program, err := compileREPL(e.file, order.Code)
	if err != nil {
		e.end("", err.Error())
		return
	}
	e.given = map[string]goja.Value{"require": h.rt.ToValue(e.require)}
	if w == nil {
		e.given["realm"] = h.realm.object
	} else {
		e.given["world"], e.given["self"] = h.worldValue(w), h.entityValue(w.Find(order.Self))
	}
	finish := h.rt.ToValue(func(call goja.FunctionCall) goja.Value {
		h.active.variables["$_"] = call.Argument(0)
		e.end(h.show(call.Argument(0)), "")
		return nil
	})
	typed := &handler{Location: modules.Location{File: e.file}, pack: order.Pack, hook: "console", evaluation: e}
	h.call(typed, hookKey{}, nil, func(this goja.Value, _ ...goja.Value) (goja.Value, error) {
		wrapper, err := h.rt.RunProgram(program)
		if err != nil {
			return nil, err
		}
		enter, _ := goja.AssertFunction(wrapper)
		inner, err := enter(this, h.rt.NewDynamicObject(e))
		if err != nil {
			return nil, err
		}
		run, _ := goja.AssertFunction(inner)
		return run(this, finish, h.rt.ToValue(order.Code))
	})
	h.settle()
}

// compileREPL takes an expression, or statements whose last gives the value. Only eval knows that value, and eval
// knows no await, so statements that have one need a return.
func compileREPL(file, code string) (*goja.Program, error) {
	compile := func(source string) (*goja.Program, error) {
		tree, err := goja.Parse(file, source, modules.NoFiles)
		if err != nil {
			return nil, err
		}
		return goja.CompileAST(tree, false)
	}
	if program, err := compile(fmt.Sprintf(replWrapper, "return ("+strings.TrimRight(code, "; \t\r\n")+"\n)")); err == nil {
		return program, nil
	}
	_, asScript := compile(code)
	if asScript == nil {
		return compile(fmt.Sprintf(replWrapper, "return eval($code)"))
	}
	if program, err := compile(fmt.Sprintf(replWrapper, code)); err == nil {
		return program, nil
	}
	return nil, asScript
}

func (e *evaluation) end(value, failure string) {
	e.ended = true
	e.reply(seam.Evaluation{Printed: e.printed, Value: value, Error: failure})
}

func (e *evaluation) isAwaited() bool { return e != nil && !e.ended }

func (e *evaluation) require(call goja.FunctionCall) goja.Value {
	exports, err := e.host.active.linker.Exports(modules.PackOf(e.file), call.Argument(0).String())
	if err != nil {
		panic(e.host.rt.NewTypeError("%s", err))
	}
	return exports
}

// Has claims every name but JavaScript's own, so that an assignment makes a variable of the console and not a global.
func (e *evaluation) Has(name string) bool {
	return e.host.rt.GlobalObject().Get(name) == nil
}

func (e *evaluation) Get(name string) goja.Value {
	for _, names := range []map[string]goja.Value{e.given, e.host.active.variables} {
		if value := names[name]; value != nil {
			return value
		}
	}
	for _, specifier := range []string{"realmsmith", "realmsmith/protocol"} {
		if exports, err := e.host.active.linker.Exports(modules.PackOf(e.file), specifier); err == nil && slices.Contains(exports.Keys(), name) {
			return exports.Get(name)
		}
	}
	thrown, err := e.host.rt.New(e.host.rt.Get("ReferenceError"), e.host.rt.ToValue(name+" is not defined"))
	must(err)
	panic(thrown)
}

func (e *evaluation) Set(name string, value goja.Value) bool {
	if e.given[name] == nil {
		e.host.active.variables[name] = value
	}
	return e.given[name] == nil
}

func (e *evaluation) Delete(name string) bool {
	delete(e.host.active.variables, name)
	return true
}

func (e *evaluation) Keys() []string { return slices.Collect(maps.Keys(e.host.active.variables)) }
