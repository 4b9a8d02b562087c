package script

import (
	"container/heap"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/world"
)

// timerName finds a timer's handlers. A timer's own name may go on after a "#".
type timerName struct{ pack, name string }

type timerHandler struct {
	selector
	*handler
}

// timerKey tells the timers of one owner apart. A wait has no name, only its serial.
type timerKey struct {
	timerName
	wait uint64
}

// delay is a range of milliseconds to draw from.
type delay struct{ low, high int64 }

type timer struct {
	timerKey
	owner      *handle
	due, setAt int64
	// serial keeps timers that are due together in the order that they were set.
	serial uint64
	index  int

	repeats bool
	period  delay
	data    goja.Value
	doze    doze
	// sleeper is set on a wait.
	sleeper *sleeper
}

// maxDelay is a year.
const maxDelay = 365 * 24 * 3600 * 1000

func (a argument) delay() delay {
	if !a.isList() {
		milliseconds := int64(max(0, min(a.number(), maxDelay)))
		return delay{milliseconds, milliseconds}
	}
	ends := a.list()
	if len(ends) != 2 || ends[0].number() > ends[1].number() {
		panic(a.expected("milliseconds or [least, most]"))
	}
	return delay{int64(ends[0].between(0, maxDelay)), int64(ends[1].between(0, maxDelay))}
}

func (h *Host) draw(d delay) int64 {
	if d.high == d.low {
		return d.low
	}
	return d.low + h.Random.Int64N(d.high-d.low+1)
}

// setTimer starts a timer, in place of any with the same key.
func (o *handle) setTimer(t *timer, after int64) {
	h := o.host
	if old := o.timers[t.timerKey]; old != nil {
		o.stopTimer(old)
	}
	limit := maxEntityTimers
	if !o.class.is(entityClass) {
		limit = maxWorldTimers
	}
	if len(o.timers) >= limit {
		panic(h.typeError("%s already has %d timers and waits", o, limit))
	}
	if o.timers == nil {
		o.timers = map[timerKey]*timer{}
	}
	h.timers.serial++
	// Never in the present tick: a timer that sets itself could otherwise keep it from ending.
	t.owner, t.setAt, t.due, t.serial = o, h.Now(), h.Now()+max(after, 1), h.timers.serial
	o.timers[t.timerKey], o.unsaved = t, o.unsaved || o.savesTimers()
	heap.Push(&h.timers, t)
}

func (o *handle) stopTimer(t *timer) {
	heap.Remove(&o.host.timers, t.index)
	delete(o.timers, t.timerKey)
	o.unsaved = o.unsaved || o.savesTimers()
}

func (o *handle) stopTimersIf(matches func(*timer) bool) {
	for _, t := range o.timers {
		if matches(t) {
			o.stopTimer(t)
		}
	}
}

// timerHandler looks in the present code, which is how a timer finds the new handler after a reload.
func (o *handle) timerHandler(name timerName) *handler {
	name.name, _, _ = strings.Cut(name.name, "#")
	candidates := o.host.active.timers[name]
	var room [maxSelectors]selector
	for _, picks := range o.selectors(room[:0]) {
		if index := slices.IndexFunc(candidates, func(c timerHandler) bool { return c.selector == picks }); index >= 0 {
			return candidates[index].handler
		}
	}
	return nil
}

// RunTimers starts a tick and fires what is due.
func (h *Host) RunTimers() {
	h.quotas.topics, h.quotas.logLines = 0, 0
	start := time.Since(h.epoch)
	for range maxTimersPerTick {
		if due, ok := h.NextTimer(); !ok || due > h.Now() {
			return
		}
		next := h.timers.heap[0].timer
		site := next.owner.site()
		h.fire(next)
		if site != nil {
			end := time.Since(h.epoch)
			site.Spent[world.PhaseTimers] += end - start
			start = end
		}
	}
}

// site is the world that an owner is, or is in. It is nil on the realm.
func (o *handle) site() *world.World {
	switch {
	case o.class.id == worldClass:
		return o.world()
	case o.class.is(entityClass):
		return o.entity().World
	}
	return nil
}

// NextTimer returns when the next timer is due, and false if there is none.
func (h *Host) NextTimer() (int64, bool) {
	if len(h.timers.heap) == 0 {
		return 0, false
	}
	return h.timers.heap[0].due, true
}

func (h *Host) fire(t *timer) {
	o := t.owner
	if t.repeats {
		t.due = max(t.due+h.draw(t.period), h.Now()+1)
		h.timers.heap[t.index].due = t.due
		heap.Fix(&h.timers, t.index)
		if t.doze.skips(o) {
			return
		}
	} else {
		o.stopTimer(t)
	}
	if t.sleeper != nil {
		o.touchStates()
		h.resume(t.sleeper, nil)
	} else if found := o.timerHandler(t.timerName); found != nil {
		h.emitTo([]*handler{found}, o.key(), "self", o.object, "data", t.data)
	}
}

// timerQueue is a heap of every timer of a host, soonest first.
type timerQueue struct {
	heap   []queued
	serial uint64
}

// queued repeats what a timer is sorted by, so that sorting reads no timers.
type queued struct {
	due    int64
	serial uint64
	*timer
}

func (q *timerQueue) Len() int { return len(q.heap) }

func (q *timerQueue) Less(i, j int) bool {
	a, b := &q.heap[i], &q.heap[j]
	return a.due < b.due || a.due == b.due && a.serial < b.serial
}

func (q *timerQueue) Swap(i, j int) {
	q.heap[i], q.heap[j] = q.heap[j], q.heap[i]
	q.heap[i].index, q.heap[j].index = i, j
}

func (q *timerQueue) Push(added any) {
	t := added.(*timer)
	t.index, q.heap = len(q.heap), append(q.heap, queued{t.due, t.serial, t})
}

func (q *timerQueue) Pop() any {
	last := len(q.heap) - 1
	t := q.heap[last].timer
	q.heap[last], q.heap = queued{}, q.heap[:last]
	return t
}
