package engine_test

import (
	"io"
	"strings"
	"testing"
	"time"

	"realmsmith/engine"
)

func TestPlayersAreToldOfStopsAndRestarts(t *testing.T) {
	r := newRealm(t, "Anna").start()
	anna := r.play("Anna")
	for _, step := range []struct {
		order  engine.StopOptions
		notice string
	}{
		{engine.StopOptions{In: 10 * time.Minute}, "shuts down in 10 minutes"},
		{engine.StopOptions{Cancel: true}, "stays up"},
	} {
		r.check(engine.Stop(t.Context(), r.options.Data, step.order, io.Discard))
		r.told(anna, step.notice)
	}
	r.configure(`realm_nam = "Second"`)
	r.fails(engine.Stop(t.Context(), r.options.Data, engine.StopOptions{Restart: true}, io.Discard), "did you mean realm_name?")
	r.configure(`realm_name = "Second"` + "\n")
	r.check(engine.Stop(t.Context(), r.options.Data, engine.StopOptions{In: time.Second, Restart: true}, io.Discard))
	r.told(anna, "restarts now")
	r.disconnected(anna)
	for deadline := time.Now().Add(patience); !strings.Contains(r.output.String(), "Second is ready"); time.Sleep(10 * time.Millisecond) {
		r.equal(time.Now().Before(deadline), true)
	}
}

func TestARestoreCanFollowAStop(t *testing.T) {
	r := newRealm(t, "Anna").start()
	r.play("Anna")
	file := r.path("backup.zip")
	r.check(engine.Backup(r.options.Data, file, io.Discard))
	r.check(engine.Stop(t.Context(), r.options.Data, engine.StopOptions{}, io.Discard))
	r.check(engine.Restore(r.options.Data, file, io.Discard))
}
