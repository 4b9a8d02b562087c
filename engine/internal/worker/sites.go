package worker

import (
	"iter"
	"slices"

	"github.com/prometheus/client_golang/prometheus"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

// site is one instance of a map on this worker.
type site struct {
	lane seam.Lane
	key  string
	// world is nil while its saved state is being read, and waiting holds those who want in meanwhile.
	world     *world.World
	waiting   []seam.Enter
	questions []seam.Question
	saving    saveSchedule
	phases    [world.Phases]prometheus.Counter
}

func (w *Worker) worlds() iter.Seq[*world.World] {
	return func(yield func(*world.World) bool) {
		for _, s := range w.sites {
			if s.world != nil && !yield(s.world) {
				return
			}
		}
	}
}

// admit takes a character into its world, which may have to be loaded first.
func (w *Worker) admit(order seam.Enter) {
	at := order.Character.Place
	if s := w.siteOf(seam.WorldID{Map: at.Map, Instance: at.Instance}); s.world == nil {
		s.waiting = append(s.waiting, order)
	} else {
		w.enter(s.world, order)
	}
}

// siteOf begins to load a world that the worker does not have yet.
func (w *Worker) siteOf(id seam.WorldID) *site {
	key := saved.WorldKey(id.Map, id.Instance)
	if index := slices.IndexFunc(w.sites, func(s *site) bool { return s.key == key }); index >= 0 {
		return w.sites[index]
	}
	s := &site{lane: id.Lane(), key: key, saving: saveSchedule{due: never}, phases: w.phaseCounters(id.Map)}
	w.sites = append(w.sites, s)
	w.Host.Store.Query(saved.Query{Collection: saved.Worlds, Key: &key, Limit: 1}, func(records []saved.Record, err error) {
		w.Post(func() { w.open(s, world.New(&w.env, id.Map, id.Instance), records, err) })
	})
	return s
}

func (w *Worker) open(s *site, opened *world.World, records []saved.Record, err error) {
	var stored []byte
	if len(records) > 0 {
		stored = records[0].Value
	}
	if err == nil {
		err = w.Host.StartWorld(opened, stored)
	}
	if err != nil {
		w.Host.Log.Error("a world cannot be loaded", "world", s.key, "error", err)
		w.turnAway(func(order seam.Enter) bool { return slices.Contains(s.waiting, order) })
		w.sites = slices.DeleteFunc(w.sites, func(other *site) bool { return other == s })
		for _, question := range s.questions {
			w.Host.Bus.Answer(question, seam.Refusal("the world cannot be loaded: "+err.Error()))
		}
		return
	}
	waiting := s.waiting
	s.world, s.waiting = opened, nil
	for _, order := range waiting {
		w.enter(opened, order)
	}
	for _, question := range s.questions {
		w.answer(question)
	}
	s.questions = nil
}

// turnAway lets go of characters that wait for a world. They are as they were saved.
func (w *Worker) turnAway(matches func(seam.Enter) bool) {
	for _, s := range w.sites {
		var staying []seam.Enter
		for _, order := range s.waiting {
			if matches(order) {
				w.Host.Bus.Client(order.Session).Notify(seam.Left{})
			} else {
				staying = append(staying, order)
			}
		}
		s.waiting = staying
	}
}

// evacuate takes one step towards being rid of a lane, and reports whether it is.
func (w *Worker) evacuate(lane seam.Lane) (done bool) {
	done = true
	for _, at := range w.sites {
		if done = done && at.lane != lane; at.lane != lane || at.world == nil {
			continue
		}
		at.world.Closing = true
		for _, s := range w.seats {
			if p := s.player; p.World == at.world {
				if at.world.Closing = false; p.Departure() == world.Staying {
					p.ChangeMap(at.world.Map, at.world.Instance, p.Place())
				}
			}
		}
	}
	return done
}

// tendSites saves the worlds that have changed, and unloads those that are closing.
func (w *Worker) tendSites() {
	w.sites = slices.DeleteFunc(w.sites, func(s *site) bool {
		if s.world == nil {
			return false
		}
		if s.world.Closing {
			w.Host.WorldStopping(s.world)
			w.saveSite(s, true)
			s.world.Close()
			return true
		}
		if due, thorough := s.saving.tick(w.now); due {
			w.saveSite(s, thorough)
		}
		return false
	})
}

func (w *Worker) saveSite(s *site, thorough bool) {
	state, log := w.Host.SaveWorld(s.world, thorough), w.Host.Log
	if state == nil {
		return
	}
	w.Host.Store.SaveWorld(s.key, state, func(err error) {
		if err != nil {
			log.Error("a world's state was not saved", "world", s.key, "error", err)
		}
	})
}
