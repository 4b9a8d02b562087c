package hammer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

// report is the outcome of a run. Its JSON is kept stable.
type report struct {
	Scenario string  `json:"scenario"`
	Bots     int     `json:"bots"`
	Seconds  float64 `json:"seconds"`
	// Measures says what Done counts and Latency times.
	Measures  string    `json:"measures"`
	Done      int64     `json:"done"`
	Expected  int64     `json:"expected,omitempty"`
	PerSecond float64   `json:"per_second"`
	Latency   latencies `json:"latency_ms"`
	// Server has the most memory that was seen. It is zero where the server's cost cannot be read.
	Server   cost           `json:"server"`
	Events   map[string]int `json:"events"`
	Errors   map[string]int `json:"errors"`
	Timeline []moment       `json:"timeline"`
	Floor    *report        `json:"floor,omitempty"`
}

type latencies struct {
	P50 float64 `json:"p50"`
	P90 float64 `json:"p90"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

type cost struct {
	Cores    float64 `json:"cores"`
	MemoryMB float64 `json:"memory_mb"`
	// TickP99 is the bound of the histogram's bucket that the percentile falls in.
	TickP99 float64 `json:"tick_p99_ms"`
}

// moment is about one second of a run.
type moment struct {
	Second    float64   `json:"second"`
	PerSecond float64   `json:"per_second"`
	Latency   latencies `json:"latency_ms"`
	Server    cost      `json:"server"`
}

// watch waits out the warm-up, and then looks at the run each second until the measurement is over.
func (r *report) watch(ctx context.Context, tally *tally, probe probe, progress io.Writer) error {
	from, until := time.Duration(tally.from.Load()), time.Duration(tally.until.Load())
	var first, last vitals
	var mostMemory float64
	for next := from; next < until+time.Second; next += time.Second {
		if !sleep(ctx, min(next, until)-tally.now()) {
			return ctx.Err()
		}
		now, err := probe.read(ctx)
		if err != nil {
			return err
		}
		done, latency := tally.look()
		if next == from {
			first, last = now, now
			continue
		}
		m := moment{now.at.Sub(first.at).Seconds(), float64(done) / now.at.Sub(last.at).Seconds(), latency, now.since(last)}
		fmt.Fprintf(progress, "%4.0f s  %9.0f %s/s  p99 %6.1f ms  %s\n", m.Second, m.PerSecond, r.Measures, latency.P99, m.Server)
		r.Timeline, last, mostMemory = append(r.Timeline, m), now, max(mostMemory, m.Server.MemoryMB)
	}
	r.Server = last.since(first)
	r.Server.MemoryMB = mostMemory
	return nil
}

func (c cost) String() string {
	if c.MemoryMB == 0 {
		return "cost not known"
	}
	text := fmt.Sprintf("%.2f cores, %.0f MB", c.Cores, c.MemoryMB)
	if c.TickP99 > 0 {
		text += fmt.Sprintf(", p99 tick within %g ms", c.TickP99)
	}
	return text
}

func (l latencies) String() string {
	return fmt.Sprintf("p50 %.1f ms, p90 %.1f ms, p99 %.1f ms, max %.1f ms", l.P50, l.P90, l.P99, l.Max)
}

// finding is a line of the text and of the page.
type finding struct{ Label, Text string }

func (r *report) findings() []finding {
	done := fmt.Sprintf("%d %s, %.0f a second", r.Done, r.Measures, r.PerSecond)
	if r.Expected > 0 {
		done += fmt.Sprintf(", of %d expected", r.Expected)
	}
	lines := []finding{
		{"Scenario", fmt.Sprintf("%s, %d bots, %g s", r.Scenario, r.Bots, r.Seconds)},
		{"Throughput", done}, {"Latency", r.Latency.String()}, {"Server", r.Server.String()},
	}
	if floor := r.Floor; floor != nil {
		lines = append(lines, finding{"Floor", fmt.Sprintf("%v, p99 %.1f ms, %d of %d delivered", floor.Server, floor.Latency.P99, floor.Done, floor.Expected)})
		if floor.Server.Cores > 0 {
			lines = append(lines, finding{"Cost", fmt.Sprintf("%.2f times the floor", r.Server.Cores/floor.Server.Cores)})
		}
	}
	for _, event := range slices.Sorted(maps.Keys(r.Events)) {
		lines = append(lines, finding{"Counted", fmt.Sprint(r.Events[event], " ", event)})
	}
	for _, kind := range slices.Sorted(maps.Keys(r.Errors)) {
		lines = append(lines, finding{"Error", fmt.Sprintf("%d times: %s", r.Errors[kind], kind)})
	}
	if len(r.Errors) == 0 {
		lines = append(lines, finding{"Errors", "none"})
	}
	return lines
}

func (r *report) write(options Options) error {
	table := tabwriter.NewWriter(options.Output, 0, 0, 2, ' ', 0)
	for _, line := range r.findings() {
		fmt.Fprintf(table, "%s\t%s\n", line.Label, line.Text)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if err := writeFile(options.JSON, r.writeJSON); err != nil {
		return err
	}
	return writeFile(options.HTML, r.writePage)
}

func (r *report) writeJSON(output io.Writer) error {
	encoder := json.NewEncoder(output)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var text bytes.Buffer
	if err := write(&text); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}
