package engine_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"realmsmith/netcore/msg"
	"realmsmith/tools/hammer"
)

const hopBots = 1000

// BenchmarkHop puts the same load on one process and on a cluster of processes, all on loopback.
func BenchmarkHop(b *testing.B) {
	for _, scenario := range []string{"spread", "fight"} {
		b.Run(scenario+"/alone", func(b *testing.B) {
			r := newRealm(b, "Probe").withAdministrator()
			r.importWorld()
			measureHop(b, r, scenario, map[string]func() []int{"server": pidOf(r.startProcess().Process)})
		})
		b.Run(scenario+"/cluster", func(b *testing.B) {
			c := newCluster(b, "Probe")
			c.withAdministrator()
			parts := map[string]func() []int{"nats": pidOf(c.nats.process.Process), "postgres": func() []int {
				return queryOne[[]int](c, "SELECT array_agg(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
			}}
			for name, node := range map[string]*realm{"gateway": c.realm, "realm": c.hub, "world": c.west} {
				node.importWorld()
				parts[name] = pidOf(node.startProcess().Process)
			}
			measureHop(b, c.realm, scenario, parts)
		})
	}
}

func pidOf(process *os.Process) func() []int { return func() []int { return []int{process.Pid} } }

// usage is that of some processes so far.
type usage struct{ seconds, megabytes, written float64 }

func usageOf(pids []int) (sum usage) {
	for _, pid := range pids {
		process, _ := procfs.NewProc(pid)
		stat, _ := process.Stat()
		traffic, _ := process.IO()
		sum = usage{sum.seconds + stat.CPUTime(), sum.megabytes + float64(stat.ResidentMemory())/1e6, sum.written + float64(traffic.WChar)/1e6}
	}
	return sum
}

func measureHop(b *testing.B, r *realm, scenario string, parts map[string]func() []int) {
	const warmUp, length = 10 * time.Second, 15 * time.Second
	bots := map[string]int{"spread": hopBots, "fight": hopBots / 4}[scenario]
	var accounts strings.Builder
	for i := range bots {
		fmt.Fprintf(&accounts, "BOT%d:secret\n", i)
	}
	r.write("bots.txt", accounts.String())
	r.check(r.accounts.Import(r.path("bots.txt"), true))

	// The realm answers at once, so its round trip is the hop's with no tick to wait for.
	probe, api := r.play("Probe"), r.administrator()
	roundTrips := func(prefix string) {
		var times []time.Duration
		for range 500 {
			began := time.Now()
			ask[*msg.ServerRaidInstanceInfo](r, probe, &msg.ClientRequestRaidInfo{})
			times = append(times, time.Since(began))
			time.Sleep(5 * time.Millisecond)
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, prefix+"-round-trip-ms")
	}
	roundTrips("idle")

	var hammering sync.WaitGroup
	hammering.Go(func() {
		err := hammer.Run(b.Context(), hammer.Options{
			Scenario: scenario, Bots: bots, WarmUp: warmUp, Duration: length + warmUp, Seed: 1, Data: r.options.Data, JSON: r.path("report.json"),
			Server: hammer.Server{Login: r.bound.Login, World: r.bound.World, Accounts: r.path("bots.txt")}, Output: io.Discard, Progress: io.Discard,
		})
		if err != nil {
			b.Error(err)
		}
	})
	api.until("GET /api/status", fmt.Sprintf(`"players":%d`, bots+1))
	time.Sleep(warmUp)
	before := map[string]usage{}
	for name, pids := range parts {
		before[name] = usageOf(pids())
	}
	time.Sleep(length)
	for name, pids := range parts {
		after := usageOf(pids())
		b.ReportMetric((after.seconds-before[name].seconds)/length.Seconds(), name+"-cores")
		b.ReportMetric(after.megabytes, name+"-MB")
		b.ReportMetric((after.written-before[name].written)/length.Seconds(), name+"-MB/s")
	}
	hammering.Wait()
	written, err := os.ReadFile(r.path("report.json"))
	r.check(err)
	var report struct {
		Latency struct{ P50, P99 float64 } `json:"latency_ms"`
	}
	r.check(json.Unmarshal(written, &report))
	b.ReportMetric(report.Latency.P50, "p50-ms")
	b.ReportMetric(report.Latency.P99, "p99-ms")
}
