package engine_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"realmsmith/engine"
)

var (
	marketSeed   = flag.Uint64("market-seed", 1, "decides what the market's traders do")
	marketRounds = flag.Int("market-rounds", 3, "how often the market's server is restarted")
	marketKills  = flag.Int("market-kills", 3, "how often the market's server is killed")
)

// With this set to a data folder, the test binary is a server on it.
const serveFolder, serveRoles = "REALMSMITH_TEST_SERVE", "REALMSMITH_TEST_ROLES"

func TestMain(m *testing.M) {
	data := os.Getenv(serveFolder)
	if data == "" {
		m.Run()
		return
	}
	// Its input ends with the test's process, so it is never left behind.
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop()
	}()
	err := engine.Serve(ctx, engine.ServeOptions{
		Data: data, Roles: strings.Fields(os.Getenv(serveRoles)), Listen: engine.Addresses{Login: anyPort, World: anyPort, HTTP: anyPort}, Output: io.Discard, Log: os.Stderr,
		Ready: func(bound engine.Addresses) { _ = json.NewEncoder(os.Stdout).Encode(bound) },
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type process struct {
	*os.Process
	// end kills it and waits.
	end func()
}

// startProcess serves the folder from a process of its own.
func (r *realm) startProcess() process {
	server := exec.CommandContext(r.t.Context(), os.Args[0])
	server.Env = append(os.Environ(), serveFolder+"="+r.options.Data, serveRoles+"="+strings.Join(r.options.Roles, " "))
	server.Stderr = r.options.Log
	_, err := server.StdinPipe()
	r.check(err)
	output, err := server.StdoutPipe()
	r.check(err)
	r.check(server.Start())
	end := sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	r.t.Cleanup(end)
	r.check(json.NewDecoder(output).Decode(&r.bound))
	return process{server.Process, end}
}

// open has everybody log in, and find what the books say.
func (m *market) open() {
	for _, t := range m.traders {
		t.cutOff.Store(false)
		t.enter()
		t.comesToHave(t.latest().has)
	}
}

func (m *market) granted() map[string]int {
	all := map[string]int{}
	for _, t := range m.traders {
		for kind, count := range t.granted {
			all[kind] += count
		}
	}
	return all
}

// One trader acts at a time, so that a seed repeats its choices.
func TestMarketBalancesAcrossRestarts(t *testing.T) {
	if testing.Short() {
		t.Skip("the kill test runs the same traffic")
	}
	const actionsInRound = 80
	m, dice := newMarket(t), rand.New(rand.NewPCG(*marketSeed, 0))
	for range *marketRounds {
		m.open()
		for range actionsInRound {
			trader, _ := choose(dice, m.traders)
			trader.act(dice)
		}
		m.stop()
		// A server that is stopped in good order saves everything.
		for _, trader := range m.traders {
			trader.settle(true)
		}
		m.audit()
		m.start()
	}
	t.Log(m.granted())
	for _, kind := range []string{"loot", "split", "trade", "post", "take item", "take money", "list", "bid", "logout"} {
		if m.granted()[kind] == 0 {
			t.Errorf("the traffic had no %s", kind)
		}
	}
	m.lacks(m.log.String(), "level=ERROR")
}

// The two pairs act at once, and so race for the same auctions.
func TestMarketBalancesAcrossKills(t *testing.T) {
	kills := *marketKills
	if testing.Short() {
		kills = 1
	}
	m, dice := newMarket(t), rand.New(rand.NewPCG(*marketSeed, 1))
	m.stop()
	for range kills {
		server := m.startProcess()
		m.killed.Store(false)
		m.open()
		var acting, warming sync.WaitGroup
		for _, pair := range [][]*trader{m.traders[:2], m.traders[2:]} {
			own := rand.New(rand.NewPCG(dice.Uint64(), 0))
			warming.Add(1)
			warm := sync.OnceFunc(warming.Done)
			acting.Go(func() {
				defer warm()
				// However slow the machine, some things happen before the kill.
				for done := 0; ; done++ {
					if pair[own.IntN(2)].act(own); done == 15 {
						warm()
					}
				}
			})
		}
		warming.Wait()
		time.Sleep(time.Duration(dice.Int64N(int64(time.Second))))
		m.killed.Store(true)
		server.end()
		acting.Wait()
		m.audit()
	}
	t.Log(m.granted())
	m.lacks(m.log.String(), "level=ERROR")
}
