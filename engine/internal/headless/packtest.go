package headless

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"slices"
	"strings"

	"realmsmith/content"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/scripts"
)

// Options say which tests to run, and in what world.
type Options struct {
	// Path is the folder of the pack under test.
	Path string
	Base *content.Base
	// PacksDir holds the packs that it may depend on.
	PacksDir string
	Seed     uint64
	// Match, if set, picks the tests that have it in their name or file name.
	Match  string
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
	run := &testRun{Options: options, source: source}
	for _, file := range source.Bundle.Tests {
		if modules.PackOf(file.Name) != target {
			continue
		}
		if err := run.file(file); err != nil {
			return run.Result, err
		}
	}
	fmt.Fprintf(options.Output, "%d passed, %d failed, %d skipped\n", run.Passed, run.Failed, run.Skipped)
	return run.Result, nil
}

// readWithDependencies leaves out the unrelated packs of PacksDir: they are no part of what is tested.
func readWithDependencies(options Options) (string, *game.Source, error) {
	target, err := content.ReadPack(options.Path)
	if err != nil {
		return "", nil, err
	}
	packs, err := content.ReadPacks(scripts.Builtin, options.PacksDir, options.Path)
	if err != nil {
		return "", nil, err
	}
	needed := map[string]bool{target.Name: true}
	// Each pack comes after those that it depends on.
	for _, pack := range slices.Backward(packs) {
		for _, dependency := range pack.Dependencies {
			needed[dependency.Name] = needed[dependency.Name] || needed[pack.Name]
		}
	}
	packs = slices.DeleteFunc(packs, func(pack *content.Pack) bool {
		_, err := fs.Stat(scripts.Builtin, pack.Name)
		return err != nil && !needed[pack.Name]
	})
	source, err := game.Compile(packs, true, nil)
	return target.Name, source, err
}

type testRun struct {
	Options
	Result
	source *game.Source
}

// start makes a world with one test file loaded, and lists that file's tests.
func (r *testRun) start(file *modules.Module, log io.Writer) (*World, []*script.Test, error) {
	w, err := New(Setup{Base: r.Base, Source: r.source, Tests: []*modules.Module{file}, Seed: r.Seed, Log: slog.New(consoleLog{log})})
	if err != nil {
		return nil, nil, err
	}
	return w, slices.DeleteFunc(slices.Clone(w.Workers[0].Host.Tests()), func(t *script.Test) bool { return t.File != file.Name }), nil
}

func (r *testRun) file(file *modules.Module) error {
	w, tests, err := r.start(file, io.Discard)
	if err != nil {
		return err
	}
	if err := w.Close(); err != nil {
		return err
	}
	heading := file.Name + "\n"
	for index, test := range tests {
		if !strings.Contains(strings.ToLower(file.Name+" "+test.Name), strings.ToLower(r.Match)) {
			continue
		}
		fmt.Fprint(r.Output, heading)
		heading = ""
		if test.Needs != "" && (test.Needs == "import") != (r.Base != nil) {
			r.Skipped++
			fmt.Fprintf(r.Output, "  skip  %s (needs the %s world)\n", test.Name, test.Needs)
		} else if err := r.test(file, index); err != nil {
			return err
		}
	}
	return nil
}

func (r *testRun) test(file *modules.Module, index int) error {
	var log bytes.Buffer
	w, tests, err := r.start(file, &log)
	if err != nil {
		return err
	}
	test := tests[index]
	if stuck := w.Workers[0].Host.RunTest(test, func() bool { return len(w.Faults) > 0 }); stuck != nil {
		w.Faults = append(w.Faults, &modules.Fault{Location: test.Location, Message: stuck.Error()})
	}
	if len(w.Faults) == 0 {
		r.Passed++
		fmt.Fprintf(r.Output, "  ok    %s\n", test.Name)
	} else {
		r.Failed++
		fmt.Fprintf(r.Output, "  FAIL  %s\n", test.Name)
		r.explain(w.Faults[0], w.now-epoch)
	}
	for line := range strings.Lines(log.String()) {
		fmt.Fprint(r.Output, "        ", line)
	}
	return w.Close()
}

func (r *testRun) explain(fault *modules.Fault, elapsed int64) {
	const indent = "        "
	fmt.Fprintf(r.Output, "%s%s\n", indent, strings.TrimPrefix(fault.Message, "Error: "))
	fmt.Fprintf(r.Output, "%sat %s, %.2f s into the game, seed %d\n", indent, fault.Location, float64(elapsed)/1000, r.Seed)
	if line := r.source.Bundle.SourceLine(fault.Location); line != "" {
		fmt.Fprintf(r.Output, "%s%d | %s\n", indent, fault.Line, strings.TrimSpace(line))
	}
	for _, call := range fault.Stack {
		if call != fault.Location && r.source.Bundle.SourceLine(call) != "" {
			fmt.Fprintf(r.Output, "%svia %s\n", indent, call)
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
