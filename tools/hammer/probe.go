package hammer

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/procfs"
)

// probe reads a server's vital signs from its metrics or else its process. With neither, all are zero.
type probe struct {
	url string
	pid int
}

type vitals struct {
	at                 time.Time
	cpuSeconds, memory float64
	// ticks counts the workers' ticks that took at most so many seconds.
	ticks map[float64]uint64
}

func (p probe) read(ctx context.Context) (vitals, error) {
	switch {
	case p.url != "":
		return p.scrape(ctx)
	case p.pid == 0:
		return vitals{at: time.Now()}, nil
	}
	process, err := procfs.NewProc(p.pid)
	if err != nil {
		return vitals{}, fmt.Errorf("process %d: %w", p.pid, err)
	}
	stat, err := process.Stat()
	return vitals{at: time.Now(), cpuSeconds: stat.CPUTime(), memory: float64(stat.ResidentMemory())}, err
}

func (p probe) scrape(ctx context.Context) (vitals, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.url, nil)
	if err != nil {
		return vitals{}, err
	}
	request.Header.Set("Accept-Encoding", "identity") // compressing would count as the server's CPU
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return vitals{}, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return vitals{}, fmt.Errorf("%s answers %s", p.url, response.Status)
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil {
		return vitals{}, fmt.Errorf("%s: %w", p.url, err)
	}
	found := vitals{at: time.Now(), ticks: map[float64]uint64{}}
	for _, metric := range families["process_cpu_seconds_total"].GetMetric() {
		found.cpuSeconds = metric.GetCounter().GetValue()
	}
	for _, metric := range families["process_resident_memory_bytes"].GetMetric() {
		found.memory = metric.GetGauge().GetValue()
	}
	for _, loop := range families["realmsmith_tick_seconds"].GetMetric() {
		for _, bucket := range loop.GetHistogram().GetBucket() {
			if loop.GetLabel()[0].GetValue() != "realm" {
				found.ticks[bucket.GetUpperBound()] += bucket.GetCumulativeCount()
			}
		}
	}
	return found, nil
}

// since returns what the server cost between two readings.
func (v vitals) since(earlier vitals) cost {
	spent := cost{Cores: (v.cpuSeconds - earlier.cpuSeconds) / v.at.Sub(earlier.at).Seconds(), MemoryMB: v.memory / (1 << 20)}
	bounds := slices.Sorted(maps.Keys(v.ticks))
	if len(bounds) < 2 {
		return spent
	}
	within := func(bound float64) float64 { return float64(v.ticks[bound] - earlier.ticks[bound]) }
	// The last bound is infinite, so it counts them all.
	all, finite := within(bounds[len(bounds)-1]), bounds[:len(bounds)-1]
	for _, bound := range finite {
		if spent.TickP99 = bound * 1000; within(bound) >= 0.99*all {
			break
		}
	}
	return spent
}
