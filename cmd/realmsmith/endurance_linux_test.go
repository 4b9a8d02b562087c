package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

// stand is a server process on the real world, with accounts for the hammer and two more.
type stand struct {
	b                        *testing.B
	data, login, world, http string
}

func newStand(b *testing.B, bots int, settings string) *stand {
	s := &stand{b: b, data: b.TempDir()}
	var accounts strings.Builder
	for i := range bots {
		fmt.Fprintf(&accounts, "BOT%d:secret\n", i)
	}
	s.write("bots.txt", accounts.String())
	s.write("realmsmith.toml", settings)
	s.run("import", "--dbc", filepath.Join(sharedtest.Dir(b), "data", "dbc"), sharedtest.World(b))
	s.run("account", "import", filepath.Join(s.data, "bots.txt"), "--gm")
	for _, name := range []string{"deaf", "loud"} {
		s.run("account", "create", name, "--password-stdin")
	}
	const anyPort = "127.0.0.1:0"
	server := product(b, s.data, "serve", "--login-addr", anyPort, "--world-addr", anyPort, "--http-addr", anyPort)
	output, err := server.StdoutPipe()
	check(b, errors.Join(err, server.Start()))
	b.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	check(b, err)
	_, err = fmt.Sscanf(strings.ReplaceAll(line, ",", ""), "Realmsmith is ready: login %s world %s http %s", &s.login, &s.world, &s.http)
	check(b, err)
	return s
}

func (s *stand) write(name, text string) {
	path := filepath.Join(s.data, name)
	check(s.b, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
}

func (s *stand) run(arguments ...string) {
	if output, err := product(s.b, s.data, arguments...).CombinedOutput(); err != nil {
		s.b.Fatalf("%v\n%s", err, output)
	}
}

// hammer returns the 99th percentile of latency, in milliseconds.
func (s *stand) hammer(line string) float64 {
	file := filepath.Join(s.data, "report.json")
	s.run(slices.Concat([]string{"hammer"}, strings.Fields(line), []string{
		"--login-addr", s.login, "--world-addr", s.world, "--accounts", filepath.Join(s.data, "bots.txt"), "--json-report", file,
	})...)
	written, err := os.ReadFile(file)
	var report struct {
		Latency struct{ P99 float64 } `json:"latency_ms"`
	}
	check(s.b, errors.Join(err, json.Unmarshal(written, &report)))
	return report.Latency.P99
}

func (s *stand) metric(name string) float64 {
	response, err := http.Get("http://" + s.http + "/metrics")
	check(s.b, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	check(s.b, err)
	value, err := strconv.ParseFloat(string(regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(page)[1]), 64)
	check(s.b, err)
	return value
}

// repeat calls action until ctx ends, with a pause after each call.
func repeat(ctx context.Context, pause time.Duration, action func()) {
	for ; ctx.Err() == nil; time.Sleep(pause) {
		action()
	}
}

// BenchmarkSoak has rounds of about a minute, in which bots log in, fight and leave while a pack keeps changing.
// It compares the middle third of the rounds with the last.
func BenchmarkSoak(b *testing.B) {
	s := newStand(b, 30, "script_budget_ms = 5000")
	s.write("packs/soak/pack.toml", "name = 'soak'\nversion = '1.0.0'")
	var heaps, goroutines []float64
	for b.Loop() {
		ctx, stop := context.WithCancel(b.Context())
		var editing sync.WaitGroup
		editing.Go(func() {
			repeat(ctx, 10*time.Second, func() {
				const script = `import { player } from "realmsmith"; player({ onKill({ state }) { state.edition = %d; } });`
				s.write("packs/soak/scripts/main.js", fmt.Sprintf(script, time.Now().Unix()))
			})
		})
		s.hammer("fight --bots 30 --warm-up 0s --for 45s")
		s.hammer("login --bots 1 --warm-up 0s --for 2s")
		stop()
		editing.Wait()
		// The next collection is due at twice what the last one left.
		heaps, goroutines = append(heaps, s.metric("go_memstats_next_gc_bytes")/2e6), append(goroutines, s.metric("go_goroutines"))
	}
	b.Logf("live MB %.0f\ngoroutines %v", heaps, goroutines)
	if third := len(heaps) / 3; third > 0 {
		b.ReportMetric(slices.Max(heaps[2*third:])/slices.Max(heaps[third:2*third]), "heap-growth")
		b.ReportMetric(slices.Max(goroutines[2*third:])/slices.Max(goroutines[third:2*third]), "goroutine-growth")
	}
	b.ReportMetric(s.metric("realmsmith_script_errors_total"), "script-errors")
}

// deafened is a connection that can stop reading.
type deafened struct {
	net.Conn
	ctx  context.Context
	deaf atomic.Bool
}

func (d *deafened) Read(into []byte) (int, error) {
	if d.deaf.Load() {
		<-d.ctx.Done()
	}
	return d.Conn.Read(into)
}

// intrude enters the world where the crowd is, and misbehaves until it is thrown out.
func (s *stand) intrude(ctx context.Context, name string, misbehave func(*bot.Bot, *deafened) error) error {
	ticket, err := bot.LogIn(ctx, s.login, name, "secret")
	if err != nil {
		return err
	}
	transport, err := net.Dial("tcp", s.world)
	if err != nil {
		return err
	}
	ears := &deafened{Conn: transport, ctx: ctx}
	intruder, err := bot.ConnectOver(ears, ticket)
	if err != nil {
		return err
	}
	defer transport.Close()
	intruder.IgnoreSurroundings(nil)
	_, _ = intruder.CreateCharacter(name, msg.RaceHuman, msg.ClassMage) // it has one after the first time
	characters, err := intruder.Characters()
	if err == nil {
		_, err = intruder.Enter(characters[0].GUID)
	}
	for err == nil && ctx.Err() == nil && misbehave(intruder, ears) == nil {
		intruder.Forget()
	}
	return err
}

// BenchmarkHostileClients times a crowd of 200 alone, and then beside 2,000 silent connections, a client that never
// reads and one that floods. All of those come back when they are thrown out.
func BenchmarkHostileClients(b *testing.B) {
	const crowd = "crowd --bots 200 --for 20s"
	s := newStand(b, 200, "")
	for b.Loop() {
		b.ReportMetric(s.hammer(crowd), "alone-p99-ms")
		b.ReportMetric(s.metric("process_resident_memory_bytes")/1e6, "alone-MB")
		ctx, stop := context.WithCancel(b.Context())
		var hostile sync.WaitGroup
		for i := range 2000 {
			hostile.Go(func() {
				repeat(ctx, time.Second, func() {
					if silent, err := net.Dial("tcp", []string{s.login, s.world}[i%2]); err == nil {
						defer silent.Close()
						defer context.AfterFunc(ctx, func() { silent.Close() })()
						_, _ = io.Copy(io.Discard, silent)
					}
				})
			})
		}
		for name, misbehave := range map[string]func(*bot.Bot, *deafened) error{
			"deaf": func(intruder *bot.Bot, ears *deafened) error {
				ears.deaf.Store(true)
				time.Sleep(time.Second)
				return intruder.Send(&msg.ClientPing{})
			},
			"loud": func(intruder *bot.Bot, _ *deafened) error { return intruder.Send(&msg.ClientCastSpell{Spell: 133}) },
		} {
			hostile.Go(func() {
				repeat(ctx, time.Second, func() {
					if err := s.intrude(ctx, name, misbehave); err != nil && ctx.Err() == nil {
						b.Error(name, err)
					}
				})
			})
		}
		b.ReportMetric(s.hammer(crowd), "besieged-p99-ms")
		b.ReportMetric(s.metric("process_resident_memory_bytes")/1e6, "besieged-MB")
		stop()
		hostile.Wait()
	}
}
