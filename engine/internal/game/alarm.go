package game

import (
	"context"
	"time"
)

// stuckAfter is far longer than any tick, and than the guards let a script run by default.
const stuckAfter = 5 * time.Second

// watchLoops raises the alarm for a worker or the realm that is at the same piece of work on two looks.
func (g *Game) watchLoops(ctx context.Context) {
	looks := time.NewTicker(stuckAfter)
	defer looks.Stop()
	seen, stuck := make([]uint64, len(g.loops)), make([]bool, len(g.loops))
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks.C:
		}
		count := 0
		for i, loop := range g.loops {
			name, turn := loop.Turn()
			wasStuck := stuck[i]
			if seen[i], stuck[i] = turn, turn != 0 && turn == seen[i]; stuck[i] {
				count++
			}
			if stuck[i] && !wasStuck {
				g.options.Log.Error("a worker is stuck", "worker", name, "script", loop.Host.Running())
			} else if wasStuck && !stuck[i] {
				g.options.Log.Info("a worker that was stuck runs again", "worker", name)
			}
		}
		g.options.Metrics.Stuck.Set(float64(count))
	}
}
