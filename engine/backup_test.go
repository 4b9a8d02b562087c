package engine_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"realmsmith/engine"
)

func TestARunningRealmIsBackedUpAndRestored(t *testing.T) {
	r := newRealm(t, "Anna")
	r.writePack("visits", visitsScript)
	anna := r.start().play("Anna")
	r.visit(anna, "Visit 1")
	// A second login waits until the first is saved.
	anna = r.play("Anna")
	file := filepath.Join(t.TempDir(), "sauvegardé 1.zip")
	r.check(engine.Backup(r.options.Data, file, io.Discard))
	r.fails(engine.Backup(r.options.Data, file, io.Discard), "exists already")
	r.fails(engine.Restore(r.options.Data, file, io.Discard), "in use")
	r.visit(anna, "Visit 2")
	r.stop()

	r.check(os.RemoveAll(r.path("packs/visits")))
	r.check(engine.Restore(r.options.Data, file, io.Discard))
	aside, _ := filepath.Glob(r.path("before-restore-*/realm.db"))
	r.equal(len(aside), 1)
	r.visit(r.start().play("Anna"), "Visit 2")
}

func TestAnUnsoundBackupChangesNothing(t *testing.T) {
	r := newRealm(t, "Anna")
	database, err := os.ReadFile(r.path("realm.db"))
	r.check(err)
	zipped := func(name string, contents []byte) []byte {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		member, err := archive.Create(name)
		r.check(err)
		_, err = member.Write(contents)
		r.check(err)
		r.check(archive.Close())
		return file.Bytes()
	}
	const userVersionAt, page = 60, 4096
	newer, damaged := bytes.Clone(database), bytes.Clone(database)
	binary.BigEndian.PutUint32(newer[userVersionAt:], 999)
	clear(damaged[page : 2*page])
	for want, contents := range map[string][]byte{
		"cut short":        zipped("realm.db", database)[:100],
		"no realm.db":      zipped("pack.toml", nil),
		"newer Realmsmith": zipped("realm.db", newer),
		"cannot be restor": zipped("realm.db", damaged),
	} {
		r.write("bad.zip", string(contents))
		r.fails(engine.Restore(r.options.Data, r.path("bad.zip"), io.Discard), want)
		after, err := os.ReadFile(r.path("realm.db"))
		r.check(err)
		r.equal(bytes.Equal(after, database), true)
	}
}

func TestScheduledBackupsReplaceTheOldest(t *testing.T) {
	r := newRealm(t, "Anna")
	r.configure("backup_every_h = 24\nbackups_kept = 2")
	for _, name := range []string{"realm-2020-01-01T000000Z.zip", "realm-2020-01-02T000000Z.zip", "mine.zip"} {
		r.write("backups/"+name, "old")
	}
	r.start()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(r.path("backups/realm-2020-01-01T000000Z.zip")); err != nil {
			break
		}
	}
	r.stop()
	kept, _ := filepath.Glob(r.path("backups/*"))
	r.equal(len(kept), 3)
	r.equal(kept[:2], []string{r.path("backups/mine.zip"), r.path("backups/realm-2020-01-02T000000Z.zip")})
	r.check(engine.Restore(t.TempDir(), kept[2], io.Discard))
}
