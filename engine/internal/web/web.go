// Package web is the server's HTTP face.
package web

import (
	"fmt"
	"net/http"
)

// Handler serves /healthz, which answers 200 while ready reports that logins are accepted, and else 503.
func Handler(ready func() bool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !ready() {
			http.Error(w, "not accepting logins", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
