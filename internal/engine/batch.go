package engine

import (
	"fmt"
	"time"
)

// At either size, the batch that is filling takes no more input until the one
// before it has been committed.
const (
	maxBatchRecords     = 4096
	maxBatchOutputBytes = 8 << 20
)

// batch lists who is waiting for one commit, whose records are the store's batch.
// Those stay in the game until the batch is sealed, and the output is in the
// sessions' parcels.
type batch struct {
	sessions    []*Session
	calls       []*call
	outputBytes int
	isAwaited   bool // it holds a command or a call, and not only what timers did
}

func (e *Engine) atCap() bool {
	return e.filling.outputBytes >= maxBatchOutputBytes || e.changes.Unsaved() >= maxBatchRecords
}

func (e *Engine) full() bool { return e.committing && e.atCap() }

// advance, unless a commit is in flight, releases what the last commit covered
// and sends the filling batch on its way.
func (e *Engine) advance() {
	if e.committing {
		return
	}
	if e.changes.Unsaved() > 0 {
		if records := e.changes.Save(); len(records) > 0 {
			e.committing = true
			e.commitBegan = time.Now()
			e.toCommit <- records
			e.release()
			e.seal()
			return
		}
	}
	e.seal()
	e.release()
}

// commitAll returns when every change is on disk and all output is in the outboxes.
func (e *Engine) commitAll() error {
	for e.advance(); e.committing; e.advance() {
		if err := <-e.committed; err != nil {
			return err
		}
		e.committing = false
	}
	return nil
}

// seal adds the filling batch to the sealed one.
func (e *Engine) seal() {
	for _, s := range e.filling.sessions {
		if s.sealed == nil {
			e.sealed.sessions = append(e.sealed.sessions, s)
		}
		s.sealed = e.parcels.join(s.sealed, s.filling)
		s.filling = nil
	}
	e.sealed.calls = append(e.sealed.calls, e.filling.calls...)
	e.sealed.isAwaited = e.sealed.isAwaited || e.filling.isAwaited
	e.filling = batch{sessions: emptied(e.filling.sessions), calls: emptied(e.filling.calls)}
}

// release lets the sealed batch's output go.
func (e *Engine) release() {
	// Replies go first, since there may be hundreds of writes that nobody is waiting for.
	for _, s := range e.sealed.sessions {
		if s.sealed.reply {
			s.deliver()
		}
	}
	for _, s := range e.sealed.sessions {
		if s.sealed != nil {
			s.deliver()
		}
	}
	for _, c := range e.sealed.calls {
		c.done <- c.err
	}
	e.sealed = batch{sessions: emptied(e.sealed.sessions), calls: emptied(e.sealed.calls)}
}

// discardBatches drops all output that a failed commit has made untrue.
func (e *Engine) discardBatches(cause error) {
	e.seal()
	for _, s := range e.sealed.sessions {
		s.sealed = nil
	}
	for _, c := range e.sealed.calls {
		c.done <- cause
	}
	e.sealed = batch{}
}

// commitBatches is the committer's goroutine.
func (e *Engine) commitBatches() {
	for records := range e.toCommit {
		began := time.Now()
		if err := e.committer.Commit(records); err != nil {
			e.committed <- fmt.Errorf("cannot save: %w", err)
			return
		}
		e.counters.commits.Add(1)
		observe(e.opts.ObserveCommit, began)
		e.committed <- nil
	}
}
