// Package metrics has what a server measures of itself, for Prometheus.
package metrics

import (
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/msg"
)

const prefix = "realmsmith_"

// tickBuckets are close together around the lengths of tick that matter.
var tickBuckets = []float64{.0005, .001, .002, .003, .005, .0075, .01, .015, .02, .025, .03, .04, .05, .075, .1, .15, .25, .5, 1, 5}

// Metrics is one server's. Any goroutine may use it.
type Metrics struct {
	Registry              *prometheus.Registry
	Traffic               conn.Traffic
	Sessions, Stuck       prometheus.Gauge
	Refused, ScriptErrors prometheus.Counter

	scriptSeconds             prometheus.Counter
	ticks                     *prometheus.HistogramVec
	phases, unhandled         *prometheus.CounterVec
	players, mailbox, strains *prometheus.GaugeVec
	history                   history
}

// New returns metrics that are all zero.
func New() *Metrics {
	m := &Metrics{Registry: prometheus.NewRegistry()}
	m.Registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(m.Registry)
	gauges := func(name, help string) *prometheus.GaugeVec {
		return register.NewGaugeVec(prometheus.GaugeOpts{Name: prefix + name, Help: help}, []string{"worker"})
	}
	counter := func(name, help string, value *atomic.Int64) {
		register.NewCounterFunc(prometheus.CounterOpts{Name: prefix + name, Help: help}, read(value))
	}
	m.ticks = register.NewHistogramVec(prometheus.HistogramOpts{
		Name: prefix + "tick_seconds", Help: "How long a worker or the realm was busy in one tick.", Buckets: tickBuckets,
	}, []string{"worker"})
	m.phases = register.NewCounterVec(prometheus.CounterOpts{
		Name: prefix + "tick_phase_seconds_total", Help: "Time spent on the instances of a map, by phase of the tick.",
	}, []string{"map", "phase"})
	m.unhandled = register.NewCounterVec(prometheus.CounterOpts{
		Name: prefix + "unhandled_messages_total", Help: "Messages from clients that nothing takes.",
	}, []string{"message"})
	m.players = gauges("players", "Characters in the worlds of a worker.")
	m.mailbox = gauges("mailbox_messages", "Messages that were waiting for a worker or the realm at its last tick.")
	m.strains = gauges("strain", "How far an overloaded worker has cut back, from 0 to 4.")
	m.Sessions = register.NewGauge(prometheus.GaugeOpts{Name: prefix + "sessions", Help: "Connections to the world server."})
	m.Stuck = register.NewGauge(prometheus.GaugeOpts{Name: prefix + "stuck_workers", Help: "Workers that have been in one tick for over five seconds."})
	m.Refused = register.NewCounter(prometheus.CounterOpts{Name: prefix + "refused_connections_total", Help: "Connections past the limit of their address."})
	m.ScriptErrors = register.NewCounter(prometheus.CounterOpts{Name: prefix + "script_errors_total", Help: "Script errors that were logged."})
	m.scriptSeconds = register.NewCounter(prometheus.CounterOpts{Name: prefix + "script_seconds_total", Help: "Time spent in scripts."})
	counter("received_messages_total", "Messages from clients.", &m.Traffic.MessagesIn)
	counter("received_bytes_total", "Bytes from clients.", &m.Traffic.BytesIn)
	counter("sent_bytes_total", "Bytes to clients.", &m.Traffic.BytesOut)
	counter("shed_messages_total", "Droppable messages that were not sent.", &m.Traffic.Shed)
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + "send_queue_bytes", Help: "Bytes that wait to be written to clients."}, read(&m.Traffic.Queued))
	return m
}

// CountUnhandled notes a client message that nothing takes. Undeclared opcodes share a label, as a client can make up any.
func (m *Metrics) CountUnhandled(opcode msg.Opcode) {
	name := "unknown"
	if definition := msg.FromClient(opcode); definition != nil {
		name = definition.Name
	}
	m.unhandled.WithLabelValues(name).Inc()
}

// WatchSaves adds a gauge of how long the oldest write has been waiting for the disk.
func (m *Metrics) WatchSaves(lag func() time.Duration) {
	promauto.With(m.Registry).NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + "save_lag_seconds", Help: "How long the store has had work that is not yet on the disk."},
		func() float64 { return lag().Seconds() })
}

func read(value *atomic.Int64) func() float64 {
	return func() float64 { return float64(value.Load()) }
}

// Loop is what one worker, or the realm, reports.
type Loop struct {
	Mailbox, Strain prometheus.Gauge
	ScriptSeconds   prometheus.Counter

	ticks   prometheus.Observer
	players prometheus.Gauge
	history *history
	tally   *tally
}

// Loop returns the metrics of the loop with a name.
func (m *Metrics) Loop(name string) Loop {
	own := &tally{}
	m.history.locked(func() { m.history.loops = append(m.history.loops, own) })
	return Loop{m.mailbox.WithLabelValues(name), m.strains.WithLabelValues(name), m.scriptSeconds, m.ticks.WithLabelValues(name), m.players.WithLabelValues(name), &m.history, own}
}

// Phase returns the counter of the seconds that a map's worlds spend in one phase.
func (m *Metrics) Phase(mapID, phase string) prometheus.Counter {
	return m.phases.WithLabelValues(mapID, phase)
}
