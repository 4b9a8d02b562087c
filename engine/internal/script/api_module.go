package script

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
)

// moduleMembers are the exports of "realmsmith/host". Its getters are read once, as a load begins.
func moduleMembers(r *registry) []member {
	return append(append(declarations(), registerMembers()...),
		getter("events: "+eventsType(), "What the engine tells the rules.", func(o *handle) *goja.Object { return o.host.eventsObject(r) }),
		getter("content: "+contentType, "The content, read-only: `content.spell(133)`, `content.creature(\"ogres:chief\")`. What is not there is null.",
			func(o *handle) *goja.Object { return o.host.contentObject() }),
		getter("settings: { readonly realmName: string; readonly greeting: string; readonly experienceRate: number; readonly dropRate: number; readonly moneyRate: number }", "What the operator has configured.",
			func(o *handle) *goja.Object {
				h := o.host
				return h.object("realmName", h.RealmName, "greeting", h.Greeting,
					"experienceRate", h.Rates.Experience, "dropRate", h.Rates.Drops, "moneyRate", h.Rates.Money)
			}),
		method("now(): number", "The game's clock, in epoch milliseconds. It stands still within a tick, and `Date` follows it.",
			func(_ *handle, a arguments) goja.Value { return a.rt.ToValue(a.Now()) }),
		method("forgetWorld(map: number, instance: number): Promise<void>", "Deletes the saved state of a world that is not loaded.",
			func(_ *handle, a arguments) goja.Value {
				return a.commit(saved.Write{Collection: saved.Worlds, Key: saved.WorldKey(a.at(0).uint32(), a.at(1).uint32())})
			}),
		method("transact(writes: Write[], destroy?: string[]): Promise<LedgerFailure | null>",
			"Makes the writes and ends those escrows of your pack, with all that is in them, in one transaction.", transact),
		method("newSerial(): number", "A number for a new record, of 32 bits, that no saved record was given. On a realm of several processes they do not come in order.",
			func(_ *handle, a arguments) goja.Value {
				a.playing()
				serial := a.Store.NewSerial()
				if serial == 0 {
					panic(a.typeError("the database has not been able to reserve more numbers"))
				}
				return a.rt.ToValue(serial)
			}),
		method("findCharacter(name: string): Promise<{ guid: Guid; account: number; name: string; race: number; class: number; level: number; zone: number } | null>",
			"Looks up a character, online or not, by its name in any letter case.", findCharacter),
		action("reload(): void", "Reloads the packs, as saving a file does.", func(_ *handle, a arguments) {
			a.playing()
			a.Reload()
		}),
	)
}

func findCharacter(_ *handle, a arguments) goja.Value {
	name := a.at(0).text()
	promise, done := stored(a.Host, func(who *saved.Identity) goja.Value {
		if who == nil {
			return goja.Null()
		}
		return a.object("guid", readGUID(a.Host, who.ID, 0), "account", who.Account, "name", who.Name, "race", who.Race, "class", who.Class,
			"level", who.Level, "zone", who.Zone)
	})
	a.Store.FindCharacter(name, done)
	return promise
}

// namespace makes a plain object of members that need no handle.
func (h *Host) namespace(members []member) *goja.Object {
	object := h.rt.NewObject()
	for _, m := range members {
		if m.call != nil {
			must(object.Set(m.name(), h.bindFunction(m)))
		} else {
			must(object.Set(m.name(), m.get(&handle{host: h})))
		}
	}
	return object
}

func (h *Host) eventsObject(r *registry) *goja.Object {
	object := h.rt.NewObject()
	for id, event := range eventTable {
		r.events[id] = &hook{name: event.name}
		must(object.Set(event.name, h.newHandle(hookClass, r.events[id], 0).object))
	}
	return object
}

func eventsType() string {
	var text strings.Builder
	for _, event := range eventTable {
		fmt.Fprintf(&text, "\n  /** %s */\n  readonly %s: Hook<{ %s }>;", event.doc, event.name, event.fields)
	}
	return "{" + text.String() + "\n}"
}
