package engine

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// ErrClosed says that a session cannot be handed over, since it is ending.
var ErrClosed = errors.New("the connection is closed")

type pause struct {
	begun   chan error
	resumed chan struct{}
}

// Pause brings the game to rest, for a restart in place: every change is
// committed, and all output is released. Then nothing runs on the loop, and the
// caller may read the game, until it calls resume or Run's context ends.
//
// A Read that fails during a pause does not end its session, but is tried again
// afterwards. So the caller may interrupt readers, if it undoes that before it resumes.
func (e *Engine) Pause(ctx context.Context) (resume func(), err error) {
	p := &pause{begun: make(chan error, 1), resumed: make(chan struct{})}
	if err := request(ctx, e, e.pauses, p, p.begun); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() { close(p.resumed) }), nil
}

// servePause is the loop's side of Pause.
func (e *Engine) servePause(ctx context.Context, p *pause) error {
	// The next process would not know what a player has missed.
	for s := range e.sessions {
		if s.isBehind() {
			s.catchUp()
		}
	}
	err := e.commitAll()
	e.flushGathered(0)
	e.lastPause.Store(p)
	p.begun <- err
	if err == nil {
		select {
		case <-p.resumed:
		case <-ctx.Done():
		}
	}
	return err
}

// waitOutPause reports whether a pause may be why Read failed. If so, it first
// waits for that pause to end.
func (s *Session) waitOutPause() bool {
	p := s.engine.lastPause.Load()
	if p == s.knownPause {
		return false
	}
	s.knownPause = p
	q := &s.inbox
	q.mu.Lock()
	q.parkedFor = p
	q.changed.Broadcast()
	q.mu.Unlock()
	select {
	case <-p.resumed:
		return true
	case <-s.engine.stopped:
		return false
	}
}

// Unrun returns the inputs that were read but have not run, for the next
// process's Pump. Call it during a pause, having made the connection's Read
// fail. It waits until neither reader nor writer is using the connection and
// all output has been written. The session stays whole, in case of a resume.
func (s *Session) Unrun(ctx context.Context) (inputs []wire.Input, err error) {
	o := &s.outbox
	q := &s.inbox
	p := s.engine.lastPause.Load()
	var shut bool
	err = await(ctx, &o.changed, func() bool {
		shut = o.shut
		return shut || o.waiting == nil && !o.writing
	})
	if err != nil {
		return nil, err
	}
	if shut {
		return nil, ErrClosed
	}
	err = await(ctx, &q.changed, func() bool {
		inputs = slices.Clone(q.inputs)
		return q.blocked || q.ended || q.parkedFor == p
	})
	return inputs, err
}

// await waits until done, which it calls with the lock held, returns true.
func await(ctx context.Context, changed *sync.Cond, done func() bool) error {
	stop := context.AfterFunc(ctx, func() {
		changed.L.Lock()
		defer changed.L.Unlock()
		changed.Broadcast()
	})
	defer stop()
	changed.L.Lock()
	defer changed.L.Unlock()
	for !done() {
		if err := ctx.Err(); err != nil {
			return err
		}
		changed.Wait()
	}
	return nil
}
