package worker

const (
	// saveInterval, in milliseconds, leaves the store half a second of the two that a crash may lose.
	saveInterval = 1400
	// thoroughEvery is how many saves pass before one encodes even the states that look untouched.
	thoroughEvery = 20
)

// saveSchedule says when to look for changes. A tick means that scripts may have run, so the first after
// a save starts the wait for the next; with no tick, nothing is due.
type saveSchedule struct {
	due   int64
	saves int
}

func (s *saveSchedule) tick(now int64) (due, thorough bool) {
	if s.due == never {
		s.due = now + saveInterval
	}
	if now < s.due {
		return false, false
	}
	s.due = never
	s.saves++
	return true, s.saves%thoroughEvery == 0
}
