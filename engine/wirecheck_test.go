package engine_test

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"realmsmith/internal/sharedtest"
)

// TestWirecheckTours has an independent client play each world. A tour mostly waits, so all run at once,
// each on a realm of its own.
func TestWirecheckTours(t *testing.T) {
	shared := sharedtest.Dir(t)
	imported := newRealm(t)
	imported.importWorld()
	var tours sync.WaitGroup
	for _, world := range []string{"starter", "import"} {
		for _, flags := range [][]string{nil, {"--fragment"}, {"--zero-secret"}} {
			tours.Go(func() {
				t.Run(world+strings.Join(flags, ""), func(t *testing.T) {
					r := newRealm(t)
					if world == "import" {
						r.check(os.Link(imported.path("content.db"), r.path("content.db")))
					}
					r.start().runTour(shared, flags)
				})
			})
		}
	}
	tours.Wait()
}

func (r *realm) runTour(shared string, flags []string) {
	for _, name := range []string{"A", "B"} {
		r.check(r.accounts.Create(name, strings.NewReader(name), false))
	}
	_, port, _ := net.SplitHostPort(r.bound.Login)
	tour := exec.CommandContext(r.t.Context(), "python3", slices.Concat([]string{
		"-B", "-m", "wirecheck", "tour", "--port", port, "--user", "A", "--password", "A", "--user2", "B", "--password2", "B",
	}, flags)...)
	tour.Env = append(os.Environ(), "PYTHONPATH="+shared)
	report, err := tour.CombinedOutput()
	if err != nil || !strings.Contains(string(report), "19 passed, 0 failed") {
		r.t.Fatalf("%v\n%s", err, report)
	}
	r.equal(strings.Contains(r.log.String(), "level=ERROR"), false)
}
