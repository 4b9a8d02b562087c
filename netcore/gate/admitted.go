package gate

import (
	"context"
	"net"

	"realmsmith/netcore/conn"
)

// Listener is for a server that accepts its own connections, as HTTP's does. It yields those that pass the gate, up to
// limit at a time. Closing it closes the inner listener and the connections.
func (g *Gate) Listener(inner net.Listener, limit int) net.Listener {
	ctx, cancel := context.WithCancel(context.Background())
	l := &admitted{inner, make(chan net.Conn), ctx.Done(), cancel}
	// Behind a proxy an address is known only after a read, so each connection is judged on a goroutine of its own.
	go conn.Serve(ctx, inner, limit, g.Guard(l.lend))
	return l
}

type admitted struct {
	net.Listener
	arrivals chan net.Conn
	closed   <-chan struct{}
	close    func()
}

// lend returns when the connection is closed.
func (l *admitted) lend(ctx context.Context, transport net.Conn) {
	ctx, giveBack := context.WithCancel(ctx)
	defer giveBack()
	select {
	case l.arrivals <- lent{transport, giveBack}:
		<-ctx.Done()
	case <-ctx.Done():
	}
}

func (l *admitted) Accept() (net.Conn, error) {
	select {
	case transport := <-l.arrivals:
		return transport, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *admitted) Close() error {
	defer l.close()
	return l.Listener.Close()
}

type lent struct {
	net.Conn
	giveBack func()
}

func (c lent) Close() error {
	defer c.giveBack()
	return c.Conn.Close()
}
