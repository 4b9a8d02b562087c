package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net/netip"
	"slices"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/metrics"
)

// Addresses are where a server listens, each as HOST:PORT.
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
	// Output gets what the operator must see, which includes a password. Log never does.
	Output, Log io.Writer
	// Ready, if set, is called with the bound addresses once logins are accepted.
	Ready func(Addresses)
}

func (o ServeOptions) newServer(settings config.Config) *server {
	s := &server{data: folder(o.Data), settings: settings, metrics: metrics.New(), stopOrders: make(chan StopOptions)}
	s.log = slog.New(s.tail.Behind(slog.NewTextHandler(o.Log, &slog.HandlerOptions{Level: settings.LogLevel})))
	return s
}

// Serve runs a realm until ctx ends or it is told to stop, and returns when everyone is saved.
func Serve(ctx context.Context, options ServeOptions) error {
	for {
		if restart, err := serveOnce(ctx, options); !restart || err != nil || ctx.Err() != nil {
			return err
		}
	}
}

func serveOnce(ctx context.Context, options ServeOptions) (restart bool, err error) {
	settings, err := options.settings()
	if err != nil {
		return false, err
	}
	s := options.newServer(settings)
	defer func() {
		for _, resource := range slices.Backward(s.resources) {
			err = errors.Join(err, resource.Close())
		}
	}()
	for _, step := range []func() error{s.claimFolder, s.listen, s.openStore, s.watchPacks, s.loadGame, s.prepareSessions, s.mountConsole} {
		if err := step(); err != nil {
			return false, err
		}
	}
	if err := ensureAdministrator(s.store, options.Output); err != nil {
		return false, err
	}
	return s.run(ctx, func(bound Addresses) {
		fmt.Fprintf(options.Output, "%s is ready: login %s, world %s, http %s\n", settings.RealmName, bound.Login, bound.World, bound.HTTP)
		fmt.Fprintf(options.Output, "Play at http://%s/play\n", browsable(bound.HTTP))
		if options.Ready != nil {
			options.Ready(bound)
		}
	})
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
