package engine

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"

	"github.com/prometheus/client_golang/prometheus"

	"realmsmith/engine/internal/cluster"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/store/roster"
)

func (s *server) has(roles config.Roles) bool { return s.settings.Cluster.Roles.Has(roles) }

// checkCluster refuses settings with which the parts of a realm could not find each other.
func checkCluster(settings config.Config) error {
	host, _, _ := net.SplitHostPort(settings.WorldAddress)
	everywhere := host == "" || net.ParseIP(host).IsUnspecified()
	switch c := settings.Cluster; {
	case c.NATS.URL == "" && c.Roles != config.AllRoles:
		return errors.New("a process with only some of the roles needs nats_url and database_url in its settings; see docs/cluster.md")
	case c.NATS.URL != "" && settings.DatabaseURL == "":
		return errors.New("nats_url needs database_url too; move the realm to PostgreSQL with: realmsmith database move URL")
	case c.NATS.URL != "" && c.Roles.Has(config.Gateway) && everywhere && settings.PublicAddress == "":
		return errors.New("a gateway that listens on every interface needs public_address, for the login server to send players there")
	case (c.NATS.Certificate == "") != (c.NATS.Key == ""):
		return errors.New("nats_certificate and nats_key go together")
	}
	return nil
}

// joinCluster makes any server on PostgreSQL a node, if only to keep a second one off its database.
func (s *server) joinCluster(ctx context.Context) error {
	if s.settings.DatabaseURL == "" {
		return nil
	}
	report, err := s.describeNode()
	if err != nil {
		return err
	}
	list, err := roster.Open(s.settings.DatabaseURL, s.process)
	if err != nil {
		return err
	}
	s.closeLast(list)
	s.node, err = cluster.Join(ctx, cluster.Options{
		Roster: list, Report: report, RealmName: s.settings.RealmName, NATS: s.settings.Cluster.NATS, Bus: s.bus, Log: s.log,
	})
	if err != nil {
		return err
	}
	// The store can write only while the node is one.
	s.resources = slices.Insert(s.resources, slices.Index(s.resources, io.Closer(s.store)), io.Closer(s.node))
	s.store.Fence(s.node.ID())
	s.metrics.Registry.MustRegister(prometheus.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "realmsmith_cluster_backlog_bytes", Help: "What waits to be sent to other nodes."},
		func() float64 { return float64(s.node.Backlog()) }))
	if !s.settings.Cluster.Roles.NeedContent() {
		return nil
	}
	s.packs = &sharedPacks{data: s.data, node: s.node}
	return s.packs.catchUp(ctx)
}

func (s *server) closeLast(resource io.Closer) { s.resources = slices.Insert(s.resources, 0, resource) }

func (s *server) describeNode() (report roster.Report, err error) {
	c := s.settings.Cluster
	report = roster.Report{
		Name: c.NodeName, Version: Version(), Process: s.process, Roles: c.Roles, Lease: c.Lease,
		Maps: c.Maps, Workers: len(s.bus.Local.Workers), MaxPlayers: s.settings.MaxPlayers,
	}
	if report.Name == "" {
		host, _ := os.Hostname() // it is only shown
		report.Name = host + ":" + filepath.Base(string(s.data))
	}
	if s.has(config.Gateway) {
		report.Address = s.listedAddress()
	}
	if c.NATS.URL != "" {
		report.Import, err = s.data.importDigest()
	}
	return report, err
}

// importDigest is "" without an import.
func (f folder) importDigest() (string, error) {
	file, err := os.Open(f.content())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return fmt.Sprintf("%x", digest.Sum(nil)), err
}

// lacksContentInUse is true of a login server's folder, and of one that has fallen behind. In doubt it is false.
func (f folder) lacksContentInUse(databaseURL string) bool {
	list, err := roster.Open(databaseURL, "realmsmith")
	if err != nil {
		return false
	}
	defer list.Close()
	view, err := list.Look()
	own, unreadable := f.readPacks()
	if err != nil || unreadable != nil {
		return false
	}
	imported := slices.ContainsFunc(view.Nodes, func(node roster.Node) bool { return node.Import != "" })
	return view.HasEdition && view.Edition != own.Digest() || imported && !exists(f.content())
}

// takeWork comes once the game is running.
func (s *server) takeWork() {
	if s.node == nil {
		return
	}
	s.node.Begin(cluster.Duties{
		Load:       func() (int, int) { return s.sessions.Count(), s.metrics.Players() },
		StartRealm: s.game.StartRealm, Flush: s.store.Flush,
		Consider: func(digest string) error { return s.packs.consider(digest, s.game) },
		Follow:   func() error { return s.packs.follow(s.game) },
	})
}

// membership ends if the server can no longer be a node.
func (s *server) membership() context.Context {
	if s.node == nil {
		return context.Background()
	}
	return s.node.Life()
}

func (s *server) healthy() bool { return s.accepting.Load() && (s.node == nil || s.node.Healthy()) }

// kick ends an account's session wherever it is, and reports whether it had one.
func (s *server) kick(account uint32, reason string) (bool, error) {
	if s.node == nil {
		return s.sessions.Kick(account, reason), nil
	}
	return s.node.Kick(account, reason)
}
