package engine

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"realmsmith/content/terrain"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/session"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/watch"
	"realmsmith/engine/internal/web"
	"realmsmith/engine/internal/web/console"
	"realmsmith/engine/internal/web/play"
	"realmsmith/netcore/conn"
	"realmsmith/netcore/gate"
	"realmsmith/netcore/login"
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
	// tls is nil unless a listener needs it.
	tls        *tls.Config
	gate       *gate.Gate
	accepting  atomic.Bool
	stopOrders chan StopOptions
	web        *web.Face
	store      *store.Store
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

func (s *server) openStore() (err error) {
	if s.store, err = s.data.openStore(s.settings.DatabaseURL, ""); err != nil {
		return err
	}
	s.store.LogTo(s.log)
	s.metrics.WatchSaves(s.store.Lag)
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
		RealmName: s.settings.RealmName, Greeting: s.settings.Greeting, Rates: s.settings.Rates, CheckMovement: s.settings.Limits.CheckMovement,
	})
	return err
}

func (s *server) prepareSessions() error {
	pepper, err := s.store.Pepper()
	if err != nil {
		return err
	}
	limits := s.settings.Limits
	s.gate = &gate.Gate{PerAddress: limits.PerAddress, LimitLoopback: limits.Loopback, Refused: s.metrics.Refused.Inc}
	s.sessions = &session.Server{
		Store: s.store, Bus: s.game.Bus(), Catalog: s.game.Catalog, Log: s.log, Metrics: s.metrics, Nagle: !s.settings.NoDelay,
		MaxPlayers: s.settings.MaxPlayers, Limits: limits,
		Queue: conn.Options{
			QueueBytes: s.settings.SendQueueBytes, ShedBytes: s.settings.SendQueueBytes * s.settings.ShedPercent / 100,
			MessageBytes: limits.MessageBytes,
		},
		Login: login.NewServer(login.Options{
			Accounts: session.Accounts{Store: s.store}, RealmName: s.settings.RealmName, WorldAddress: s.listedAddress(), Log: s.log,
			HandshakeTimeout: limits.Handshake, KeyLife: limits.KeyLife, Pepper: pepper,
			Failures: &gate.Failures{
				PerAddress: gate.Allowance{Burst: limits.FailuresPerAddress, Every: limits.Lockout}, SpareLoopback: !limits.Loopback,
				PerAccount: gate.Allowance{Burst: limits.FailuresPerAccount, Every: limits.Lockout},
			},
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

// run serves until it is told to stop. The game stops last, since sessions need it to save and reloads to finish.
func (s *server) run(signal context.Context, ready func(Addresses)) (restart bool, err error) {
	gameContext, stopGame := context.WithCancel(context.WithoutCancel(signal))
	defer stopGame()
	ctx, stopServing := context.WithCancel(gameContext)
	var playing, serving sync.WaitGroup
	playing.Go(func() { s.game.Run(gameContext) })
	browsers := play.Mount(s.web, play.Options{RealmName: s.settings.RealmName, Catalog: s.game.Catalog, Terrain: s.ground})
	s.serveClients(ctx, &serving, browsers.Login, browsers.World)
	s.serveClients(ctx, &serving, s.listeners.login, s.listeners.world)
	if s.watcher != nil {
		// A reload reports its own failures.
		serving.Go(func() { s.watcher.Run(ctx, func() { _, _ = s.game.ReloadIfChanged() }) })
	}
	commands := s.serveHTTP(s.listeners.control, s.commands())
	serving.Go(func() { s.metrics.KeepHistory(ctx) })
	serving.Go(func() { s.keepBackups(ctx) })

	s.accepting.Store(true)
	ready(Addresses{
		Login: s.listeners.login.Addr().String(), World: s.listeners.world.Addr().String(), HTTP: s.listeners.http.Addr().String(),
	})
	restart = s.awaitStop(signal)
	s.accepting.Store(false)
	stopServing()

	s.log.Info("stopping; saving everyone")
	stopped := make(chan struct{})
	go func() {
		if err := commands.Shutdown(gameContext); err != nil {
			s.log.Warn("cannot close the control socket", "error", err)
		}
		serving.Wait()
		stopGame()
		playing.Wait()
		close(stopped)
	}()
	select {
	case <-stopped:
		s.log.Info("stopped")
		return restart, nil
	case <-time.After(s.settings.StopTimeout):
		return false, fmt.Errorf("gave up saving after %v (stop_timeout_s); what had been saved before is whole", s.settings.StopTimeout)
	}
}
