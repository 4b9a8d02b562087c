package store

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const retryDelay = 500 * time.Millisecond

// request is one unit of work, done whole or not at all.
type request struct {
	// run may be called again after a failure, so it changes nothing but the database and its results.
	run    func(database) error
	done   func(error)
	writes bool
	// snapshotOf, when set, is what the request saves. Such a request is held and tried again while
	// the disk fails, and gives way to a later one with the same subject.
	snapshotOf any

	err error
}

// writer serves requests on one goroutine. All that queues up during a transaction shares the next.
type writer struct {
	db      database
	wake    chan struct{}
	stopped chan struct{}
	log     atomic.Pointer[slog.Logger]

	mu       sync.Mutex
	queue    []*request
	stopping bool
	// queuedAt and takenAt are when the oldest request of the queue, and of those under way or held, was made.
	queuedAt, takenAt time.Time

	// These belong to the goroutine.
	batch   []*request
	held    []*request
	flushes []chan struct{}
}

func startWriter(db database) *writer {
	w := &writer{db: db, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	w.log.Store(slog.Default())
	go w.loop()
	return w
}

func (w *writer) enqueue(r *request) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stopping {
		go r.done(ErrClosed)
		return
	}
	if w.queue = append(w.queue, r); len(w.queue) == 1 {
		w.queuedAt = time.Now()
	}
	w.signal()
}

func (w *writer) signal() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *writer) flush() {
	flushed := make(chan struct{})
	w.enqueue(&request{run: func(database) error { return nil }, done: func(err error) {
		if err != nil {
			close(flushed)
			return
		}
		w.flushes = append(w.flushes, flushed)
	}})
	<-flushed
}

func (w *writer) stop() {
	w.mu.Lock()
	w.stopping = true
	w.signal()
	w.mu.Unlock()
	<-w.stopped
}

func (w *writer) loop() {
	defer close(w.stopped)
	for last := false; !last; {
		var retry <-chan time.Time
		if len(w.held) > 0 {
			retry = time.After(retryDelay)
		}
		select {
		case <-w.wake:
		case <-retry:
		}
		w.mu.Lock()
		w.batch = slices.Concat(w.held, w.queue)
		w.queue, last = nil, w.stopping
		w.takenAt, w.queuedAt = cmp.Or(w.takenAt, w.queuedAt), time.Time{}
		w.mu.Unlock()

		w.execute(w.batch)
		w.finish(last)
		if len(w.held) == 0 {
			w.mu.Lock()
			w.takenAt = time.Time{}
			w.mu.Unlock()
		}
	}
}

func (w *writer) lag() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	return now.Sub(cmp.Or(w.takenAt, w.queuedAt, now))
}

// execute sets the err of every request.
func (w *writer) execute(batch []*request) {
	if !slices.ContainsFunc(batch, func(r *request) bool { return r.writes }) {
		w.readOnly(batch, nil)
		return
	}
	if err := w.db.exec("BEGIN IMMEDIATE"); err != nil {
		w.readOnly(batch, err)
		return
	}
	err := w.transact(batch)
	if err == nil {
		return
	}
	_ = w.db.exec("ROLLBACK") // fails when SQLite has already rolled back
	if len(batch) == 1 {
		batch[0].err = err
		return
	}
	// One request may have brought down the transaction, so each gets its own.
	for i := range batch {
		w.execute(batch[i : i+1])
	}
}

// readOnly runs the reads of a batch and fails its writes.
func (w *writer) readOnly(batch []*request, cause error) {
	for _, r := range batch {
		if r.err = cause; !r.writes {
			r.err = r.run(w.db)
		}
	}
}

// transact runs each request under a savepoint and commits. Its error is that of the whole transaction.
func (w *writer) transact(batch []*request) error {
	for _, r := range batch {
		if err := w.db.exec("SAVEPOINT request"); err != nil {
			return err
		}
		if r.err = r.run(w.db); mayPass(r.err) {
			return r.err
		}
		if r.err != nil {
			if err := w.db.exec("ROLLBACK TO request"); err != nil {
				return errors.Join(r.err, err)
			}
		}
		if err := w.db.exec("RELEASE request"); err != nil {
			return err
		}
	}
	return w.db.exec("COMMIT")
}

// finish answers the requests of the batch, but for the snapshots that deserve another try.
func (w *writer) finish(last bool) {
	wasFailing := len(w.held) > 0
	w.held = nil
	for _, r := range w.batch {
		if r.snapshotOf != nil && mayPass(r.err) && !last {
			w.hold(r)
		} else {
			r.done(r.err)
		}
	}
	if len(w.held) > 0 {
		if !wasFailing {
			w.log.Load().Error("cannot save; retrying until the disk works again", "error", w.held[0].err)
		}
		return
	}
	if wasFailing && !last {
		w.log.Load().Info("saving works again")
	}
	for _, flushed := range w.flushes {
		close(flushed)
	}
	w.flushes = nil
}

// hold keeps one snapshot per subject, so that a long outage does not pile them up.
func (w *writer) hold(r *request) {
	i := slices.IndexFunc(w.held, func(held *request) bool { return held.snapshotOf == r.snapshotOf })
	if i < 0 {
		w.held = append(w.held, r)
		return
	}
	earlier, later := w.held[i].done, r.done
	r.done = func(err error) { earlier(err); later(err) }
	w.held[i] = r
}

// unsaved returns the fault that keeps a subject's snapshot out of the database, if there is one. Only a
// request's run may call it.
func (w *writer) unsaved(subject any) error {
	for _, r := range w.batch {
		if r.snapshotOf == subject && mayPass(r.err) {
			return r.err
		}
	}
	return nil
}
