package script

import (
	"cmp"
	"encoding/json"
	"slices"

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
		for _, s := range o.states {
			if s != nil && len(s.Keys()) > 0 {
				found.States = append(found.States, seam.NamedText{Name: s.name.String(), Value: h.show(s.object)})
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
