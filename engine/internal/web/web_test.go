package web

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
)

func TestHealthFollowsReadiness(t *testing.T) {
	for ready, want := range map[bool]int{false: http.StatusServiceUnavailable, true: http.StatusOK} {
		response := httptest.NewRecorder()
		Handler(func() bool { return ready }, prometheus.NewRegistry()).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/healthz", nil))
		if response.Code != want {
			t.Errorf("ready %v: got %d, want %d", ready, response.Code, want)
		}
	}
}
