package engine_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"realmsmith/engine/internal/web/browsertest"
)

const crowdSize = 300

// timeFrames resolves with the milliseconds of script in each of the page's next frames.
const timeFrames = `await new Promise((resolve) => {
	const request = window.requestAnimationFrame, times = [];
	window.requestAnimationFrame = (frame) => request((now) => {
		const began = performance.now();
		frame(now);
		if (times.push(performance.now() - began) !== %d) return;
		window.requestAnimationFrame = request;
		resolve(times);
	});
})`

// scriptSeconds counts the processor time of all the page's script since the first call. Other programs do not add to it.
func (p browserPlayer) scriptSeconds() (seconds float64) {
	p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		if _, err := cdp.Call(ctx, target, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}); err != nil {
			return err
		}
		result, err := cdp.Call(ctx, target, performance.GetMetrics, cdp.Empty{})
		for _, metric := range result.Metrics {
			if metric.Name == "ScriptDuration" {
				seconds = metric.Value
			}
		}
		return err
	}))
	return seconds
}

// BenchmarkPlayFrame times whole frames, views and minimap included, with a crowd of wandering creatures on the screen.
func BenchmarkPlayFrame(b *testing.B) {
	browsertest.Require(b)
	r := newRealm(b, "Anna")
	var crowd strings.Builder
	for i := range crowdSize {
		fmt.Fprintf(&crowd, "[creature.c%d]\nname = \"Stroller %[1]d\"\ndisplays = [503]\nfaction = 7\ntype = %q\n", i, []string{"beast", "humanoid"}[i%2])
		fmt.Fprintf(&crowd, "[spawn.c%d]\ncreature = \"c%[1]d\"\nposition = [%d, %d, 67]\nwander = 4\n", i, -9375+i/20*3, -738+i%20*4)
	}
	r.writePack("crowd", "")
	r.write("packs/crowd/data/crowd.toml", crowd.String())
	p := r.start().openPlay("")
	p.logIn("Anna")
	p.createMage("Anna")
	p.enter()
	p.Until(fmt.Sprint("modules.scene.placed.length >= ", crowdSize))
	// The first frames paint the ground and the names.
	browsertest.Eval[[]float64](p.Page, fmt.Sprintf(timeFrames, 60))

	var times []float64
	before := p.scriptSeconds()
	for b.Loop() {
		times = append(times, browsertest.Eval[[]float64](p.Page, fmt.Sprintf(timeFrames, 60))...)
	}
	b.ReportMetric(1000*(p.scriptSeconds()-before)/float64(len(times)), "cpu-ms/frame")
	p.pose("crowd")
	slices.Sort(times)
	var sum float64
	for _, time := range times {
		sum += time
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(sum/float64(len(times)), "mean-ms/frame")
	b.ReportMetric(times[len(times)/2], "median-ms/frame")
	b.ReportMetric(times[len(times)*95/100], "p95-ms/frame")
	b.ReportMetric(browsertest.Eval[float64](p.Page, "modules.scene.placed.length"), "drawn")
}
