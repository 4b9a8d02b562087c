// Package web is the server's HTTP face.
package web

import (
	"fmt"
	"net/http"
	"net/netip"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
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
}

// Face answers every HTTP request.
type Face struct {
	http.Handler
	guarded *http.ServeMux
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
	return &Face{all, guarded}
}

// Handle adds a route behind the checks of Host and Origin. The face may be serving already.
func (f *Face) Handle(pattern string, handler http.Handler) { f.guarded.Handle(pattern, handler) }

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
