//go:build unix

package conn

import (
	"net"
	"syscall"
)

// socket writes to a TCP connection without waiting.
type socket struct {
	raw syscall.RawConn
	// attempt is made once, and passes its argument and result through the fields, so that a write allocates nothing.
	attempt func(fd uintptr)
	data    []byte
	written int
}

func socketOf(transport net.Conn) *socket {
	// What is written to a proxy passes unchanged.
	if proxied, ok := transport.(interface{ Raw() net.Conn }); ok {
		transport = proxied.Raw()
	}
	tcp, ok := transport.(*net.TCPConn)
	if !ok {
		return nil
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return nil
	}
	s := &socket{raw: raw}
	s.attempt = func(fd uintptr) { s.written, _ = syscall.Write(int(fd), s.data) }
	return s
}

// write returns how much the socket took. An error is left for the waiting write that follows to meet again.
func (s *socket) write(data []byte) int {
	s.data, s.written = data, 0
	_ = s.raw.Control(s.attempt)
	s.data = nil
	return max(s.written, 0)
}
