package headless

import (
	"fmt"
	"testing"
	"time"
)

// benchmarkLoop times one statement, less the loop around it.
func benchmarkLoop(b *testing.B, declarations, statement string) {
	const rounds = 10_000
	f := startBare(b, fmt.Sprintf(`%s
said.add("empty", () => { for (let i = 0; i < %d; i++); });
said.add("full", ({ player }) => { const event = { self: player }; for (let i = 0; i < %[2]d; i++) %s; });`, declarations, rounds, statement))
	var net time.Duration
	for b.Loop() {
		start := time.Now()
		f.say("full")
		middle := time.Now()
		f.say("empty")
		net += middle.Sub(start) - time.Since(middle)
	}
	if len(f.Faults) > 0 {
		b.Fatal(f.Faults[0])
	}
	b.ReportMetric(float64(net)/float64(b.N*rounds), "ns/op")
}

func BenchmarkHookDispatch(b *testing.B) {
	benchmarkLoop(b, `const damaged = hook("damaged"); damaged.add(6, ({ self }) => self);`, "damaged.run(event, 6)")
}

func BenchmarkBinding(b *testing.B) {
	b.Run("method", func(b *testing.B) { benchmarkLoop(b, "", "player.distanceTo(player)") })
	b.Run("property", func(b *testing.B) { benchmarkLoop(b, "", "player.health") })
	b.Run("state", func(b *testing.B) {
		benchmarkLoop(b, `const tally = defineState("tally", { initial: { count: 0 } });`, "tally(player).count")
	})
}
