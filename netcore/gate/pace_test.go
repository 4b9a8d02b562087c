package gate

import (
	"testing"
	"time"
)

func TestRequestsWaitTheirTurnByAddress(t *testing.T) {
	pace, start := &Pace{PerSecond: 2}, time.Unix(1000, 0)
	expect := func(after time.Duration, from string, times int, want time.Duration, wantGranted bool) {
		t.Helper()
		for range times {
			if wait, granted := pace.Turn(start.Add(after), from); wait != want || granted != wantGranted {
				t.Fatalf("%s after %v: waits %v, granted %v", from, after, wait, granted)
			}
		}
	}
	expect(0, "192.0.2.1:1", 10, 0, true)
	expect(0, "192.0.2.1:2", 1, time.Second/2, true)
	expect(0, "192.0.2.1:3", 1, time.Second, true)
	expect(0, "192.0.2.1:4", 100, 0, false)
	expect(0, "192.0.2.2:1", 10, 0, true)
	expect(0, "127.0.0.1:1", 100, 0, true)
	expect(2*time.Second, "192.0.2.1:1", 2, 0, true)
	expect(time.Hour, "192.0.2.3:1", 1, 0, true)
	if len(pace.callers) != 1 {
		t.Errorf("%d callers are remembered", len(pace.callers))
	}
}
