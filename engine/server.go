package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/content/terrain"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/control"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/session"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/watch"
	"realmsmith/engine/internal/web"
	"realmsmith/engine/internal/web/console"
	"realmsmith/engine/internal/web/play"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/login"
)

const (
	// maxConnections bounds each of the login and world listeners.
	maxConnections = 10_000
	httpTimeout    = 15 * time.Second
)

// server is the parts of a running realm. Serve fills it step by step.
type server struct {
	data     folder
	settings config.Config
	log      *slog.Logger
	tail     console.Tail
	metrics  *metrics.Metrics
	// resources are closed in reverse, however far the start got.
	resources []io.Closer

	listeners struct{ login, world, http, control net.Listener }
	accepting atomic.Bool
	web       *web.Face
	store     *store.Store
	// watcher is nil when watching is off.
	watcher *watch.Watcher
	// ground is nil without terrain.
	ground   *terrain.Terrain
	game     *game.Game
	sessions *session.Server
	console  *console.Console
}

func (s *server) claimFolder() error {
	if err := s.data.create(); err != nil {
		return err
	}
	lock, err := s.data.lock()
	if err != nil {
		return err
	}
	s.resources = append(s.resources, lock)
	return nil
}

// listen comes before the slow steps, so that a port in use fails at once and /healthz answers meanwhile.
func (s *server) listen() (err error) {
	if s.listeners.login, err = s.bind("logins", s.settings.LoginAddress); err != nil {
		return err
	}
	if s.listeners.world, err = s.bind("the world", s.settings.WorldAddress); err != nil {
		return err
	}
	if s.listeners.http, err = s.bind("HTTP", s.settings.HTTPAddress); err != nil {
		return err
	}
	if s.listeners.control, err = control.Listen(string(s.data)); err != nil {
		return err
	}
	s.web = web.New(web.Options{
		Ready: s.accepting.Load, Metrics: s.metrics.Registry, Hosts: []string{s.settings.HTTPAddress, s.settings.PublicAddress},
		MayReadMetrics: func(r *http.Request) bool { return s.accepting.Load() && s.console.MayReadMetrics(r) },
	})
	s.resources = append(s.resources, mayBeClosed{s.listeners.control}, s.serveHTTP(s.listeners.http, s.web))
	return nil
}

func (s *server) bind(purpose, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen for %s: %w", purpose, err)
	}
	s.resources = append(s.resources, mayBeClosed{listener})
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

func (s *server) openStore() (err error) {
	if s.store, err = store.Open(s.data.database()); err != nil {
		return err
	}
	s.store.LogTo(s.log)
	s.resources = append(s.resources, s.store)
	return nil
}

// watchPacks comes before they are loaded, so that a file saved in between is not missed.
func (s *server) watchPacks() (err error) {
	if !s.settings.Watch {
		return nil
	}
	if s.watcher, err = watch.New(s.data.packs(), s.log); err != nil {
		return fmt.Errorf("cannot watch the packs (watch = false does without): %w", err)
	}
	s.resources = append(s.resources, s.watcher)
	return nil
}

func (s *server) loadGame() error {
	base, err := s.data.openImport()
	if err != nil {
		return err
	}
	if s.ground, err = s.data.openTerrain(terrain.Options{Log: s.log}); err != nil {
		return err
	}
	if s.ground == nil {
		s.log.Info("no terrain: creatures walk in straight lines and see through walls (import --terrain adds it)")
	}
	s.game, err = game.New(game.Options{
		Store: s.store, Base: base, Terrain: s.ground, PacksDir: s.data.packs(), Log: s.log, Metrics: s.metrics,
		Workers: s.settings.Workers, Tick: s.settings.Tick, ViewDistance: s.settings.ViewDistance, CompressFrom: s.settings.CompressFrom, CutBack: s.settings.CutBack,
		Seed: s.settings.Seed, ScriptBudget: s.settings.ScriptBudget,
		RealmName: s.settings.RealmName, Greeting: s.settings.Greeting,
	})
	return err
}

func (s *server) prepareSessions() error {
	s.sessions = &session.Server{
		Store: s.store, Bus: s.game.Bus(), Catalog: s.game.Catalog, Log: s.log, Metrics: s.metrics, Nagle: !s.settings.NoDelay,
		Queue: conn.Options{QueueBytes: s.settings.SendQueueBytes, ShedBytes: s.settings.SendQueueBytes * s.settings.ShedPercent / 100},
		Login: login.NewServer(login.Options{
			Accounts: session.Accounts{Store: s.store}, RealmName: s.settings.RealmName, WorldAddress: s.listedAddress(), Log: s.log,
		}),
	}
	if s.settings.PacketLog == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(s.settings.PacketLog), 0o700); err != nil {
		return fmt.Errorf("packet_log: %w", err)
	}
	file, err := os.OpenFile(s.settings.PacketLog, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return fmt.Errorf("packet_log: %w", err)
	}
	s.resources = append(s.resources, file)
	s.sessions.PacketLog = session.NewPacketLog(file, s.log)
	return nil
}

// listedAddress is where the realm list sends clients.
func (s *server) listedAddress() string {
	public, bound := s.settings.PublicAddress, s.listeners.world.Addr().(*net.TCPAddr)
	if public == "" {
		return bound.String()
	}
	if _, _, err := net.SplitHostPort(public); err == nil {
		return public
	}
	return net.JoinHostPort(public, strconv.Itoa(bound.Port))
}

// run serves until ctx ends. The game stops last, since sessions need it to save and reloads to finish.
func (s *server) run(ctx context.Context, ready func(Addresses)) {
	gameContext, stopGame := context.WithCancel(context.WithoutCancel(ctx))
	var playing, serving sync.WaitGroup
	playing.Go(func() { s.game.Run(gameContext) })
	serving.Go(func() { conn.Serve(ctx, s.listeners.login, maxConnections, s.sessions.Login.Handle) })
	serving.Go(func() { conn.Serve(ctx, s.listeners.world, maxConnections, s.sessions.Handle) })
	browsers := play.Mount(s.web, play.Options{RealmName: s.settings.RealmName, Catalog: s.game.Catalog, Terrain: s.ground})
	serving.Go(func() { conn.Serve(ctx, browsers.Login, maxConnections, s.sessions.Login.Handle) })
	serving.Go(func() { conn.Serve(ctx, browsers.World, maxConnections, s.sessions.Handle) })
	if s.watcher != nil {
		// A reload reports its own failures.
		serving.Go(func() { s.watcher.Run(ctx, func() { _, _ = s.game.ReloadIfChanged() }) })
	}
	commands := s.serveHTTP(s.listeners.control, s.commands())
	serving.Go(func() { s.metrics.KeepHistory(ctx) })

	s.accepting.Store(true)
	ready(Addresses{
		Login: s.listeners.login.Addr().String(), World: s.listeners.world.Addr().String(), HTTP: s.listeners.http.Addr().String(),
	})
	<-ctx.Done()
	s.accepting.Store(false)

	s.log.Info("stopping; saving everyone")
	if err := commands.Shutdown(gameContext); err != nil {
		s.log.Warn("cannot close the control socket", "error", err)
	}
	serving.Wait()
	stopGame()
	playing.Wait()
	s.log.Info("stopped")
}
