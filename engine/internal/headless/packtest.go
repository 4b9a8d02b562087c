package headless

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/scripts"
)

// Options say which tests to run, and in what world.
type Options struct {
	// Path is the folder of the pack under test.
	Path    string
	Base    *content.Base
	Terrain *terrain.Terrain
	// PacksDir holds the packs that it may depend on.
	PacksDir string
	Seed     uint64
	// Match, if set, picks the tests that have it in their name or file name.
	Match string
	// Sample, if not 0, is how many tests of each file are run, and how many entries of each sweep.
	Sample int
	Output io.Writer
}

// Result counts tests.
type Result struct{ Passed, Failed, Skipped int }

// TestPack runs each test of a pack in a new world. An error means that the packs did not load.
func TestPack(options Options) (Result, error) {
	target, source, err := readWithDependencies(options)
	if err != nil {
		return Result{}, err
	}
	var runs []*testRun
	for _, file := range source.Bundle.TestsOf(target) {
		runs = append(runs, &testRun{Options: options, source: source, file: file, done: make(chan error, 1)})
	}
	go runAll(runs)
	var total Result
	for _, run := range runs {
		err = cmp.Or(err, <-run.done)
		fmt.Fprint(options.Output, &run.report)
		total = Result{total.Passed + run.Passed, total.Failed + run.Failed, total.Skipped + run.Skipped}
	}
	if err == nil {
		fmt.Fprintf(options.Output, "%d passed, %d failed, %d skipped\n", total.Passed, total.Failed, total.Skipped)
	}
	return total, err
}

// runAll gives each core a file at a time. Worlds share nothing, so the results do not depend on that.
func runAll(runs []*testRun) {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, run := range runs {
		cores <- struct{}{}
		go func() {
			run.done <- run.all()
			<-cores
		}()
	}
}

// readWithDependencies leaves out the unrelated packs of PacksDir: they are no part of what is tested.
func readWithDependencies(options Options) (string, *game.Source, error) {
	target, err := content.ReadPack(options.Path)
	if err != nil {
		return "", nil, err
	}
	installed, err := content.FindPacks(scripts.Builtin, options.PacksDir)
	if err != nil {
		return "", nil, err
	}
	if err := installed.Add(target); err != nil {
		return "", nil, err
	}
	packs, err := installed.Needed(target.Name)
	if err != nil {
		return "", nil, err
	}
	source, err := game.Compile(packs, true, nil)
	return target.Name, source, err
}

// testRun is the tests of one file.
type testRun struct {
	Options
	Result
	source *game.Source
	file   *modules.Module
	report strings.Builder
	done   chan error

	// world has not been used by any test yet, if it is not nil. tests and console are its own.
	world   *World
	tests   []*script.Test
	console bytes.Buffer
}

func (r *testRun) prepare() (err error) {
	if r.world != nil {
		return nil
	}
	r.console.Reset()
	r.world, err = New(Setup{
		Base: r.Base, Terrain: r.Terrain, Source: r.source, Tests: []*modules.Module{r.file}, Seed: r.Seed, Sample: r.Sample,
		Log: slog.New(consoleLog{&r.console}),
	})
	if err == nil {
		r.tests = slices.DeleteFunc(slices.Clone(r.world.Workers[0].Host.Tests()), func(t *script.Test) bool { return t.File != r.file.Name })
	}
	return err
}

func (r *testRun) discard() error {
	used := r.world
	if r.world = nil; used == nil {
		return nil
	}
	return used.Close()
}

func (r *testRun) all() error {
	if err := r.prepare(); err != nil {
		return err
	}
	for _, index := range r.chosen() {
		test := r.tests[index]
		if r.report.Len() == 0 {
			fmt.Fprintln(&r.report, r.file.Name)
		}
		if !r.provides(test.Needs) {
			r.Skipped++
			fmt.Fprintf(&r.report, "  skip  %s (needs the %s world)\n", test.Name, test.Needs)
		} else if err := r.one(index); err != nil {
			return err
		}
	}
	return r.discard()
}

// chosen returns the places of the tests to run, in order.
func (r *testRun) chosen() []int {
	var places []int
	for index, test := range r.tests {
		if strings.Contains(strings.ToLower(r.file.Name+" "+test.Name), strings.ToLower(r.Match)) {
			places = append(places, index)
		}
	}
	for random := rand.New(rand.NewPCG(r.Seed, 0)); r.Sample > 0 && len(places) > r.Sample; {
		dropped := random.IntN(len(places))
		places = slices.Delete(places, dropped, dropped+1)
	}
	return places
}

func (r *testRun) provides(need string) bool {
	switch need {
	case "starter":
		return r.Base == nil
	case "import":
		return r.Base != nil
	case "terrain":
		return r.Base != nil && r.Terrain != nil
	}
	return true
}

func (r *testRun) one(index int) error {
	if err := r.prepare(); err != nil {
		return err
	}
	w, test := r.world, r.tests[index]
	if stuck := w.Workers[0].Host.RunTest(test, func() bool { return len(w.Faults) > 0 }); stuck != nil {
		w.Faults = append(w.Faults, &modules.Fault{Location: test.Location, Message: stuck.Error()})
	}
	if len(w.Faults) == 0 {
		r.Passed++
		fmt.Fprintf(&r.report, "  ok    %s\n", test.Name)
	} else {
		r.Failed++
		fmt.Fprintf(&r.report, "  FAIL  %s\n", test.Name)
		r.explain(w.Faults[0], w.now-epoch)
	}
	for line := range strings.Lines(r.console.String()) {
		fmt.Fprint(&r.report, "        ", line)
	}
	return r.discard()
}

func (r *testRun) explain(fault *modules.Fault, elapsed int64) {
	const indent = "        "
	fmt.Fprintf(&r.report, "%s%s\n", indent, strings.TrimPrefix(fault.Message, "Error: "))
	fmt.Fprintf(&r.report, "%sat %s, %.2f s into the game, seed %d\n", indent, fault.Location, float64(elapsed)/1000, r.Seed)
	if line := r.source.Bundle.SourceLine(fault.Location); line != "" {
		fmt.Fprintf(&r.report, "%s%d | %s\n", indent, fault.Line, strings.TrimSpace(line))
	}
	for _, call := range fault.Stack {
		if call != fault.Location && r.source.Bundle.SourceLine(call) != "" {
			fmt.Fprintf(&r.report, "%svia %s\n", indent, call)
		}
	}
}

// consoleLog shows what scripts print, and leaves their errors to explain.
type consoleLog struct{ output io.Writer }

func (consoleLog) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }
func (c consoleLog) WithAttrs([]slog.Attr) slog.Handler             { return c }
func (c consoleLog) WithGroup(string) slog.Handler                  { return c }

func (c consoleLog) Handle(_ context.Context, record slog.Record) (err error) {
	attrs := map[string]string{}
	for attr := range record.Attrs {
		attrs[attr.Key] = attr.Value.String()
	}
	if _, printed := attrs["pack"]; printed {
		_, err = fmt.Fprintf(c.output, "%s: %s\n", attrs["at"], record.Message)
	}
	return err
}
