package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
)

func newFace(ready bool) *Face {
	return New(Options{Ready: func() bool { return ready }, Metrics: prometheus.NewRegistry(), Hosts: []string{"Realm.test:8085", ""}})
}

// ask takes headers as names and values in turn.
func ask(handler http.Handler, method, url string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, url, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(response, request)
	return response
}

func TestHealthFollowsReadinessUnderAnyName(t *testing.T) {
	for ready, want := range map[bool]int{false: http.StatusServiceUnavailable, true: http.StatusOK} {
		if got := ask(newFace(ready), http.MethodGet, "http://balancer.test/healthz").Code; got != want {
			t.Errorf("ready %v: got %d, want %d", ready, got, want)
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	face := newFace(true)
	face.Handle("/door", http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	for _, c := range []struct {
		method, host string
		headers      []string
		want         int
	}{
		{"GET", "localhost:8080", nil, 200},
		{"GET", "127.0.0.1:8080", nil, 200},
		{"GET", "[::1]:8080", nil, 200},
		{"GET", "realm.TEST", nil, 200},
		{"GET", "other.test:8080", nil, 421},
		{"GET", "localhost.other.test", nil, 421},
		{"POST", "other.test", []string{"Origin", "http://other.test"}, 421},
		{"POST", "localhost:8080", []string{"Origin", "http://localhost:8080"}, 200},
		{"POST", "realm.test", []string{"Origin", "https://realm.test"}, 200},
		{"GET", "localhost:8080", []string{"Origin", "http://localhost:3000"}, 403},
		{"POST", "localhost:8080", []string{"Origin", "null"}, 403},
		{"GET", "localhost:8080", []string{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Mode", "no-cors"}, 403},
		{"GET", "localhost:8080", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate"}, 200},
		{"POST", "localhost:8080", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate"}, 403},
	} {
		if got := ask(face, c.method, "http://"+c.host+"/door", c.headers...).Code; got != c.want {
			t.Errorf("%s %s %v: got %d, want %d", c.method, c.host, c.headers, got, c.want)
		}
	}
}

func TestAssetsAreServedUnderThePolicy(t *testing.T) {
	found := ask(newFace(true), http.MethodGet, "http://localhost/assets/shared/dom.js").Header()
	if !strings.HasPrefix(found.Get("Content-Type"), "text/javascript") || found.Get("Content-Security-Policy") != securityPolicy {
		t.Errorf("got the headers %v", found)
	}
	for _, name := range []string{"shared/", "missing.js", "tsconfig.json", "%2e%2e/web.go"} {
		if got := ask(newFace(true), http.MethodGet, "http://localhost/assets/"+name).Code; got != http.StatusNotFound {
			t.Errorf("%s: got %d", name, got)
		}
	}
}
