package script

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/dop251/goja"
)

// hookKey narrows a handler to one thing: a creature's entry, a command's name. The zero key is none.
type hookKey struct {
	number int64
	text   string
	set    bool
}

func numberKey[N uint32 | uint64 | int64](number N) hookKey {
	return hookKey{number: int64(number), set: true}
}

func (k hookKey) String() string {
	if k.text != "" || !k.set {
		return k.text
	}
	return strconv.FormatInt(k.number, 10)
}

// hook is an extension point. Each list is in running order, and each keyed one includes the general.
type hook struct {
	name     string
	general  []*handler
	byNumber map[int64][]*handler
	byText   map[string][]*handler
	keys     []hookKey
}

// runningOrder puts later packs first, and keeps the order of declaration within a pack.
func runningOrder(a, b *handler) int {
	return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.order, b.order))
}

func inserted(list []*handler, added *handler) []*handler {
	index, _ := slices.BinarySearchFunc(list, added, runningOrder)
	return slices.Insert(slices.Clip(list), index, added)
}

func (k *hook) add(key hookKey, added *handler) {
	if !key.set {
		k.general = inserted(k.general, added)
		for _, known := range k.keys {
			k.put(known, inserted(k.keyed(known), added))
		}
		return
	}
	list := k.keyed(key)
	if list == nil {
		list, k.keys = k.general, append(k.keys, key)
	}
	k.put(key, inserted(list, added))
}

func (k *hook) put(key hookKey, list []*handler) {
	if k.byNumber == nil {
		k.byNumber, k.byText = map[int64][]*handler{}, map[string][]*handler{}
	}
	if key.text != "" {
		k.byText[key.text] = list
	} else {
		k.byNumber[key.number] = list
	}
}

// keyed is nil unless a handler has this very key.
func (k *hook) keyed(key hookKey) []*handler {
	switch {
	case !key.set || len(k.keys) == 0:
		return nil
	case key.text != "":
		return k.byText[key.text]
	}
	return k.byNumber[key.number]
}

func (k *hook) handlers(keys ...hookKey) []*handler {
	found := k.general
	for _, key := range keys {
		if list := k.keyed(key); list != nil && len(found) == len(k.general) {
			found = list
		} else if list != nil {
			found = slices.Concat(found, list)
			slices.SortFunc(found, runningOrder)
			found = slices.Compact(found)
		}
	}
	return found
}

// chain is one run of a hook.
type chain struct {
	waiting []*handler
	key     hookKey
	// event is the one argument of every call.
	event [1]goja.Value
	// base is what happens when no handler cancels. It belongs to the caller, and is not guarded apart.
	base      goja.Callable
	cancelled bool
}

// dispatch runs handlers and then base, and reports whether none of them cancelled.
func (h *Host) dispatch(handlers []*handler, key hookKey, event *goja.Object, base goja.Callable) bool {
	if len(handlers) > 0 && event.Prototype() != h.controls && event.SetPrototype(h.controls) != nil {
		panic(h.typeError("an event must be an object that is not frozen"))
	}
	var run *chain
	if last := len(h.spareChains) - 1; last >= 0 {
		run, h.spareChains = h.spareChains[last], h.spareChains[:last]
	} else {
		run = new(chain)
	}
	*run = chain{waiting: handlers, key: key, event: [1]goja.Value{event}, base: base}
	h.proceed(run)
	run.waiting, run.event[0], h.spareChains = nil, nil, append(h.spareChains, run)
	return !run.cancelled
}

// proceed runs what is left of a chain. A handler's next() comes back here.
func (h *Host) proceed(c *chain) {
	for len(c.waiting) > 0 && !c.cancelled {
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		h.call(next, c.key, c, next.run, c.event[:]...)
	}
	if base := c.base; base != nil && !c.cancelled {
		c.base = nil
		_, err := base(goja.Undefined(), c.event[:]...)
		must(err)
	}
}

// newControls makes the prototype of every event. Its members act on the handler that is running, not on
// this, so that they can be destructured.
func (h *Host) newControls() *goja.Object {
	running := func(name string) *chain {
		h.member = name
		if n := len(h.frames); n > 0 && h.frames[n-1].chain != nil {
			return h.frames[n-1].chain
		}
		panic(h.typeError("must be called by a handler before its first await"))
	}
	controls := h.rt.NewObject()
	define := func(name string, action func()) {
		function := h.rt.ToValue(func(goja.FunctionCall) goja.Value { action(); return nil })
		must(controls.DefineDataProperty(name, function, goja.FLAG_TRUE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	}
	define("cancel", func() { running("cancel").cancelled = true })
	define("next", func() {
		h.proceed(running("next"))
		// What the handlers below did stands, whatever becomes of this one.
		h.frames[len(h.frames)-1].journalMark = len(h.journal)
	})
	must(controls.DefineAccessorProperty("state", h.rt.ToValue(h.eventState), nil, goja.FLAG_FALSE, goja.FLAG_FALSE))
	return controls
}

func (h *Host) eventState(call goja.FunctionCall) goja.Value {
	h.member = "state"
	event, isObject := call.This.(*goja.Object)
	if !isObject || len(h.frames) == 0 {
		return nil
	}
	for _, name := range [...]string{"self", "player", "world", "realm"} {
		if subject := asHandle(event.Get(name)); subject != nil && subject.class.isOwner {
			return subject.live().packState(h.running().handler.pack)
		}
	}
	return nil
}
