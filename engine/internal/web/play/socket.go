package play

import (
	"context"
	"net"
	"net/http"
	"sync"

	"github.com/coder/websocket"
)

// socketListener turns WebSocket requests into connections. Their binary messages are one stream of bytes, whose
// boundaries mean nothing, and their remote address is the browser's.
type socketListener struct {
	arrivals chan net.Conn
	closed   chan struct{}
	closing  sync.Once
}

func newSocketListener() *socketListener {
	return &socketListener{arrivals: make(chan net.Conn), closed: make(chan struct{})}
}

func (l *socketListener) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	select {
	// The connection outlives the request.
	case l.arrivals <- websocket.NetConn(context.WithoutCancel(r.Context()), socket, websocket.MessageBinary):
	case <-l.closed:
		_ = socket.CloseNow()
	}
}

func (l *socketListener) Accept() (net.Conn, error) {
	select {
	case transport := <-l.arrivals:
		return transport, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *socketListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

// Addr is empty, since the HTTP server has the port.
func (l *socketListener) Addr() net.Addr { return new(net.TCPAddr) }
