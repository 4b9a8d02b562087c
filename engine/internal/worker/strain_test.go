package worker

import (
	"testing"
	"time"

	"realmsmith/engine/internal/world"
)

func TestAWorkerCutsBackStepByStepAndRecovers(t *testing.T) {
	const period = 50 * time.Millisecond
	var gauge strainGauge
	for _, stretch := range []struct {
		what  string
		ticks int
		took  time.Duration
		want  world.Strain
	}{
		{"one slow tick", 1, 300 * time.Millisecond, world.Unstrained},
		{"busy but keeping up", 94, 35 * time.Millisecond, world.Unstrained},
		{"a second behind", 10, 100 * time.Millisecond, world.Shedding},
		{"another", 10, 100 * time.Millisecond, world.Thinning},
		{"many more", 100, 100 * time.Millisecond, world.VeryShortsighted},
		{"just coping", 200, 35 * time.Millisecond, world.VeryShortsighted},
		{"three calm seconds", 60, 5 * time.Millisecond, world.Shortsighted},
		{"a calm minute", 1200, 5 * time.Millisecond, world.Unstrained},
	} {
		for range stretch.ticks {
			gauge.observe(stretch.took, period)
		}
		if gauge.level != stretch.want {
			t.Fatalf("after %s the strain is %d, want %d", stretch.what, gauge.level, stretch.want)
		}
	}
}
