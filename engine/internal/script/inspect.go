package script

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

// Inspect describes an entity: what the engine keeps of it, and what the rules care to add.
func (h *Host) Inspect(e *world.Entity) seam.Inspection {
	o := h.entityHandle(e)
	found := seam.Inspection{Marker: e.Marker(), Fields: e.Fields(), Timers: o.listTimers()}
	at := modules.Location{File: "inspection"}
	fault := h.attempt(at, func() {
		for name, object := range o.peekStates() {
			if len(object.Keys()) > 0 {
				found.States = append(found.States, seam.NamedText{Name: name, Value: h.show(object)})
			}
		}
	})
	slices.SortFunc(found.States, func(a, b seam.NamedText) int { return cmp.Compare(a.Name, b.Name) })

	event := h.newEvent("self", o.object, "tables", h.rt.NewArray(), "sources", h.rt.NewArray())
	h.dispatch(h.active.events[inspected].handlers(o.key()), o.key(), event, nil)
	h.settle()
	fault = cmp.Or(fault, h.attempt(at, func() {
		for name, into := range map[string]any{"tables": &found.Tables, "sources": &found.Sources} {
			if err := json.Unmarshal(h.encode(argument{h, event.Get(name), name}), into); err != nil {
				panic(h.rt.NewTypeError("%s has the wrong shape: %s", name, err))
			}
		}
	}))
	if fault != nil {
		found.Tables = []seam.Table{{Title: "Not all of it can be shown", Columns: []string{"Error"}, Rows: [][]any{{fault.Message}}}}
	}
	return found
}

// peekStates opens no state, which would fix its defaults and run its migration. One that no script has used yet is
// shown as it was saved, or else as its defaults.
func (o *handle) peekStates() map[string]*goja.Object {
	h, states := o.host, map[string]*goja.Object{}
	for _, picks := range slices.Backward(o.selectors(nil)) {
		for key, specs := range h.active.behaviors {
			for i := 0; key.selector == picks && i < len(specs); i++ {
				states[key.pack] = cmp.Or(states[key.pack], h.rt.NewObject())
				for _, field := range specs[i].defaults {
					must(states[key.pack].Set(field.Key, field.Copy()))
				}
			}
		}
	}
	opened := map[string]*goja.Object{}
	for _, s := range o.states {
		if s != nil {
			opened[s.name] = s.object
		}
	}
	for _, stored := range o.stored {
		if opened[stored.name] == nil {
			states[stored.name] = h.decode(stored.Data, o).ToObject(h.rt)
		}
	}
	maps.Copy(states, opened)
	return states
}

func (o *handle) listTimers() (timers []seam.Timer) {
	for _, t := range o.timers {
		listed := seam.Timer{Pack: t.pack, Name: t.name, LeftMs: max(0, t.due-o.host.Now()), Repeats: t.repeats}
		runs := o.timerHandler(t.timerName)
		if t.sleeper != nil {
			runs = t.sleeper.handler
		}
		if runs != nil {
			listed.Pack, listed.File, listed.Line = runs.pack, runs.File, runs.Line
		}
		timers = append(timers, listed)
	}
	slices.SortFunc(timers, func(a, b seam.Timer) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.LeftMs, b.LeftMs)) })
	return timers
}
