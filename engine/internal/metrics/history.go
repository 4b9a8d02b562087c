package metrics

import (
	"context"
	"slices"
	"sync"
	"time"
)

// The history has a sample every samplePeriod for an hour.
const (
	samplePeriod = 2 * time.Second
	keptSamples  = 1800
)

// Sample is one period of a server's life.
type Sample struct {
	// Time is the period's end, in Unix milliseconds.
	Time int64 `json:"time"`
	// MeanTickMs is that of the loop whose ticks were longest on average.
	MeanTickMs    float64 `json:"meanTickMs"`
	LongestTickMs float64 `json:"longestTickMs"`
	Players       int     `json:"players"`
	// BytesIn and BytesOut are per second.
	BytesIn  float64 `json:"bytesIn"`
	BytesOut float64 `json:"bytesOut"`
}

// history keeps what the console plots, since a realm need not have a Prometheus.
type history struct {
	mu      sync.Mutex
	loops   []*tally
	samples []Sample
}

// tally is what one loop has reported in the present period.
type tally struct {
	ticks, seconds, longest float64
	players                 int
}

func (h *history) locked(change func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change()
}

// KeepHistory takes samples until ctx ends.
func (m *Metrics) KeepHistory(ctx context.Context) {
	ticker := time.NewTicker(samplePeriod)
	defer ticker.Stop()
	for last, lastIn, lastOut := time.Now(), int64(0), int64(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now, in, out := time.Now(), m.Traffic.BytesIn.Load(), m.Traffic.BytesOut.Load()
		seconds := now.Sub(last).Seconds()
		m.history.add(Sample{Time: now.UnixMilli(), BytesIn: float64(in-lastIn) / seconds, BytesOut: float64(out-lastOut) / seconds})
		last, lastIn, lastOut = now, in, out
	}
}

func (h *history) add(sample Sample) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, loop := range h.loops {
		sample.MeanTickMs = max(sample.MeanTickMs, 1000*loop.seconds/max(loop.ticks, 1))
		sample.LongestTickMs = max(sample.LongestTickMs, 1000*loop.longest)
		sample.Players += loop.players
		*loop = tally{players: loop.players}
	}
	h.samples = append(h.samples[max(0, len(h.samples)+1-keptSamples):], sample)
}

// History returns the samples that are later than a time in Unix milliseconds, oldest first.
func (m *Metrics) History(after int64) (samples []Sample) {
	m.history.locked(func() { samples = slices.Clone(m.history.samples) })
	return slices.DeleteFunc(samples, func(sample Sample) bool { return sample.Time <= after })
}

// Players is how many characters were in the worlds at their last ticks.
func (m *Metrics) Players() (players int) {
	m.history.locked(func() {
		for _, loop := range m.history.loops {
			players += loop.players
		}
	})
	return players
}

// Ticked records how long the loop was busy with a tick.
func (l Loop) Ticked(took time.Duration) {
	l.ticks.Observe(took.Seconds())
	l.history.locked(func() {
		l.tally.ticks, l.tally.seconds, l.tally.longest = l.tally.ticks+1, l.tally.seconds+took.Seconds(), max(l.tally.longest, took.Seconds())
	})
}

// SetPlayers records how many characters a worker has.
func (l Loop) SetPlayers(players int) {
	l.players.Set(float64(players))
	l.history.locked(func() { l.tally.players = players })
}
