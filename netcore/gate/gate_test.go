package gate

import (
	"context"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"
)

type caller struct {
	net.Conn
	address string
}

func (c caller) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.address))
}

func TestConnectionsAreCountedByAddress(t *testing.T) {
	for addresses, want := range map[string]int{
		"192.0.2.1:1 192.0.2.1:2 192.0.2.1:3":             2,
		"192.0.2.1:1 192.0.2.1:2 192.0.2.2:1":             3,
		"[2001:db8::1]:1 [2001:db8::2]:1 [2001:db8::3]:1": 2,
		"127.0.0.1:1 127.0.0.1:2 127.0.0.1:3":             3,
	} {
		g, waiting, served := &Gate{PerAddress: 2}, strings.Fields(addresses), 0
		// Each connection stays open while the next comes.
		var next func(context.Context, net.Conn)
		next = func(ctx context.Context, _ net.Conn) {
			if served++; served < len(waiting) {
				g.Guard(next)(ctx, caller{address: waiting[served]})
			}
		}
		g.Guard(next)(t.Context(), caller{address: waiting[0]})
		if served != want || len(g.open) > 0 {
			t.Errorf("%s: %d were served, and %v are still counted", addresses, served, g.open)
		}
	}
}

func TestOnlyAListedProxyNamesTheCaller(t *testing.T) {
	const header = "PROXY TCP4 192.0.2.7 192.0.2.1 5000 3724\r\n"
	for proxies, want := range map[string]struct{ from, read string }{
		"127.0.0.0/8": {"192.0.2.7:", "hello"},
		"10.0.0.0/8":  {"127.0.0.1:", header + "hello"},
	} {
		plain, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		listener := BehindProxies(plain, []netip.Prefix{netip.MustParsePrefix(proxies)}, time.Minute)
		go func() {
			if client, err := net.Dial("tcp", plain.Addr().String()); err == nil {
				_, _ = io.WriteString(client, header+"hello")
				client.Close()
			}
		}()
		transport, err := listener.Accept()
		if err != nil {
			t.Fatal(err)
		}
		read, _ := io.ReadAll(transport)
		if from := transport.RemoteAddr().String(); !strings.HasPrefix(from, want.from) || string(read) != want.read {
			t.Errorf("behind %s: read %q from %s", proxies, read, from)
		}
		transport.Close()
		listener.Close()
	}
}
