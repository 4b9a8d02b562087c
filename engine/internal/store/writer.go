package store

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	retryDelay = 500 * time.Millisecond
	// attempts is how often a transaction is tried on the spot, after a deadlock or on a new connection.
	attempts = 4
)

var errDoubtPending = fmt.Errorf("%w: an earlier commit has had no answer yet", ErrUnavailable)

// request is one unit of work, done whole or not at all.
type request struct {
	// run may be called again after a failure, so it changes nothing but the database and its results.
	run    func(database) error
	done   func(error)
	writes bool
	// snapshotOf, when set, is what the request saves. Such a request is held and tried again while
	// the database fails, and gives way to a later one with the same subject.
	snapshotOf any

	err     error
	inDoubt bool
}

// writer serves requests on one goroutine. All that queues up during a transaction shares the next.
type writer struct {
	db      database
	wake    chan struct{}
	stopped chan struct{}
	log     atomic.Pointer[slog.Logger]
	// node is the one that its writes are fenced by, or 0.
	node atomic.Uint32

	mu       sync.Mutex
	queue    []*request
	stopping bool
	// queuedAt and takenAt are when the oldest request of the queue, and of those under way or held, was made.
	queuedAt, takenAt time.Time

	// These belong to the goroutine.
	batch []*request
	held  []*request
	// doubted are the writes of a commit that has had no answer. Nothing else runs until its outcome is known.
	doubted []*request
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
		if errors.Is(err, ErrClosed) {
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
		if w.behind() {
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

		wasBehind := w.behind()
		w.settleDoubt()
		w.execute(w.batch)
		w.finish(wasBehind, last)
		if !w.behind() {
			w.mu.Lock()
			w.takenAt = time.Time{}
			w.mu.Unlock()
		}
	}
}

func (w *writer) behind() bool { return len(w.held)+len(w.doubted) > 0 }

func (w *writer) lag() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	return now.Sub(cmp.Or(w.takenAt, w.queuedAt, now))
}

// settleDoubt answers the doubted writes if they were committed, and runs them again if they were not.
func (w *writer) settleDoubt() {
	if w.doubted == nil {
		return
	}
	committed, err := w.db.committed()
	if err != nil {
		return
	}
	for _, r := range w.doubted {
		if r.inDoubt = false; committed {
			r.done(r.err)
		}
	}
	if !committed {
		w.batch = slices.Concat(w.doubted, w.batch)
	}
	w.doubted = nil
}

// execute sets the err of every request.
func (w *writer) execute(batch []*request) {
	if w.doubted != nil {
		for _, r := range batch {
			r.err = errDoubtPending
		}
		return
	}
	if !slices.ContainsFunc(batch, func(r *request) bool { return r.writes }) {
		w.readOnly(batch, nil)
		return
	}
	began, err := w.attempt(batch)
	for tries := 1; passesAtOnce(err) && !errors.Is(err, ErrInDoubt) && tries < attempts; tries++ {
		if sqlState(err) == deadlockDetected && len(batch) > 1 {
			break // smaller transactions are less likely to meet again
		}
		began, err = w.attempt(batch)
	}
	switch {
	case err == nil:
	case errors.Is(err, ErrInDoubt):
		w.doubt(batch)
	case !began:
		w.readOnly(batch, err)
	case len(batch) == 1 || errors.Is(err, ErrUnavailable):
		for _, r := range batch {
			r.err = err
		}
	default:
		// One request may have brought down the transaction, so each gets its own.
		for i := range batch {
			w.execute(batch[i : i+1])
		}
	}
}

func (w *writer) attempt(batch []*request) (began bool, err error) {
	for _, r := range batch {
		r.err = nil // or unsaved would report an earlier attempt
	}
	if err = w.begin(); err == nil {
		began, err = true, w.transact(batch)
	}
	if err != nil {
		w.db.rollback()
	}
	return began, err
}

// begin starts every transaction that writes. Its error is that of each write in the batch.
func (w *writer) begin() error {
	if err := w.db.begin(); err != nil {
		return err
	}
	return w.holdNode()
}

// doubt sets the writes of a batch aside, and fails its reads, which may have seen what never came to be.
func (w *writer) doubt(batch []*request) {
	for _, r := range batch {
		if r.writes {
			r.inDoubt, w.doubted = true, append(w.doubted, r)
		} else {
			r.err = errDoubtPending
		}
	}
}

// readOnly runs the reads of a batch and fails its writes.
func (w *writer) readOnly(batch []*request, cause error) {
	for _, r := range batch {
		if r.err = cause; r.writes {
			continue
		}
		if r.err = r.run(w.db); passesAtOnce(r.err) {
			r.err = r.run(w.db)
		}
	}
}

// transact runs each request under a savepoint and commits. Its error is that of the whole transaction.
func (w *writer) transact(batch []*request) error {
	for _, r := range batch {
		if err := w.db.queue("SAVEPOINT request"); err != nil {
			return err
		}
		if r.err = r.run(w.db); r.err == nil {
			r.err = w.db.flush()
		}
		if mayPass(r.err) {
			return r.err
		}
		if r.err != nil {
			if err := w.db.exec("ROLLBACK TO request"); err != nil {
				if errors.Is(r.err, err) {
					return r.err
				}
				return errors.Join(r.err, err)
			}
		}
		if err := w.db.queue("RELEASE request"); err != nil {
			return err
		}
	}
	return w.db.commit()
}

// finish answers the requests of the batch, but for the doubted and the snapshots that deserve another try.
func (w *writer) finish(wasBehind, last bool) {
	w.held = nil
	if last {
		w.settleDoubtForGood()
	}
	for _, r := range w.batch {
		switch {
		case r.inDoubt:
		case r.snapshotOf != nil && mayPass(r.err) && !last:
			w.hold(r)
		default:
			r.done(r.err)
		}
	}
	if w.behind() {
		if cause := ErrInDoubt; !wasBehind {
			if w.doubted == nil {
				cause = w.held[0].err
			}
			w.log.Load().Error("cannot save; retrying until the database works again", "error", cause)
		}
		return
	}
	if wasBehind && !last {
		w.log.Load().Info("saving works again")
	}
	for _, flushed := range w.flushes {
		close(flushed)
	}
	w.flushes = nil
}

// settleDoubtForGood asks once more, since the store is closing, and then has to admit that it does not know.
func (w *writer) settleDoubtForGood() {
	if w.doubted == nil {
		return
	}
	committed, err := w.db.committed()
	for _, r := range w.doubted {
		if err != nil {
			r.err = ErrInDoubt
		} else if !committed {
			r.err = ErrUnavailable
		}
		r.done(r.err)
	}
	w.doubted = nil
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
