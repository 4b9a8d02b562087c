package login_test

import (
	"bytes"
	"net"
	"testing"
	"time"

	"realmsmith/netcore/login"
)

// tape is a client that says its piece whatever the answers are.
type tape struct {
	net.Conn
	said    *bytes.Reader
	written bytes.Buffer
}

func (t *tape) Read(into []byte) (int, error)  { return t.said.Read(into) }
func (t *tape) Write(data []byte) (int, error) { return t.written.Write(data) }
func (*tape) SetDeadline(time.Time) error      { return nil }
func (*tape) Close() error                     { return nil }
func (*tape) RemoteAddr() net.Addr             { return new(net.TCPAddr) }

// Nothing that is sent without the password gets as far as the realm list.
func FuzzVisit(f *testing.F) {
	server, _ := newServer()
	hello := &tape{said: bytes.NewReader(nil)}
	_, _ = login.NewClient(hello, "anna").LogIn("guess")
	const proof, reconnect, reconnectProof, realms = "\x01", "\x02", "\x03", "\x10\x00\x00\x00\x00"
	f.Add(hello.written.String() + proof + string(make([]byte, 74)) + realms)
	f.Add(reconnect + hello.written.String()[1:] + reconnectProof + string(make([]byte, 57)) + realms)
	f.Fuzz(func(t *testing.T, said string) {
		visitor := &tape{said: bytes.NewReader([]byte(said))}
		server.Handle(t.Context(), visitor)
		if bytes.Contains(visitor.written.Bytes(), []byte(":8085")) {
			t.Fatal("the realm list was sent")
		}
	})
}
