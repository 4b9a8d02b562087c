package engine_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"realmsmith/engine"
	"realmsmith/netcore/update"
)

// Each file is a backup that a server of that data format wrote, and never changes. In each, Anna has visited once,
// and has been given level 7 and 1,234 copper. A new migration gets a new one.
func TestEveryDataFormatStillOpens(t *testing.T) {
	backups, _ := filepath.Glob("testdata/formats/*.zip")
	migrations, _ := os.ReadDir("internal/store/migrations")
	if len(backups) == 0 || backups[len(backups)-1] != filepath.FromSlash("testdata/formats/"+migrations[len(migrations)-1].Name()[:3]+".zip") {
		t.Errorf("the newest format has no backup among %v", backups)
	}
	for _, backup := range backups {
		r := newRealm(t)
		r.check(engine.Restore(r.options.Data, backup, io.Discard))
		r.configure("")
		anna := r.start().play("Anna")
		r.visit(anna, "Visit 2")
		self := anna.Self().Fields
		r.equal([]uint32{self.Get(update.UnitLevel), self.Get(update.PlayerMoney)}, []uint32{7, 1234})
		r.equal(len(anna.Objects(update.Item)) > 0, true)
		r.stop()
		r.lacks(r.log.String(), "level=ERROR")
	}
}
