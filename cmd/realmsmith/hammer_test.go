package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type hammerReport struct {
	Done, Expected int
	Server         struct {
		MemoryMB float64 `json:"memory_mb"`
	}
	Events   map[string]int
	Timeline []any
	Floor    *hammerReport
}

// runHammer checks only that the hammer and the server work together. It times nothing.
func runHammer(t *testing.T, line ...string) (report hammerReport, page string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays in real time")
	}
	dir := t.TempDir()
	// Else a busy machine would shed moves.
	check(t, os.WriteFile(filepath.Join(dir, "realmsmith.toml"), []byte("cut_back = false"), 0o600))
	jsonFile, htmlFile := filepath.Join(dir, "report.json"), filepath.Join(dir, "report.html")
	arguments := append([]string{"hammer", "--warm-up", "1s", "--json-report", jsonFile, "--html-report", htmlFile}, line...)
	if output, err := product(t, dir, arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	written, err := os.ReadFile(jsonFile)
	check(t, err)
	check(t, json.Unmarshal(written, &report))
	if report.Done == 0 || report.Server.MemoryMB == 0 || len(report.Timeline) == 0 {
		t.Errorf("the report is empty: %s", written)
	}
	written, err = os.ReadFile(htmlFile)
	check(t, err)
	return report, string(written)
}

func TestTheHammersCrowdGetsEveryMove(t *testing.T) {
	t.Parallel()
	report, page := runHammer(t, "crowd", "--bots", "12", "--for", "2s", "--floor")
	const moves = 12 * 11 * 4
	for _, run := range []*hammerReport{&report, report.Floor} {
		if run.Done != moves || run.Expected != moves {
			t.Errorf("%d moves were delivered and %d expected, want %d", run.Done, run.Expected, moves)
		}
	}
	if lines := strings.Count(page, "<polyline"); lines != 7 {
		t.Errorf("the page plots %d lines", lines)
	}
}

func TestTheHammerLogsIn(t *testing.T) {
	t.Parallel()
	runHammer(t, "login", "--bots", "2", "--for", "2s")
}

func TestTheHammerFights(t *testing.T) {
	t.Parallel()
	if report, _ := runHammer(t, "fight", "--bots", "4", "--for", "20s"); report.Events["kills"] == 0 {
		t.Errorf("the bots killed nothing: %v", report.Events)
	}
}

func TestTheHammerRunsAUsersScript(t *testing.T) {
	t.Parallel()
	script := filepath.Join(t.TempDir(), "my scenario.js")
	check(t, os.WriteFile(script, []byte("\ufeffexport default function (bot) {\r\n"+`
  const { x, y, z } = bot.self();
  bot.walkTo({ x: x + 1, y, z });
  if (bot.ask(".level 5") === "You are level 5.") bot.count("<b>levels</b>");
  if (bot.creatures().length > 0 && !bot.cast(133, bot.self())) bot.count("refusals");
}`), 0o600))
	report, page := runHammer(t, script, "--bots", "2", "--for", "3s")
	if report.Events["<b>levels</b>"] == 0 || report.Events["refusals"] == 0 || !strings.Contains(page, "&lt;b&gt;levels") {
		t.Errorf("counted %v\n%s", report.Events, page)
	}
}

func TestAccountsFromAFileAreAllOrNone(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "accounts.txt")
	for _, step := range []struct{ text, want string }{
		{"\ufeffanna:one\r\n\r\n Bert : t:wo \r\n", "Created 2 player accounts."},
		{"cora:one\nanna:two", "ANNA: "},
		{"cora:one\nCORA:two", "accounts.txt:2: CORA is on line 1 already"},
		{"cora:one\ndirk two", "accounts.txt:2: a line must be NAME:PASSWORD"},
		{"cora:one\ndirk:", "accounts.txt:2: the password is empty"},
		{"cora:one", "Created 1 player accounts."},
	} {
		check(t, os.WriteFile(file, []byte(step.text), 0o600))
		if output, _ := product(t, dir, "account", "import", file).CombinedOutput(); !strings.Contains(string(output), step.want) {
			t.Errorf("%q: got %s", step.text, output)
		}
	}
}
