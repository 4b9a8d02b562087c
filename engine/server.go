package engine

import (
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"

	"realmsmith/content/terrain"
	"realmsmith/engine/internal/cluster"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/session"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/watch"
	"realmsmith/engine/internal/web"
	"realmsmith/engine/internal/web/console"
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

	// Those of a role that the server does not have are nil.
	listeners struct{ login, world, http, control net.Listener }
	// tls is nil unless a listener needs it.
	tls        *tls.Config
	gate       *gate.Gate
	accepting  atomic.Bool
	stopOrders chan StopOptions
	web        *web.Face
	store      *store.Store
	bus        *seam.Bus
	// process names its connections to PostgreSQL.
	process string
	// node and packs are nil on SQLite.
	node        *cluster.Node
	packs       *sharedPacks
	otherRealms []*otherRealm
	// watcher is nil when watching is off.
	watcher *watch.Watcher
	// ground is nil without terrain.
	ground   *terrain.Terrain
	sessions *session.Server
	// game and console are nil for a login server alone.
	game    *game.Game
	console *console.Console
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
	if s.store, err = s.data.openStore(s.settings.DatabaseURL, s.process); err != nil {
		return err
	}
	s.store.LogTo(s.log)
	s.metrics.WatchSaves(s.store.Lag)
	s.resources = append(s.resources, s.store)
	return nil
}

// watchPacks comes before they are loaded, so that a file saved in between is not missed.
func (s *server) watchPacks() (err error) {
	if !s.settings.Watch || !s.settings.Cluster.Roles.NeedContent() {
		return nil
	}
	if s.watcher, err = watch.New(s.data.packs(), s.log); err != nil {
		return fmt.Errorf("cannot watch the packs (watch = false does without): %w", err)
	}
	s.resources = append(s.resources, s.watcher)
	return nil
}

func (s *server) loadGame() error {
	if !s.settings.Cluster.Roles.NeedContent() {
		return nil
	}
	base, err := s.data.openImport()
	if err != nil {
		return err
	}
	if s.ground, err = s.data.openTerrain(terrain.Options{Log: s.log}); err != nil {
		return err
	}
	if s.ground == nil && s.has(config.World) {
		s.log.Info("no terrain: creatures walk in straight lines and see through walls (import --terrain adds it)")
	}
	options := game.Options{
		Store: s.store, Base: base, Terrain: s.ground, PacksDir: s.data.packs(), Log: s.log, Metrics: s.metrics,
		Bus: s.bus, Tick: s.settings.Tick, ViewDistance: s.settings.ViewDistance, CompressFrom: s.settings.CompressFrom, CutBack: s.settings.CutBack,
		Seed: s.settings.Seed, ScriptBudget: s.settings.ScriptBudget,
		RealmName: s.settings.RealmName, Greeting: s.settings.Greeting, Rates: s.settings.Rates, CheckMovement: s.settings.Limits.CheckMovement,
	}
	if s.node != nil {
		options.Standby, options.Share = true, s.packs.share
	}
	s.game, err = game.New(options)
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
		Store: s.store, Bus: s.bus, Catalog: s.game.Catalog, Log: s.log, Metrics: s.metrics, Nagle: !s.settings.NoDelay,
		MaxPlayers: s.settings.MaxPlayers, Limits: limits,
		Queue: conn.Options{
			QueueBytes: s.settings.SendQueueBytes, ShedBytes: s.settings.SendQueueBytes * s.settings.ShedPercent / 100,
			MessageBytes: limits.MessageBytes,
		},
	}
	logins := login.Options{
		Accounts: session.Accounts{Store: s.store}, Realms: s.listRealms, Log: s.log,
		HandshakeTimeout: limits.Handshake, KeyLife: limits.KeyLife, Pepper: pepper,
		Failures: &gate.Failures{
			PerAddress: gate.Allowance{Burst: limits.FailuresPerAddress, Every: limits.Lockout}, SpareLoopback: !limits.Loopback,
			PerAccount: gate.Allowance{Burst: limits.FailuresPerAccount, Every: limits.Lockout},
		},
	}
	if s.node != nil {
		logins.Tickets, s.sessions.Presence = s.node.Roster, s.node
	}
	s.sessions.Login = login.NewServer(logins)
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
