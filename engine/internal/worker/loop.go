// Package worker runs the game's goroutines: the workers, each with some worlds, and the realm. Each has
// a mailbox and a script host, and never waits for a socket or the disk.
package worker

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/seam"
)

const never = math.MaxInt64

// Options are the same for a worker and the realm.
type Options struct {
	Name    string
	Metrics *metrics.Metrics
	// Script configures the host. Its Now and Later are filled in.
	Script  script.Config
	Mailbox *seam.Mailbox
	// Clock returns epoch milliseconds.
	Clock func() int64
	Tick  time.Duration
}

// duty is what a worker and the realm do differently.
type duty interface {
	receive(seam.Letter)
	tick()
	// ticked is told how long a running loop was busy with a tick, or late for it.
	ticked(took time.Duration)
	// nextTick is the time by which it wants a tick of its own accord.
	nextTick() int64
	reloaded(catalog *content.Catalog, changes []content.Change)
	// finish works towards stopping, and reports whether everything has been handed to the store.
	finish() bool
}

// Loop is one such goroutine. Either Run drives it, or a test calls Tick by hand.
type Loop struct {
	Host *script.Host

	options Options
	duty    duty
	// now stands still while a tick or a batch of messages is handled.
	now int64
	// received is set when messages have been handled whose effects no tick has sent yet.
	received bool

	meter metrics.Loop
	// busy is the time spent since the last tick ended.
	busy time.Duration
	// turns is odd while it works and even while it waits.
	turns atomic.Uint64
}

// Turn tells any goroutine what the loop is busy with: a number that is the same for as long as one piece of work
// lasts, or 0 while it waits.
func (l *Loop) Turn() (name string, turn uint64) {
	turns := l.turns.Load()
	return l.options.Name, turns * (turns % 2)
}

func newLoop(options Options, duty duty) (*Loop, error) {
	l := &Loop{options: options, duty: duty, now: options.Clock(), meter: options.Metrics.Loop(options.Name)}
	config := options.Script
	config.Now = func() int64 { return l.now }
	config.Later = func(action func()) { options.Mailbox.Post(action) }
	var err error
	l.Host, err = script.NewHost(config)
	return l, err
}

// Post has the loop call a function between two events. Any goroutine may call it.
func (l *Loop) Post(action func()) { l.options.Mailbox.Post(action) }

// Swap makes loaded code and its content the loop's own.
func (l *Loop) Swap(loading *script.Loading, catalog *content.Catalog, changes []content.Change) {
	loading.Swap()
	l.duty.reloaded(catalog, changes)
	l.received = true
}

// Tick handles what has arrived and what is due, and sends the results.
func (l *Loop) Tick() {
	l.drain()
	l.Host.RunTimers()
	l.duty.tick()
	l.received = false
}

func (l *Loop) drain() {
	l.now = l.options.Clock()
	letters := l.options.Mailbox.Drain()
	l.meter.Mailbox.Set(float64(len(letters)))
	for _, letter := range letters {
		l.received = true
		if action, ok := letter.Message.(func()); ok {
			action()
		} else {
			l.duty.receive(letter)
		}
	}
}

// Run ticks while there is anything to do and sleeps otherwise, until ctx ends. It returns once all
// that it holds has been handed to the store.
func (l *Loop) Run(ctx context.Context) {
	period := l.options.Tick.Milliseconds()
	timer := time.NewTimer(0)
	defer timer.Stop()
	var earliest int64
	for {
		select {
		case <-ctx.Done():
			for !l.duty.finish() {
				<-l.options.Mailbox.Woken()
				l.drain()
			}
			return
		case <-l.options.Mailbox.Woken():
			start := time.Now()
			l.turns.Add(1)
			l.drain()
			l.busy += time.Since(start)
		case due := <-timer.C:
			l.turns.Add(1)
			l.measuredTick(due)
			// A tick that was a little late does not shift the next; after a pause the beat starts anew.
			if earliest += period; earliest <= l.now {
				earliest = l.now + period
			}
		}
		l.turns.Add(1)
		if due := l.nextTick(); due == never {
			timer.Stop()
		} else {
			timer.Reset(time.Duration(max(due, earliest)-l.options.Clock()) * time.Millisecond)
		}
	}
}

func (l *Loop) measuredTick(due time.Time) {
	start := time.Now()
	l.Tick()
	end := time.Now()
	l.meter.Ticked(l.busy + end.Sub(start))
	l.duty.ticked(max(l.busy+end.Sub(start), end.Sub(due)))
	l.meter.ScriptSeconds.Add(l.Host.TakeTime().Seconds())
	l.busy = 0
}

func (l *Loop) nextTick() int64 {
	if l.received {
		return l.now
	}
	if due, ok := l.Host.NextTimer(); ok {
		return min(due, l.duty.nextTick())
	}
	return l.duty.nextTick()
}
