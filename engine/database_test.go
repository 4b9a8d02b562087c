package engine_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/engine/internal/store/pgtest"
	"realmsmith/netcore/update"
)

func (r *realm) read(name string) []byte {
	r.t.Helper()
	contents, err := os.ReadFile(r.path(name))
	r.check(err)
	return contents
}

// visitOnce starts the realm for one visit of the Anna of the oldest data format, who must have her things.
func (r *realm) visitOnce(want string) {
	r.t.Helper()
	anna := r.start().play("Anna")
	r.visit(anna, want)
	r.equal(anna.Self().Fields.Get(update.PlayerMoney), uint32(1234))
	r.equal(len(anna.Objects(update.Item)) > 0, true)
	r.stop()
	r.lacks(r.log.String(), "level=ERROR")
}

func TestARealmMovesToPostgres(t *testing.T) {
	url := pgtest.NewDatabase(t)
	r := newRealm(t)
	r.fails(engine.MoveDatabase(r.options.Data, url, io.Discard), "no realm to move")
	r.check(engine.Restore(r.options.Data, "testdata/formats/004.zip", io.Discard))
	r.configure("")
	r.start()
	r.fails(engine.MoveDatabase(r.options.Data, url, io.Discard), "in use")
	r.stop()
	before := r.read("realm.db")

	var output strings.Builder
	r.check(engine.MoveDatabase(r.options.Data, url, &output))
	r.fails(engine.MoveDatabase(r.options.Data, url, io.Discard), "holds a realm already")
	_, line, _ := strings.Cut(output.String(), "\n\n")
	r.configure(line)
	r.check(r.accounts.Create("Bert", strings.NewReader(password), false))
	r.visitOnce("Visit 2")
	r.start().play("Bert")
	r.stop()
	r.equal(bytes.Equal(r.read("realm.db"), before), true)
	r.fails(engine.MoveDatabase(r.options.Data, url+"_other", io.Discard), "on PostgreSQL already")
}

func TestABackupOfEitherDatabaseRestoresToEither(t *testing.T) {
	onPostgres := fmt.Sprintf("DATABASE_URL = '%s' # ours\r\n", pgtest.NewDatabase(t))
	r := newRealm(t)
	r.configure(onPostgres)
	r.check(r.accounts.Create("Bert", strings.NewReader(password), false))
	r.check(engine.Restore(r.options.Data, "testdata/formats/004.zip", io.Discard))
	r.contains(string(r.read("realmsmith.toml")), "postgres://")
	r.configure(onPostgres)
	r.visitOnce("Visit 2")
	kept, _ := filepath.Glob(r.path("before-restore-*"))
	r.equal(len(kept), 1)
	r.check(os.Remove(filepath.Join(kept[0], "realmsmith.toml")))
	r.fails(engine.Accounts{Data: kept[0]}.Create("Bert", strings.NewReader(password), false), "already exists")

	file := filepath.Join(t.TempDir(), "running.zip")
	r.start()
	r.check(engine.Backup(r.options.Data, file, io.Discard))
	elsewhere := newRealm(t)
	elsewhere.configure(onPostgres + "greeting = 'Elsewhere'")
	r.fails(engine.Restore(elsewhere.options.Data, file, io.Discard), "another Realmsmith process is connected")
	r.contains(string(elsewhere.read("realmsmith.toml")), "Elsewhere")
	r.visit(r.play("Anna"), "Visit 3")
	r.stop()

	onSQLite := newRealm(t)
	var output strings.Builder
	r.check(engine.Restore(onSQLite.options.Data, file, &output))
	r.contains(output.String(), "stays on "+onSQLite.path("realm.db"))
	onSQLite.visitOnce("Visit 3")

	r.check(engine.Restore(r.options.Data, file, io.Discard))
	r.visitOnce("Visit 3")
	_, err := os.Stat(r.path("realm.db"))
	r.equal(os.IsNotExist(err), true)
}
