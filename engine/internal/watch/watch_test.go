package watch

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"
)

// tree is a watched packs/ folder in the working directory.
type tree struct {
	t       *testing.T
	watcher *Watcher
	reports atomic.Int32
}

func newTree(t *testing.T) *tree {
	t.Chdir(t.TempDir())
	tr := &tree{t: t}
	tr.write("packs/ogres/scripts/chief.js")
	var err error
	tr.watcher, err = New("packs", slog.Default())
	tr.check(err)
	t.Cleanup(func() { tr.check(tr.watcher.Close()) })
	return tr
}

func (tr *tree) run() *tree {
	ctx, stop := context.WithCancel(tr.t.Context())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		tr.watcher.Run(ctx, func() { tr.reports.Add(1) })
	}()
	tr.t.Cleanup(func() { stop(); <-stopped })
	return tr
}

func (tr *tree) check(err error) {
	tr.t.Helper()
	if err != nil {
		tr.t.Fatal(err)
	}
}

func (tr *tree) write(path string) {
	tr.check(os.MkdirAll(filepath.Dir(path), 0o700))
	tr.check(os.WriteFile(path, []byte("text"), 0o600))
}

// settled waits until reports have stopped coming, and returns how many came since the last call.
func (tr *tree) settled() (total int32) {
	for {
		time.Sleep(6 * quietTime)
		reports := tr.reports.Swap(0)
		if total += reports; reports == 0 {
			return total
		}
	}
}

// notices waits for the report of what was just done.
func (tr *tree) notices(what string) int32 {
	tr.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); tr.reports.Load() == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			tr.t.Fatalf("did not notice %s", what)
		}
	}
	return tr.settled()
}

func (tr *tree) noticesWrite(path string) {
	tr.t.Helper()
	tr.write(path)
	tr.notices("a write to " + path)
}

func TestSavesByRename(t *testing.T) {
	tr := newTree(t).run()
	for range 2 {
		tr.write("packs/ogres/scripts/.chief.js.tmp")
		tr.check(os.Rename("packs/ogres/scripts/.chief.js.tmp", "packs/ogres/scripts/chief.js"))
		tr.notices("a save by rename")
	}
	tr.check(os.Remove("packs/ogres/scripts/chief.js"))
	tr.notices("a deletion")
}

func TestNewAndRenamedFolders(t *testing.T) {
	tr := newTree(t).run()
	tr.noticesWrite("packs/new/scripts/deep/a.js")
	tr.noticesWrite("packs/new/scripts/deep/b.js")
	tr.check(os.Rename("packs/new", "packs/renamed"))
	tr.notices("a renamed folder")
	tr.noticesWrite("packs/renamed/scripts/deep/a.js")
}

func TestRootIsRecreated(t *testing.T) {
	tr := newTree(t).run()
	tr.check(os.RemoveAll("packs"))
	tr.notices("the root's removal")
	tr.noticesWrite("packs/ogres/pack.toml")
	tr.noticesWrite("packs/ogres/pack.toml")
}

func TestLinkedFolders(t *testing.T) {
	tr := newTree(t).run()
	tr.write("elsewhere/dist/scripts/a.js")
	tr.check(os.Symlink("../elsewhere/dist", "packs/linked"))
	tr.check(os.Symlink("circle", "packs/circle"))
	tr.check(os.Symlink("..", "packs/ogres/up"))
	tr.notices("new links")
	tr.noticesWrite("elsewhere/dist/scripts/a.js")
	tr.check(os.RemoveAll("elsewhere/dist"))
	tr.notices("the target's removal")
	tr.noticesWrite("elsewhere/dist/scripts/a.js")
	tr.noticesWrite("elsewhere/dist/scripts/a.js")
}

func TestNoiseIsIgnored(t *testing.T) {
	tr := newTree(t).run()
	for _, name := range []string{".chief.js.swp", "chief.js~", "#chief.js#", ".#chief.js", "4913", "chief.js___jb_tmp___", ".git/index"} {
		tr.write("packs/ogres/scripts/" + name)
	}
	tr.write("realm.db-wal")
	if reports := tr.settled(); reports != 0 {
		t.Fatalf("%d reports for files that do not matter", reports)
	}
	tr.noticesWrite("packs/ogres/scripts/chief.js")
}

func TestBurstIsCoalesced(t *testing.T) {
	tr := newTree(t)
	const files = 200
	for i := range files {
		tr.write(fmt.Sprintf("packs/ogres/scripts/%d.js", i))
	}
	if reports := tr.run().notices("a burst"); reports > files/20 {
		t.Fatalf("%d reports for one burst", reports)
	}
}

// fsnotify meets an error when it forgets a moved folder that has gone since, and holds its lock until that is read.
func TestAFolderThatIsMovedAndDeletedDoesNotBlockTheWatcher(t *testing.T) {
	root := t.TempDir()
	pack, moved := filepath.Join(root, "pack"), filepath.Join(t.TempDir(), "moved")
	if err := os.Mkdir(pack, 0o700); err != nil {
		t.Fatal(err)
	}
	w, err := New(root, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	last := filepath.Join(root, "last")
	if err := errors.Join(os.Rename(pack, moved), os.Remove(moved), os.Mkdir(last, 0o700)); err != nil {
		t.Fatal(err)
	}
	for seen := ""; filepath.Base(seen) != "last"; {
		select {
		case event := <-w.events.Events:
			seen = event.Name
		case <-time.After(10 * time.Second):
			t.Fatal("the change after it was never reported")
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
}
