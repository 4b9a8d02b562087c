package gate

import (
	"crypto/sha256"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const sweepInterval = time.Minute

// Allowance is how many logins may fail at once, and how often after that. The zero value has no limit.
type Allowance struct {
	Burst int
	Every time.Duration
}

// Failures limits failed logins.
type Failures struct {
	PerAddress, PerAccount Allowance
	// SpareLoopback exempts this machine from PerAddress.
	SpareLoopback bool

	mu sync.Mutex
	// counts is by netip.Prefix, and by the hash of an account's name.
	counts map[any]*rate.Limiter
	swept  time.Time
}

// Attempt counts a login that is not right. If there have been too many it returns how long to wait, and then the
// caller must not be told whether this one was.
func (f *Failures) Attempt(now time.Time, remoteAddress, account string, right bool) (wait time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.counts == nil {
		f.counts = map[any]*rate.Limiter{}
	}
	if now.Sub(f.swept) > sweepInterval {
		maps.DeleteFunc(f.counts, func(_ any, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		f.swept = now
	}
	allowances := map[any]Allowance{sha256.Sum256([]byte(account)): f.PerAccount}
	if from, loopback := networkOf(remoteAddress); !loopback || !f.SpareLoopback {
		allowances[from] = f.PerAddress
	}
	for key, allowed := range allowances {
		if limiter := f.counts[key]; limiter != nil {
			wait = max(wait, time.Duration((1-limiter.TokensAt(now))*float64(allowed.Every)))
		}
	}
	if right || wait > 0 {
		return wait
	}
	for key, allowed := range allowances {
		if f.counts[key] == nil {
			f.counts[key] = rate.NewLimiter(rate.Every(allowed.Every), allowed.Burst)
		}
		f.counts[key].AllowN(now, 1)
	}
	return 0
}
