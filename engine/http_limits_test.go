package engine_test

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

// knock asks for /healthz on a new connection, which stays open.
func (r *realm) knock() (_ net.Conn, answered bool) {
	transport, err := net.Dial("tcp", r.bound.HTTP)
	r.check(err)
	r.t.Cleanup(func() { transport.Close() })
	r.check(transport.SetDeadline(time.Now().Add(patience)))
	_, _ = io.WriteString(transport, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
	status, _ := bufio.NewReader(transport).ReadString('\n')
	return transport, strings.Contains(status, "200")
}

func TestHTTPConnectionsAreLimited(t *testing.T) {
	for _, settings := range []string{"max_connections = 2", "max_connections_per_address = 2\nlimit_loopback = true"} {
		r := newRealm(t)
		r.configure(settings)
		r.start()
		first, one := r.knock()
		_, two := r.knock()
		_, three := r.knock()
		r.equal([]bool{one, two, three}, []bool{true, true, false})
		r.check(first.Close())
		for deadline := time.Now().Add(patience); !three; time.Sleep(10 * time.Millisecond) {
			if _, three = r.knock(); !three && time.Now().After(deadline) {
				t.Fatalf("%s: a closed connection is still counted", settings)
			}
		}
		r.stop()
	}
}

func TestContentRoutesArePaced(t *testing.T) {
	r := newRealm(t)
	r.configure("max_content_requests_per_second = 1\nlimit_loopback = true")
	r.start()
	var statuses sync.Map
	var asking sync.WaitGroup
	for range 30 {
		asking.Go(func() {
			for _, path := range []string{"/play/content/triggers/0", "/play"} {
				response, err := http.Get("http://" + r.bound.HTTP + path)
				if err != nil {
					t.Error(err)
					return
				}
				response.Body.Close()
				statuses.Store(path+" "+response.Status[:3], true)
			}
		})
	}
	asking.Wait()
	for answer, want := range map[string]bool{"/play/content/triggers/0 200": true, "/play/content/triggers/0 429": true, "/play 429": false} {
		if _, got := statuses.Load(answer); got != want {
			t.Errorf("%s: seen is %v", answer, got)
		}
	}
}
