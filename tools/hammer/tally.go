package hammer

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"
)

const (
	longestLatency = 10 * time.Minute
	maxErrorKinds  = 20
)

// tally adds up what the bots see. Times are counted from when it was made.
type tally struct {
	epoch time.Time
	// from and until bound the measurement. What was due in between counts, whenever it is done.
	from, until atomic.Int64
	// expected is how many deliveries there should be, where that is known.
	expected atomic.Int64

	mu sync.Mutex
	// recent has all that was done since the last look, and measured what counts. Both are in microseconds.
	recent, measured *hdrhistogram.Histogram
	events, errors   map[string]int
}

// sample is one thing that was due at some time, and how much later it was done.
type sample struct{ due, latency time.Duration }

func newTally() *tally {
	histogram := func() *hdrhistogram.Histogram { return hdrhistogram.New(1, longestLatency.Microseconds(), 3) }
	return &tally{epoch: time.Now(), recent: histogram(), measured: histogram(), events: map[string]int{}, errors: map[string]int{}}
}

func (t *tally) now() time.Duration { return time.Since(t.epoch) }

func (t *tally) begin(warmUp, length time.Duration) {
	from := t.now() + warmUp
	t.from.Store(int64(from))
	t.until.Store(int64(from + length))
}

func (t *tally) counts(due time.Duration) bool {
	return int64(due) >= t.from.Load() && int64(due) < t.until.Load()
}

func (t *tally) record(samples ...sample) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range samples {
		// Within these bounds recording cannot fail.
		microseconds := min(max(s.latency, 0), longestLatency).Microseconds()
		_ = t.recent.RecordValue(microseconds)
		if t.counts(s.due) {
			_ = t.measured.RecordValue(microseconds)
		}
	}
}

// timed records how long an action took, if it worked.
func (t *tally) timed(action func() error) error {
	start := t.now()
	err := action()
	if err == nil {
		t.record(sample{start, t.now() - start})
	}
	return err
}

func (t *tally) note(event string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts(t.now()) {
		t.events[event]++
	}
}

func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	kind := err.Error()
	if t.errors[kind] == 0 && len(t.errors) >= maxErrorKinds {
		kind = "others"
	}
	t.errors[kind]++
}

// look returns how much was done since the last look, and how promptly.
func (t *tally) look() (int64, latencies) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.recent.Reset()
	return t.recent.TotalCount(), latenciesOf(t.recent)
}

func (t *tally) sumUp(into *report) {
	t.mu.Lock()
	defer t.mu.Unlock()
	into.Seconds = time.Duration(t.until.Load() - t.from.Load()).Seconds()
	into.Done, into.Expected, into.Latency = t.measured.TotalCount(), t.expected.Load(), latenciesOf(t.measured)
	into.PerSecond = float64(into.Done) / into.Seconds
	into.Events, into.Errors = maps.Clone(t.events), maps.Clone(t.errors)
}

func latenciesOf(h *hdrhistogram.Histogram) latencies {
	at := func(percentile float64) float64 { return float64(h.ValueAtPercentile(percentile)) / 1000 }
	return latencies{P50: at(50), P90: at(90), P99: at(99), Max: at(100)}
}
