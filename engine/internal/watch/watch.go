// Package watch tells when something under a folder may have changed.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quietTime is how long a burst of events, such as a checkout, must have paused before it counts as over.
const quietTime = 15 * time.Millisecond

// ignored matches hidden files, editors' swap and backup files, and Node's packages.
var ignored = regexp.MustCompile(`^[.#]|(~|\.sw[a-px]|\.tmp|\.bak|___jb_(tmp|old)___)$|^(4913|node_modules)$`)

// Watcher follows a folder, all that is under it, and the targets of its symbolic links.
type Watcher struct {
	root   string
	log    *slog.Logger
	events *fsnotify.Watcher
	// missed has a value when changes may have gone unreported.
	missed chan struct{}

	// Everything in folders counts. Of other watched folders only the entries count: the root and the
	// targets of links, which may be deleted and made again.
	folders, entries map[string]bool
}

// New starts watching root, which need not exist. Changes are reported once Run is called.
func New(root string, log *slog.Logger) (*Watcher, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{root: root, log: log, events: events, missed: make(chan struct{}, 1)}
	go w.takeErrors()
	w.rescan()
	return w, nil
}

// takeErrors runs until Close. fsnotify holds its lock until an error is taken, which would block rescan and Close.
func (w *Watcher) takeErrors() {
	for err := range w.events.Errors {
		w.log.Debug("changes to the packs may have been missed, so they are read again", "error", err)
		select {
		case w.missed <- struct{}{}:
		default:
		}
	}
}

// Close ends the watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Run calls changed after each burst of changes, until ctx ends.
func (w *Watcher) Run(ctx context.Context, changed func()) {
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if w.counts(event.Name) {
				quiet = time.After(quietTime)
			}
		case <-w.missed:
			quiet = time.After(quietTime)
		case <-quiet:
			w.rescan()
			changed()
		}
	}
}

func (w *Watcher) counts(path string) bool {
	return w.entries[path] || w.folders[filepath.Dir(path)] && !ignored.MatchString(filepath.Base(path))
}

// rescan sets every watch afresh, which is simpler than following renames. Nothing is lost in the gap,
// because the files are read after it.
func (w *Watcher) rescan() {
	for _, path := range w.events.WatchList() {
		_ = w.events.Remove(path) // fails for a folder that has just gone
	}
	w.folders, w.entries = map[string]bool{}, map[string]bool{}
	w.follow(w.root)
}

// follow watches the entry at path, and whatever it is or leads to.
func (w *Watcher) follow(path string) {
	parent, err := filepath.EvalSymlinks(filepath.Dir(path))
	path = filepath.Join(parent, filepath.Base(path))
	if err != nil || w.entries[path] {
		return
	}
	w.entries[path] = true
	w.add(parent)
	if target, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		w.follow(filepath.Clean(target))
	} else if info, err := os.Stat(path); err == nil && info.IsDir() {
		w.descend(path)
	}
}

func (w *Watcher) descend(folder string) {
	if w.folders[folder] {
		return
	}
	w.folders[folder] = true
	w.add(folder)
	children, _ := os.ReadDir(folder) // add has reported a folder that cannot be read
	for _, child := range children {
		switch path := filepath.Join(folder, child.Name()); {
		case ignored.MatchString(child.Name()):
		case child.IsDir():
			w.descend(path)
		case child.Type() == fs.ModeSymlink:
			w.follow(path)
		}
	}
}

func (w *Watcher) add(folder string) {
	if err := w.events.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.log.Warn("cannot watch a folder; its changes need a reload by command", "folder", folder, "error", err)
	}
}
