package script

import (
	"github.com/dop251/goja"
)

func ownerAPI() class {
	return class{
		name: "Owner", kind: "owner", parent: noClass,
		doc: "Has state and timers. Both are private to the pack whose file uses them, survive a reload, and end with the owner.",
		types: `
/** Milliseconds, or a range to draw from each time. */
export type Delay = number | readonly [number, number];`,
		members: []member{
			existsProperty(),
			getter("state: Record<string, any>",
				"Your pack's data: plain objects, arrays, primitives and handles. It is saved for players, worlds and the realm.",
				func(o *handle) goja.Value { return o.packState(o.host.callerPack()) }),
			action("after(name: string, delay: Delay, data?: unknown): void",
				"Sets or replaces a timer that runs once. `name#anything` is a timer of its own with the handler of `name`. A player's timers are saved, and pause while it is offline.",
				func(o *handle, a arguments) { o.schedule(a, false) }),
			action("every(name: string, delay: Delay, data?: unknown): void", "Sets or replaces a timer that repeats.",
				func(o *handle, a arguments) { o.schedule(a, true) }),
			action("stopTimer(name: string): void", "Stops a timer, if it is set.", func(o *handle, a arguments) {
				if t := o.namedTimer(a.at(0)); t != nil {
					o.stopTimer(t)
				}
			}),
			action("stopTimers(since?: number): void",
				"Stops the timers of all other packs: those set at or after a time of `now()`, or all. The rules use it to end a fight's timers with the fight.",
				stopOthersTimers),
			method("timeLeft(name: string): number | null", "Milliseconds until a timer runs, or null if it is not set.",
				func(o *handle, a arguments) goja.Value {
					if t := o.namedTimer(a.at(0)); t != nil {
						return a.rt.ToValue(max(0, t.due-a.Now()))
					}
					return goja.Null()
				}),
			method("wait(delay: Delay): Promise<void>",
				"Pauses a sequence. It goes on with the code that it began with, or ends silently if the owner goes first.", wait),
			action("stopWaiting(): void", "Ends every sequence that waits on this owner.", func(o *handle, _ arguments) {
				o.stopTimersIf(func(t *timer) bool { return t.sleeper != nil })
			}),
		},
	}
}

func existsProperty() member {
	return outliving(getter("exists: boolean", "False once it is gone. From then on, using it throws.",
		func(o *handle) bool { return !o.gone }))
}

func guidProperty() member {
	return outliving(getter("guid: Guid", "What messages call it by.", func(o *handle) string { return formatGUID(o.guid) }))
}

func (o *handle) namedTimer(name argument) *timer {
	if len(o.timers) == 0 {
		return nil
	}
	return o.timers[timerKey{timerName: timerName{o.host.callerPack(), name.text()}}]
}

func (o *handle) schedule(a arguments, repeats bool) {
	a.playing()
	name, period := timerName{a.callerPack(), a.at(0).text()}, a.at(1).delay()
	if o.timerHandler(name) == nil {
		panic(a.typeError("pack %s declares no timer %q for %s", name.pack, name.name, o))
	}
	o.setTimer(&timer{timerKey: timerKey{timerName: name}, repeats: repeats, period: period, data: a.at(2).plain()}, a.draw(period))
}

func stopOthersTimers(o *handle, a arguments) {
	var since int64
	if a.at(0).given() {
		since = int64(a.at(0).number())
	}
	own := a.callerPack()
	o.stopTimersIf(func(t *timer) bool { return t.sleeper == nil && t.pack != own && t.setAt >= since })
}

func wait(o *handle, a arguments) goja.Value {
	after := a.draw(a.at(0).delay())
	s, promise := a.newSleeper()
	o.setTimer(&timer{timerKey: timerKey{wait: a.timers.serial + 1}, sleeper: s}, after)
	return promise
}
