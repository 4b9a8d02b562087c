// Package gate decides who gets as far as a handshake: connections and failed logins by address, proxies, and TLS.
package gate

import (
	"context"
	"net"
	"net/netip"
	"sync"
)

// Gate counts the connections of each address, over any number of listeners.
type Gate struct {
	// PerAddress is how many connections one address may have.
	PerAddress int
	// LimitLoopback holds this machine to that as well.
	LimitLoopback bool
	// Refused, if set, is called for each connection that is turned away.
	Refused func()

	mu   sync.Mutex
	open map[netip.Prefix]int
}

// Guard returns a handler that turns away a connection past the limit, before anything is read from it.
func (g *Gate) Guard(handle func(context.Context, net.Conn)) func(context.Context, net.Conn) {
	return func(ctx context.Context, transport net.Conn) {
		from, loopback := networkOf(transport.RemoteAddr().String())
		defer g.count(from, -1)
		if g.count(from, 1) <= g.PerAddress || loopback && !g.LimitLoopback {
			handle(ctx, transport)
		} else if g.Refused != nil {
			g.Refused()
		}
	}
}

func (g *Gate) count(from netip.Prefix, change int) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open == nil {
		g.open = map[netip.Prefix]int{}
	}
	total := g.open[from] + change
	if g.open[from] = total; total == 0 {
		delete(g.open, from)
	}
	return total
}

// networkOf takes an IPv6 network for one address, since its owner has them all.
func networkOf(remoteAddress string) (network netip.Prefix, loopback bool) {
	from, _ := netip.ParseAddrPort(remoteAddress) // what has no address counts as one caller
	address := from.Addr().Unmap()
	return netip.PrefixFrom(address.WithZone(""), min(address.BitLen(), 64)).Masked(), address.IsLoopback()
}
