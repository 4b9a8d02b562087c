package game

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
)

// slowLog holds up whoever logs "nap", as no guard can notice, and passes the errors on.
type slowLog struct {
	slog.Handler
	errors chan string
}

func (slowLog) Enabled(context.Context, slog.Level) bool { return true }

func (s slowLog) Handle(_ context.Context, record slog.Record) error {
	if record.Message == "nap" {
		time.Sleep(time.Minute)
	} else if record.Level == slog.LevelError {
		s.errors <- fmt.Sprint(record.Message, slices.Collect(record.Attrs))
	}
	return nil
}

func TestAStuckWorkerIsReportedOnceWithItsScript(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads all the rules")
	}
	packs := t.TempDir()
	err := os.CopyFS(packs, fstest.MapFS{
		"mod/pack.toml": {Data: []byte("name = 'mod'\nversion = '1.0.0'")},
		"mod/scripts/main.js": {Data: []byte(`import { realm } from "realmsmith";
realm({ onStart: ({ self }) => self.after("nap", 100), timers: { nap: () => console.log("nap") } });`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		db, err := store.OpenInMemory()
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		log := slowLog{slog.DiscardHandler, make(chan string, 10)}
		g, err := New(Options{Store: db, PacksDir: packs, Log: slog.New(log), Bus: seam.NewBus(1), Tick: time.Second, ScriptBudget: time.Hour})
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		defer cancel()
		g.Run(ctx)
		if len(log.errors) != 1 {
			t.Fatalf("%d errors were logged", len(log.errors))
		}
		if line := <-log.errors; !strings.Contains(line, "stuck[worker=realm script=mod/scripts/main.js:2:") {
			t.Errorf("got %q", line)
		}
	})
}
