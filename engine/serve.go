package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"time"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/seam"
)

// Addresses are where a server listens, each as HOST:PORT, or empty for a role that it does not have.
type Addresses struct {
	Login, World, HTTP string
}

// ServeOptions are what the command line says about a server.
type ServeOptions struct {
	// Data is the data folder, which is made if need be.
	Data string
	// Config is the settings file. If empty, the data folder's is read if it has one.
	Config string
	// Listen wins over the settings, where it is not empty.
	Listen Addresses
	// Roles win over the settings too, if there are any.
	Roles []string
	// Output gets what the operator must see, which includes a password. Log never does.
	Output, Log io.Writer
	// Ready, if set, is called with the bound addresses once logins are accepted.
	Ready func(Addresses)
}

func (o ServeOptions) newServer(settings config.Config) *server {
	s := &server{data: folder(o.Data), settings: settings, metrics: metrics.New(), stopOrders: make(chan StopOptions)}
	workers := 0
	if s.has(config.World) {
		workers = settings.Workers
	}
	s.bus, s.process = seam.NewBus(workers), "realmsmith "+rand.Text()
	s.log = slog.New(s.tail.Behind(textLog(o.Log, settings.LogLevel)))
	return s
}

// rejoinDelay is the pause before a node that has lost its place tries for a new one.
const rejoinDelay = time.Second

// Serve runs a realm, or its part of one, until ctx ends or it is told to stop, and returns when everyone is saved.
// A node that the others have given up starts afresh, for as long as that takes.
func Serve(ctx context.Context, options ServeOptions) error {
	for rejoining := false; ; {
		ending, err := serveOnce(ctx, options)
		if rejoining = ending == expelled || rejoining && ending == neverStarted; rejoining {
			slog.New(slog.NewTextHandler(options.Log, nil)).Error("joining the cluster anew", "reason", err)
			select {
			case <-time.After(rejoinDelay):
			case <-ctx.Done():
			}
		}
		if ctx.Err() != nil || !rejoining && (ending != restarting || err != nil) {
			return err
		}
	}
}

func serveOnce(ctx context.Context, options ServeOptions) (_ ending, err error) {
	settings, err := options.settings()
	if err == nil {
		err = checkCluster(settings)
	}
	if err != nil {
		return neverStarted, err
	}
	s := options.newServer(settings)
	defer func() {
		for _, resource := range slices.Backward(s.resources) {
			err = errors.Join(err, resource.Close())
		}
	}()
	for _, step := range []func() error{
		s.claimFolder, s.listen, s.openStore, func() error { return s.joinCluster(ctx) }, s.openOtherRealms,
		s.watchPacks, s.loadGame, s.prepareSessions, s.mountConsole, func() error { return ensureAdministrator(s.store, options.Output) },
	} {
		if err := step(); err != nil {
			return neverStarted, err
		}
	}
	return s.run(ctx, func(bound Addresses) {
		fmt.Fprintf(options.Output, "%s is ready: %s\n", settings.RealmName, bound.list())
		if bound.World != "" {
			scheme := "http"
			if settings.TLS.HTTP {
				scheme = "https"
			}
			fmt.Fprintf(options.Output, "Play at %s://%s/play\n", scheme, browsable(bound.HTTP))
		}
		if options.Ready != nil {
			options.Ready(bound)
		}
	})
}

func (a Addresses) list() string {
	named := []string{"login " + a.Login, "world " + a.World, "http " + a.HTTP}
	return strings.Join(slices.DeleteFunc(named, func(each string) bool { return strings.HasSuffix(each, " ") }), ", ")
}

// PrintSettings writes the settings that a start would use. file is as Config in ServeOptions.
func PrintSettings(dataFolder, file string, output io.Writer) error {
	settings, err := ServeOptions{Data: dataFolder, Config: file}.settings()
	if err != nil {
		return err
	}
	return settings.Print(output)
}

// browsable replaces a host that stands for every interface, which browsers do not open.
func browsable(address string) string {
	if bound, err := netip.ParseAddrPort(address); err == nil && bound.Addr().IsUnspecified() {
		return fmt.Sprint("localhost:", bound.Port())
	}
	return address
}

func (o ServeOptions) settings() (config.Config, error) {
	path := o.Config
	if path == "" {
		path = folder(o.Data).settings()
	}
	settings, err := config.Load(path, o.Data)
	if o.Config == "" && errors.Is(err, fs.ErrNotExist) {
		settings, err = config.Default(), nil
	}
	if err != nil {
		return settings, err
	}
	if len(o.Roles) > 0 {
		if settings.Cluster.Roles, err = config.ParseRoles(o.Roles); err != nil {
			return settings, fmt.Errorf("--role %w", err)
		}
	}
	return settings, errors.Join(
		override(&settings.LoginAddress, "--login-addr", o.Listen.Login),
		override(&settings.WorldAddress, "--world-addr", o.Listen.World),
		override(&settings.HTTPAddress, "--http-addr", o.Listen.HTTP),
	)
}

func override(setting *string, flag, address string) error {
	if address == "" {
		return nil
	}
	if err := config.CheckListenAddress(address); err != nil {
		return fmt.Errorf("%s %w", flag, err)
	}
	*setting = address
	return nil
}
