package worker

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"realmsmith/engine/internal/world"
)

var phaseNames = [world.Phases]string{"messages", "timers", "moving", "saving", "sending"}

// stopwatch charges a worker's time to its worlds.
type stopwatch struct{ last time.Time }

func (s *stopwatch) start() { s.last = time.Now() }

func (s *stopwatch) charge(w *world.World, phase world.Phase) {
	now := time.Now()
	w.Spent[phase] += now.Sub(s.last)
	s.last = now
}

func (w *Worker) phaseCounters(mapID uint32) (counters [world.Phases]prometheus.Counter) {
	for phase, name := range phaseNames {
		counters[phase] = w.options.Metrics.Phase(strconv.Itoa(int(mapID)), name)
	}
	return counters
}

func (w *Worker) ticked(took time.Duration) {
	for _, s := range w.sites {
		if s.world == nil {
			continue
		}
		for phase, spent := range s.world.Spent {
			s.phases[phase].Add(spent.Seconds())
		}
		clear(s.world.Spent[:])
	}
	w.options.Metrics.Traffic.Shed.Add(w.env.Shed)
	w.env.Shed = 0
	w.meter.SetPlayers(len(w.seats))
	if !w.cutBack {
		return
	}
	// Work that is for no player, such as a reload, is not helped by sending less.
	if len(w.seats) == 0 {
		took = 0
	}
	before := w.env.Strain
	if w.env.Strain = w.strain.observe(took, w.options.Tick); w.env.Strain != before {
		w.meter.Strain.Set(float64(w.env.Strain))
		w.Host.Log.Warn("a worker changed how far it cuts back under load", "worker", w.options.Name, "from", before, "to", w.env.Strain)
	}
}
