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
	guarded.Handle("GET /metrics", onLoopback(promhttp.HandlerFor(options.Metrics, promhttp.HandlerOpts{})))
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

func onLoopback(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if from, err := netip.ParseAddrPort(r.RemoteAddr); err != nil || !from.Addr().IsLoopback() {
			http.Error(w, "this is served on loopback only", http.StatusForbidden)
			return
		}
		handler.ServeHTTP(w, r)
	})
}
