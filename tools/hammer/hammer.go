// Package hammer is the load tester: bots that speak the real protocol, and a report of how the server held up.
package hammer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// joiningAtOnce is how fast the bots ramp up.
	joiningAtOnce = 16
	// grace is how long the bots go on after the measurement, so that what is under way can arrive.
	grace = 2 * time.Second
	// The limits of one run. A move carries its time in 32 bits of microseconds.
	maxBots, maxRun = 10_000, time.Hour
)

// Options describe a run.
type Options struct {
	// Scenario is login, crowd, spread or fight, or the path of a script.
	Scenario         string
	Bots             int
	WarmUp, Duration time.Duration
	Seed             uint64
	// Data is a data folder. The bots find their places in its content, and a server of the hammer's own copies it.
	Data string
	// Server is the one to test. If it has no login address, the hammer starts its own.
	Server Server
	// Floor repeats the run against a program that only reads and writes the sockets.
	Floor bool
	// JSON and HTML are files for the report, or empty.
	JSON, HTML string
	// Profiles is a folder for profiles of the hammer's own server, or empty.
	Profiles         string
	Output, Progress io.Writer
}

// Server is a running server.
type Server struct {
	Login, World string
	// Accounts is a file of NAME:PASSWORD lines. They need the game master's commands.
	Accounts string
	// Metrics is the URL of its metrics and PID its process; either tells its CPU and memory. Both may be left out.
	Metrics string
	PID     int

	// data is the folder of the hammer's own.
	data string
}

// scenario is what the bots do.
type scenario interface {
	// join gets one bot ready.
	join(ctx context.Context, index int) (player, error)
	// measures says what is counted and timed, in the plural.
	measures() string
}

// player is one bot that is ready.
type player struct {
	// play goes on until ctx ends.
	play func(ctx context.Context) error
	// leave closes its connection, which also ends a wait of play's.
	leave func()
}

// Run tests a server and reports. It returns an error if any bot met one.
func Run(ctx context.Context, options Options) error {
	if err := options.check(); err != nil {
		return err
	}
	report, err := options.measureServer(ctx)
	if err != nil {
		return err
	}
	if options.Floor {
		if report.Floor, err = options.measureFloor(ctx); err != nil {
			return fmt.Errorf("the floor: %w", err)
		}
	}
	if err := report.write(options); err != nil {
		return err
	}
	if len(report.Errors) > 0 {
		return errors.New("some bots met errors")
	}
	return nil
}

func (o Options) check() error {
	switch {
	case o.Bots < 1 || o.Bots > maxBots:
		return fmt.Errorf("--bots must be from 1 to %d", maxBots)
	case o.Duration < time.Second || o.WarmUp < 0 || o.Duration+o.WarmUp > maxRun:
		return fmt.Errorf("--for must be at least 1s, and with --warm-up at most %v", maxRun)
	case o.Floor && o.Scenario != "crowd" && o.Scenario != "spread":
		return errors.New("only crowd and spread have a floor")
	case o.Server != Server{} && o.Profiles != "":
		return errors.New("--profiles is for the hammer's own server; on another, run realmsmith profile")
	case o.Server != Server{} && (o.Server.Login == "" || o.Server.World == "" || o.Server.Accounts == ""):
		return errors.New("a server that is named needs all of --login-addr, --world-addr and --accounts")
	}
	return nil
}

func (o Options) measureServer(ctx context.Context) (*report, error) {
	tally, realm := newTally(), new(realm)
	chosen, err := o.chooseScenario(realm, tally)
	if err != nil {
		return nil, err
	}
	server := o.Server
	if server.Login == "" {
		fmt.Fprintln(o.Progress, "Starting a server on loopback.")
		var stop func()
		if server, stop, err = startServer(ctx, o.Data, o.Bots, o.Progress); err != nil {
			return nil, err
		}
		defer stop()
	}
	if err := realm.point(server, o.Bots); err != nil {
		return nil, err
	}
	return o.measure(ctx, chosen, tally, server)
}

func (o Options) chooseScenario(realm *realm, tally *tally) (scenario, error) {
	switch o.Scenario {
	case "login":
		return &loginStorm{realm, tally}, nil
	case "crowd", "spread":
		spots, err := o.findSpots()
		return &circling{tally: tally, groups: o.groups(), spots: spots, connect: realm.runner}, err
	case "fight":
		spots, err := o.findSpots()
		return &fighting{realm, tally, o.groups(), spots}, err
	}
	return loadScript(o.Scenario, realm, tally)
}

// measure ramps the bots up, lets them play, and sends them away.
func (o Options) measure(ctx context.Context, chosen scenario, tally *tally, server Server) (*report, error) {
	probe := probe{server.Metrics, server.PID}
	if _, err := probe.read(ctx); err != nil {
		return nil, err
	}
	players, err := o.rampUp(ctx, chosen)
	playContext, stop := context.WithCancel(ctx)
	var playing sync.WaitGroup
	defer func() {
		stop()
		for _, each := range players {
			if each.leave != nil {
				each.leave()
			}
		}
		playing.Wait()
	}()
	if err != nil {
		return nil, err
	}
	tally.begin(o.WarmUp, o.Duration)
	for _, each := range players {
		playing.Go(func() {
			if err := each.play(playContext); err != nil && playContext.Err() == nil {
				tally.fail(err)
			}
		})
	}
	var profiling errgroup.Group
	if server.data != "" && o.Profiles != "" {
		profiling.Go(func() error { return o.profileServer(playContext, server) })
	}
	result := &report{Scenario: o.Scenario, Bots: o.Bots, Measures: chosen.measures()}
	if err := result.watch(ctx, tally, probe, o.Progress); err != nil {
		return nil, err
	}
	if !sleep(ctx, grace) {
		return nil, ctx.Err()
	}
	tally.sumUp(result)
	return result, profiling.Wait()
}

func (o Options) rampUp(ctx context.Context, chosen scenario) ([]player, error) {
	players, start := make([]player, o.Bots), time.Now()
	var ready atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(joiningAtOnce)
	for i, shown := 0, start; i < o.Bots && ctx.Err() == nil; i++ {
		group.Go(func() (err error) {
			if players[i], err = chosen.join(ctx, i); err != nil {
				return fmt.Errorf("bot %d could not join: %w", i+1, err)
			}
			ready.Add(1)
			return nil
		})
		if time.Since(shown) >= time.Second {
			fmt.Fprintf(o.Progress, "%d of %d bots are ready.\n", ready.Load(), o.Bots)
			shown = time.Now()
		}
	}
	if err := group.Wait(); err != nil {
		return players, err
	}
	if ready.Load() < int64(o.Bots) {
		return players, context.Canceled
	}
	fmt.Fprintf(o.Progress, "%d bots were ready in %.1f s.\n", o.Bots, time.Since(start).Seconds())
	return players, nil
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
