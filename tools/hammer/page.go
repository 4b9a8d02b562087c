package hammer

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"
)

//go:embed page.html
var pageSource string

// A plot's lines are drawn in a box of this size.
const plotWidth, plotHeight = 400, 140

type plot struct {
	Title string
	Top   float64
	Lines []line
}

type line struct{ Label, Points string }

type series struct {
	label   string
	moments []moment
	value   func(moment) float64
}

func (r *report) writePage(output io.Writer) error {
	page, err := template.New("page").Parse(pageSource)
	if err != nil {
		return err
	}
	cores := func(m moment) float64 { return m.Server.Cores }
	cpu := []series{{"server", r.Timeline, cores}}
	if r.Floor != nil {
		cpu = append(cpu, series{"floor", r.Floor.Timeline, cores})
	}
	return page.Execute(output, map[string]any{"Report": r, "Findings": r.findings(), "Plots": []plot{
		r.plot("Throughput, a second", series{r.Measures, r.Timeline, func(m moment) float64 { return m.PerSecond }}),
		r.plot("Latency, ms",
			series{"p99", r.Timeline, func(m moment) float64 { return m.Latency.P99 }},
			series{"p50", r.Timeline, func(m moment) float64 { return m.Latency.P50 }}),
		r.plot("CPU, cores", cpu...),
		r.plot("Memory, MB", series{"resident", r.Timeline, func(m moment) float64 { return m.Server.MemoryMB }}),
		r.plot("Tick, ms", series{"p99", r.Timeline, func(m moment) float64 { return m.Server.TickP99 }}),
	}})
}

func (r *report) plot(title string, all ...series) plot {
	highest := 0.1
	for _, s := range all {
		for _, m := range s.moments {
			highest = max(highest, s.value(m))
		}
	}
	step := math.Pow(10, math.Floor(math.Log10(highest)))
	drawn := plot{Title: title, Top: math.Round((math.Floor(highest/step)+1)*step*10) / 10}
	for _, s := range all {
		var points strings.Builder
		for _, m := range s.moments {
			fmt.Fprintf(&points, "%.1f,%.1f ", min(m.Second/r.Seconds, 1)*plotWidth, (1-s.value(m)/drawn.Top)*plotHeight)
		}
		drawn.Lines = append(drawn.Lines, line{s.label, points.String()})
	}
	return drawn
}
