package worker

import "realmsmith/engine/internal/saved"

const (
	// saveInterval, in milliseconds, leaves the store half a second of the two that a crash may lose.
	saveInterval = 1400
	// thoroughEvery is how many saves pass before one encodes even the states that look untouched.
	thoroughEvery = 20
)

// saveSchedule says when to look for changes. A tick means that scripts may have run, so the first after
// a save starts the wait for the next; with no tick, nothing is due.
type saveSchedule struct {
	due int64
	// turn is its place in each interval. Characters take turns, or a stall would leave them all due in the same tick for good.
	turn  int64
	saves int
}

func characterSchedule(id uint32) saveSchedule {
	// This stride scatters neighbouring numbers over the interval, and the thorough saves over the intervals.
	const stride = 857
	return saveSchedule{due: never, turn: int64(id) * stride, saves: int(id % thoroughEvery)}
}

func (s *saveSchedule) tick(now int64) (due, thorough bool) {
	if s.due == never {
		s.due = now + saveInterval - (now+s.turn)%saveInterval
	}
	if now < s.due {
		return false, false
	}
	s.due = never
	s.saves++
	return true, s.saves%thoroughEvery == 0
}

// saveWalks saves the places of all who have moved, in one write.
func (w *Worker) saveWalks() {
	if w.now < w.walksDue {
		return
	}
	w.walksDue = w.now + saveInterval
	var walks []saved.Whereabouts
	for _, s := range w.seats {
		if walk, moved := s.player.Walked(); moved {
			walks = append(walks, walk)
		}
	}
	if log := w.Host.Log; len(walks) > 0 {
		w.Host.Store.SaveWhereabouts(walks, func(err error) {
			if err != nil {
				log.Error("the places of characters were not saved", "error", err)
			}
		})
	}
}
