package gate

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"
)

// BehindProxies expects a PROXY header from those addresses and from no others, and takes the caller that it names.
func BehindProxies(listener net.Listener, proxies []netip.Prefix, timeout time.Duration) net.Listener {
	if len(proxies) == 0 {
		return listener
	}
	policy := func(connection proxyproto.ConnPolicyOptions) (proxyproto.Policy, error) {
		from, _ := netip.ParseAddrPort(connection.Upstream.String()) // no prefix holds the zero address
		if slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(from.Addr().Unmap()) }) {
			return proxyproto.REQUIRE, nil
		}
		return proxyproto.SKIP, nil
	}
	return &proxyproto.Listener{Listener: listener, ConnPolicy: policy, ReadHeaderTimeout: timeout}
}

// certificate is a pair of files, read again when either has changed.
type certificate struct {
	certificateFile, keyFile string
	log                      *slog.Logger

	mu      sync.Mutex
	changed [2]time.Time
	loaded  *tls.Certificate
}

// TLS returns the settings for TLS 1.3 with a certificate that follows its files.
func TLS(certificateFile, keyFile string, log *slog.Logger) (*tls.Config, error) {
	c := &certificate{certificateFile: certificateFile, keyFile: keyFile, log: log}
	return &tls.Config{MinVersion: tls.VersionTLS13, GetCertificate: c.get}, c.refresh()
}

func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.refresh(); err != nil {
		c.log.Warn("the old certificate stays in use", "error", err)
	}
	return c.loaded, nil
}

func (c *certificate) refresh() error {
	var changed [2]time.Time
	for i, file := range []string{c.certificateFile, c.keyFile} {
		if info, err := os.Stat(file); err == nil {
			changed[i] = info.ModTime()
		}
	}
	if changed == c.changed && c.loaded != nil {
		return nil
	}
	c.changed = changed
	pair, err := tls.LoadX509KeyPair(c.certificateFile, c.keyFile)
	if err != nil {
		return fmt.Errorf("reading the TLS certificate %s and its key: %w", c.certificateFile, err)
	}
	c.loaded = &pair
	return nil
}
