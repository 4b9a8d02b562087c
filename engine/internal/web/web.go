// Package web is the server's HTTP face.
package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"realmsmith/netcore/gate"
)

// Options configure a Face.
type Options struct {
	// Ready reports whether logins are accepted.
	Ready   func() bool
	Metrics prometheus.Gatherer
	// MayReadMetrics, if set, admits a request for /metrics that does not come from this machine.
	MayReadMetrics func(*http.Request) bool
	// Hosts are the server's names besides localhost, each with or without a port.
	Hosts []string
	// Pace limits the routes of HandlePaced.
	Pace *gate.Pace
}

// Face answers every HTTP request.
type Face struct {
	http.Handler
	guarded *http.ServeMux
	pace    *gate.Pace
}

// New returns a face with /metrics, the pages' files, and /healthz, which answers 200 while logins are accepted
// and else 503.
func New(options Options) *Face {
	guarded := http.NewServeMux()
	guarded.Handle("GET /metrics", onLoopbackOr(options.MayReadMetrics, promhttp.HandlerFor(options.Metrics, promhttp.HandlerOpts{})))
	guarded.Handle("GET /assets/", http.StripPrefix("/assets/", assets()))

	all := http.NewServeMux()
	all.Handle("/", guard(options.Hosts, guarded))
	// A load balancer asks under any name, and learns nothing that needs guarding.
	all.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !options.Ready() {
			http.Error(w, "not accepting logins", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return &Face{all, guarded, options.Pace}
}

// Handle adds a route behind the checks of Host and Origin. The face may be serving already.
func (f *Face) Handle(pattern string, handler http.Handler) { f.guarded.Handle(pattern, handler) }

// HandlePaced is Handle for a route that costs work and needs no login. Each address waits its turn.
func (f *Face) HandlePaced(pattern string, handler http.Handler) {
	f.guarded.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		wait, granted := f.pace.Turn(time.Now(), r.RemoteAddr)
		if !granted {
			w.Header().Set("Retry-After", "1")
			http.Error(w, "too many requests from this address", http.StatusTooManyRequests)
			return
		}
		time.Sleep(wait)
		handler.ServeHTTP(w, r)
	})
}

// onLoopbackOr does not take a proxy on this machine for its callers.
func onLoopbackOr(admits func(*http.Request) bool, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from, err := netip.ParseAddrPort(r.RemoteAddr)
		isLocal := err == nil && from.Addr().IsLoopback() && r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-IP") == ""
		if !isLocal && (admits == nil || !admits(r)) {
			http.Error(w, "this needs a token, except on loopback", http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	})
}
