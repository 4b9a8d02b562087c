package engine

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/control"
	"realmsmith/engine/internal/web"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/gate"
)

const httpTimeout = 15 * time.Second

// listen comes before the slow steps, so that a port in use fails at once and /healthz answers meanwhile.
func (s *server) listen() (err error) {
	secure := s.settings.TLS
	if secure.Login || secure.World || secure.HTTP {
		if s.tls, err = gate.TLS(secure.Certificate, secure.Key, s.log); err != nil {
			return err
		}
	}
	if s.has(config.Login) {
		s.listeners.login, err = s.bind("login", s.settings.LoginAddress, secure.Login, nil)
	}
	if s.has(config.Gateway) && err == nil {
		s.listeners.world, err = s.bind("world", s.settings.WorldAddress, secure.World, nil)
	}
	if err != nil {
		return err
	}
	limits := s.settings.Limits
	httpGate := &gate.Gate{PerAddress: limits.PerAddress, LimitLoopback: limits.Loopback, Refused: s.metrics.Refused.Inc}
	if s.listeners.http, err = s.bind("http", s.settings.HTTPAddress, secure.HTTP, httpGate); err != nil {
		return err
	}
	if s.listeners.control, err = control.Listen(string(s.data)); err != nil {
		return err
	}
	s.web = web.New(web.Options{
		Ready: s.healthy, Metrics: s.metrics.Registry, Hosts: []string{s.settings.HTTPAddress, s.settings.PublicAddress},
		MayReadMetrics: func(r *http.Request) bool {
			return s.accepting.Load() && s.console != nil && s.console.MayReadMetrics(r)
		},
		Pace: &gate.Pace{PerSecond: limits.ContentRequestsPerSecond, LimitLoopback: limits.Loopback},
	})
	s.resources = append(s.resources, mayBeClosed{s.listeners.control}, s.serveHTTP(s.listeners.http, s.web))
	return nil
}

// bind takes a gate for a listener that is not served by serveClients, which has its own.
func (s *server) bind(purpose, address string, secure bool, guard *gate.Gate) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("the %s server cannot listen: %w\nChoose another address with --%[1]s-addr, or with %[1]s_address in the settings", purpose, err)
	}
	s.resources = append(s.resources, mayBeClosed{listener})
	listener = gate.BehindProxies(listener, s.settings.Proxies, s.settings.Limits.Handshake)
	if guard != nil {
		listener = guard.Listener(listener, s.settings.Limits.Connections)
		s.resources = append(s.resources, mayBeClosed{listener})
	}
	if secure {
		listener = tls.NewListener(listener, s.tls)
	}
	return listener, nil
}

// mayBeClosed is a listener that whatever serves it may have closed already.
type mayBeClosed struct{ listener net.Listener }

func (m mayBeClosed) Close() error {
	if err := m.listener.Close(); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

func (s *server) serveHTTP(listener net.Listener, handler http.Handler) *http.Server {
	httpServer := &http.Server{
		Handler: handler, ReadTimeout: httpTimeout, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := httpServer.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("stopped answering", "address", listener.Addr(), "error", err)
		}
	}()
	return httpServer
}

// serveClients takes the connections of a login and a world listener, either of which may be nil, until ctx ends.
func (s *server) serveClients(ctx context.Context, serving *sync.WaitGroup, login, world net.Listener) {
	limit := s.settings.Limits.Connections
	if login != nil {
		serving.Go(func() { conn.Serve(ctx, login, limit, s.gate.Guard(s.sessions.Login.Handle)) })
	}
	if world != nil {
		serving.Go(func() { conn.Serve(ctx, world, limit, s.gate.Guard(s.sessions.Handle)) })
	}
}

func addressOf(listener net.Listener) string {
	if listener == nil {
		return ""
	}
	return listener.Addr().String()
}
