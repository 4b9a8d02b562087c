package headless

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"realmsmith/internal/sharedtest"
)

// fightsOfAllClasses plays testdata/classes, and returns each distinct message that was sent as a line for decode.py.
func fightsOfAllClasses(t *testing.T) []string {
	sharedtest.World(t)
	run := &testRun{Options: Options{Path: "testdata/classes", PacksDir: t.TempDir(), Base: importedBase(t), Seed: 1, Sample: *sample}}
	if testing.Short() {
		run.Sample = 3
	}
	pack, source, err := readWithDependencies(run.Options)
	if err != nil {
		t.Fatal(err)
	}
	run.source, run.file = source, source.Bundle.TestsOf(pack)[0]
	if err := run.prepare(); err != nil {
		t.Fatal(err)
	}
	w := run.world
	if err := run.one(0); err != nil || run.Passed != 1 {
		t.Fatal(err, run.report.String())
	}
	lines := map[string]bool{}
	for _, c := range w.clients {
		for opcode, bodies := range c.received {
			for _, body := range bodies {
				lines[fmt.Sprintf("%d %x", opcode, body)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(lines))
}

func TestWirecheckDecodesTheFightsOfAllClasses(t *testing.T) {
	shared := sharedtest.Dir(t)
	lines := fightsOfAllClasses(t)
	decode := exec.CommandContext(t.Context(), "python3", "-B", "testdata/decode.py")
	decode.Env = append(os.Environ(), "PYTHONPATH="+shared)
	decode.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	report, err := decode.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, report)
	}
	kinds := strings.Fields(string(report))
	t.Logf("%d distinct messages of %d kinds: %s", len(lines), len(kinds), report)
	for _, kind := range []string{"SMSG_SPELL_GO", "SMSG_ATTACKERSTATEUPDATE", "SMSG_SPELLNONMELEEDAMAGELOG"} {
		if !slices.Contains(kinds, kind) {
			t.Errorf("no fight sent %s", kind)
		}
	}
}
