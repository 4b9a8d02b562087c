package script

import (
	"regexp"
	"slices"

	"github.com/dop251/goja"
)

func hookAPI() class {
	of := func(o *handle) *hook { return o.value.(*hook) }
	return class{
		name: "Hook<E>", kind: "hook", parent: noClass, isDeclaration: true,
		doc: "An extension point. Later packs' handlers run first. Each is guarded and timed alone, and belongs to the pack whose module was loading when it was added.",
		types: `
/** Every event that a handler gets has these as well. */
export interface Controls<S = Record<string, any>> {
  /** Runs the handlers below this one now. Otherwise they run after it returns. */
  next(): void;
  /** The handlers below, and what would have happened, do not run. */
  cancel(): void;
  /** Your pack's state on the event's self, or else its player, world or realm. */
  readonly state: S;
}
export type Handler<E> = (event: E & Controls) => unknown;
export type Key = number | string;
/** A line of a pack, and what it is for. */
export interface Source { role: string; file: string; line: number }`,
		members: []member{
			action("add(handler: Handler<E>): void\nadd(key: Key, handler: Handler<E>, label?: string): void",
				"Adds a handler, for one key or for all. The log and the profile show the `label` in place of the key.",
				func(o *handle, a arguments) {
					key, function := hookKey{}, a.at(0)
					if len(a.values) > 1 {
						key, function = a.at(0).key(), a.at(1)
					}
					label := key.String()
					if a.at(2).given() {
						label = a.at(2).text()
					}
					a.addHandler(of(o), key, label, function)
				}),
			method("run(event: E, key?: Key | readonly Key[], base?: (event: E) => void): boolean",
				"Runs the handlers of the keys and those with none, and then `base`. They may change the event. False means that one cancelled.",
				func(o *handle, a arguments) goja.Value { return a.rt.ToValue(runHook(of(o), a)) }),
			method(`only(key: Key | readonly Key[]): Pick<Hook<E>, "run"> | null`,
				"The handlers that `run` would call for these keys, to keep and run many times, or null if there are none. Not while modules load.", narrowHook),
			method("has(key: Key): boolean", "Whether a handler that is not empty has this very key.",
				func(o *handle, a arguments) goja.Value { return a.rt.ToValue(of(o).keyed(a.at(0).key()) != nil) }),
			method("sources(key?: Key): Source[]", "Where the handlers with this very key were added, or with none those for all.",
				func(o *handle, a arguments) goja.Value {
					handlers := of(o).general
					if a.at(0).given() {
						handlers = slices.DeleteFunc(slices.Clone(of(o).keyed(a.at(0).key())), func(each *handler) bool { return slices.Contains(of(o).general, each) })
					}
					return array(a.Host, handlers, func(each *handler) *goja.Object {
						return a.object("role", of(o).name, "file", each.File, "line", each.Line)
					})
				}),
			method("keys(): Key[]", "The keys that have handlers.", func(o *handle, a arguments) goja.Value {
				return array(a.Host, of(o).keys, func(key hookKey) any {
					if key.text != "" {
						return key.text
					}
					return key.number
				})
			}),
		},
	}
}

func (a argument) key() hookKey {
	if goja.IsString(a.value) {
		return hookKey{text: a.text(), set: true}
	}
	if !goja.IsNumber(a.value) {
		panic(a.expected("a number or a string"))
	}
	return numberKey(a.value.ToInteger())
}

// keys appends one key, a list of them, or none.
func (a argument) keys(into []hookKey) []hookKey {
	if a.isList() {
		for _, key := range a.list() {
			into = append(into, key.key())
		}
	} else if a.given() {
		into = append(into, a.key())
	}
	return into
}

func narrowHook(o *handle, a arguments) goja.Value {
	a.playing()
	var room [4]hookKey
	whole := o.value.(*hook)
	handlers := whole.handlers(a.at(0).keys(room[:0])...)
	if len(handlers) == 0 {
		return goja.Null()
	}
	return a.newHandle(hookClass, &hook{name: whole.name, general: handlers}, 0).object
}

func (h *Host) addHandler(to *hook, key hookKey, label string, function argument) {
	name := to.name
	if label != "" {
		name += " " + label
	}
	// An empty handler is left out, so that has() means that something is done.
	if added := h.newHandler(name, function.value); !emptyBody.MatchString(function.value.String()) {
		to.add(key, added)
	}
}

var emptyBody = regexp.MustCompile(`^[^()]*\([^()]*\)\s*(?:=>\s*)?\{\s*\}$`)

func runHook(running *hook, a arguments) bool {
	if len(running.general)+len(running.keys) == 0 && !a.at(2).given() {
		return true
	}
	var room [4]hookKey
	keys := a.at(1).keys(room[:0])
	var base goja.Callable
	if given := a.at(2); given.given() {
		var ok bool
		if base, ok = goja.AssertFunction(given.value); !ok {
			panic(given.expected("a function"))
		}
	}
	handlers := running.handlers(keys...)
	if len(handlers) == 0 && base == nil {
		return true
	}
	return a.dispatch(handlers, append(keys, hookKey{})[0], a.at(0).object(), base)
}
