package gate

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	burstSeconds = 5
	longestWait  = time.Second
)

// Pace spaces the requests of each address. The zero value has no limit.
type Pace struct {
	// PerSecond is the lasting rate. Five seconds' worth may come at once.
	PerSecond int
	// LimitLoopback holds this machine to that as well.
	LimitLoopback bool

	mu      sync.Mutex
	callers map[netip.Prefix]*rate.Limiter
	swept   time.Time
}

// Turn returns how long a request has to wait. One that would wait for over a second is refused, and not counted.
func (p *Pace) Turn(now time.Time, remoteAddress string) (wait time.Duration, granted bool) {
	from, loopback := networkOf(remoteAddress)
	if p.PerSecond == 0 || loopback && !p.LimitLoopback {
		return 0, true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.callers == nil {
		p.callers = map[netip.Prefix]*rate.Limiter{}
	}
	if now.Sub(p.swept) > sweepInterval {
		maps.DeleteFunc(p.callers, func(_ netip.Prefix, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		p.swept = now
	}
	if p.callers[from] == nil {
		p.callers[from] = rate.NewLimiter(rate.Limit(p.PerSecond), burstSeconds*p.PerSecond)
	}
	turn := p.callers[from].ReserveN(now, 1)
	if wait = turn.DelayFrom(now); wait > longestWait {
		turn.CancelAt(now)
		return 0, false
	}
	return wait, true
}
