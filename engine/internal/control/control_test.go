package control

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const shout Command[string, string] = "shout"

func serve(t *testing.T, folder string) *http.Server {
	listener, err := Listen(folder)
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	shout.Handle(mux, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("nothing to shout")
		}
		return strings.ToUpper(text), nil
	})
	server := &http.Server{Handler: mux}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { server.Close() })
	return server
}

func TestCallsReachShortAndLongPaths(t *testing.T) {
	for _, name := range []string{"data", strings.Repeat("a long näme ", 12)} {
		folder := filepath.Join(t.TempDir(), name)
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		server := serve(t, folder)
		if reply, err := shout.Call(t.Context(), folder, "hey"); reply != "HEY" || err != nil {
			t.Fatalf("got %q, %v", reply, err)
		}
		if _, err := shout.Call(t.Context(), folder, ""); err == nil || err.Error() != "nothing to shout" {
			t.Fatalf("got error %v, want the server's", err)
		}
		server.Close()
		if _, err := shout.Call(t.Context(), folder, "hey"); !errors.Is(err, ErrNotRunning) {
			t.Fatalf("got error %v after closing", err)
		}
		if left, err := os.ReadDir(folder); len(left) > 0 || err != nil {
			t.Fatalf("left %v, %v", left, err)
		}
	}
}

func TestSocketLeftByACrash(t *testing.T) {
	folder := t.TempDir()
	crashed, err := Listen(folder)
	if err != nil {
		t.Fatal(err)
	}
	crashed.(removing).Listener.Close()
	if _, err := shout.Call(t.Context(), folder, "hey"); !errors.Is(err, ErrNotRunning) {
		t.Fatalf("got error %v", err)
	}
	serve(t, folder)
	if _, err := shout.Call(t.Context(), folder, "hey"); err != nil {
		t.Fatal(err)
	}
}
