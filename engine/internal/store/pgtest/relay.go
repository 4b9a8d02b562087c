package pgtest

import (
	"bytes"
	"net"
	"slices"
	"sync"
	"testing"
)

// Relay stands between a client and PostgreSQL on loopback, and plays outages.
type Relay struct {
	// URL leads to the database through the relay.
	URL string

	mu          sync.Mutex
	conns       []net.Conn
	cut, silent bool
	trap        *trap
}

type trap struct {
	moment Moment
	sprung chan struct{}
}

// Moment is when in a commit the relay is cut.
type Moment int

const (
	// BeforeCommit loses the COMMIT, and the server sees the connection end.
	BeforeCommit Moment = iota
	// BeforeCommitUnnoticed loses the COMMIT, and leaves the server waiting for it.
	BeforeCommitUnnoticed
	// AfterCommit loses the server's answer.
	AfterCommit
)

// NewRelay leads to a database of NewDatabase until the test ends.
func NewRelay(t testing.TB, database string) *Relay {
	t.Helper()
	address := loopbackURL(t, database)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server, query := address.Host, address.Query()
	query.Set("sslmode", "disable") // so that it can tell a COMMIT
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	r := &Relay{URL: address.String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.serve(client, server, t)
		}
	}()
	t.Cleanup(func() { listener.Close(); r.Cut() })
	return r
}

// Cut ends every connection, and each new one at once.
func (r *Relay) Cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cut = true
	r.closeAll()
}

// Hang keeps connections open and passes nothing on.
func (r *Relay) Hang() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.silent = true
}

// Mend lets new connections through again. Those that hung are ended.
func (r *Relay) Mend() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.silent {
		r.closeAll()
	}
	r.cut, r.silent = false, false
}

// CutAt cuts the relay during the next commit, and then closes the channel.
func (r *Relay) CutAt(moment Moment) <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.trap = &trap{moment, make(chan struct{})}
	return r.trap.sprung
}

func (r *Relay) closeAll() {
	for _, conn := range r.conns {
		conn.Close()
	}
	r.conns = nil
}

func (r *Relay) serve(client net.Conn, address string, t testing.TB) {
	server, err := net.Dial("tcp", address)
	if err != nil {
		client.Close()
		return
	}
	r.mu.Lock()
	if r.conns = append(r.conns, client, server); r.cut {
		r.closeAll()
	}
	r.mu.Unlock()
	go r.pass(server, client, func(moment Moment) bool { return moment == AfterCommit })
	if r.pass(client, server, func(moment Moment) bool { return moment != AfterCommit }) {
		<-t.Context().Done()
	}
	server.Close()
}

// pass copies one way, and reports whether the receiver is to be left waiting.
func (r *Relay) pass(from, to net.Conn, watches func(Moment) bool) (unnoticed bool) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			if !r.isSilent() {
				to.Close()
			}
			return r.isSilent()
		}
		r.mu.Lock()
		silent, trap := r.silent, r.trap
		// The statement and the answer to it both end so.
		if trap != nil && watches(trap.moment) && bytes.Contains(buffer[:n], []byte("COMMIT\x00")) {
			if unnoticed = trap.moment == BeforeCommitUnnoticed; unnoticed {
				r.conns = slices.DeleteFunc(r.conns, func(conn net.Conn) bool { return conn == to })
			}
			r.trap, r.cut = nil, true
			r.closeAll()
			r.mu.Unlock()
			close(trap.sprung)
			return unnoticed
		}
		r.mu.Unlock()
		if !silent {
			_, _ = to.Write(buffer[:n]) // the other direction notices a closed connection
		}
	}
}

func (r *Relay) isSilent() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.silent
}
