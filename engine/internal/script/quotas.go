package script

// Limits that turn a storm into an error of the handler that feeds it.
const (
	maxCreatedPerEvent = 1000
	maxTopicsPerTick   = 10_000
	maxPendingRequests = 10_000
	maxLogLinesPerTick = 200
	maxEntityTimers    = 256
	// A world has a timer for each spawn that is waiting to come back.
	maxWorldTimers = 50_000
	// maxTimersPerTick leaves the rest for the next tick, so that players are answered in between.
	maxTimersPerTick = 20_000
)

// quotas counts what those limits bound.
type quotas struct{ created, topics, requests, logLines int }

// spend counts one more of something, and throws when that is too many.
func (h *Host) spend(counter *int, limit int, what string) {
	if *counter >= limit {
		panic(h.typeError("more than %d %s", limit, what))
	}
	*counter++
}
