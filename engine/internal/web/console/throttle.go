package console

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An account is allowed more failures than an address, so that one stranger cannot lock its owner out.
var (
	perAddress = allowance{burst: 5, every: 12 * time.Second}
	perAccount = allowance{burst: 20, every: 6 * time.Second}
)

const sweepInterval = time.Minute

// allowance is how many logins may fail at once, and how often after that.
type allowance struct {
	burst int
	every time.Duration
}

// throttle limits failed logins.
type throttle struct {
	mu sync.Mutex
	// failures is by netip.Prefix, and by the hash of an account's name.
	failures map[any]*rate.Limiter
	swept    time.Time
}

// attempt counts a login that is not right. If there have been too many it returns how long to wait, and then the
// caller must not be told whether this one was.
func (t *throttle) attempt(now time.Time, remoteAddress, account string, right bool) (wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failures == nil {
		t.failures = map[any]*rate.Limiter{}
	}
	if now.Sub(t.swept) > sweepInterval {
		maps.DeleteFunc(t.failures, func(_ any, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		t.swept = now
	}
	allowances := map[any]allowance{networkOf(remoteAddress): perAddress, hashOf(account): perAccount}
	for key, allowed := range allowances {
		if limiter := t.failures[key]; limiter != nil {
			wait = max(wait, time.Duration((1-limiter.TokensAt(now))*float64(allowed.every)))
		}
	}
	if right || wait > 0 {
		return wait
	}
	for key, allowed := range allowances {
		if t.failures[key] == nil {
			t.failures[key] = rate.NewLimiter(rate.Every(allowed.every), allowed.burst)
		}
		t.failures[key].AllowN(now, 1)
	}
	return 0
}

// networkOf takes an IPv6 network for one address, since its owner has them all.
func networkOf(remoteAddress string) netip.Prefix {
	from, _ := netip.ParseAddrPort(remoteAddress) // what has no address counts as one caller
	address := from.Addr().Unmap()
	return netip.PrefixFrom(address.WithZone(""), min(address.BitLen(), 64)).Masked()
}
