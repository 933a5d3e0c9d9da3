package engine

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

const (
	tickEvery = 100 * time.Millisecond
	// After a tick that took longer than slowTick, none runs for restPerSlowTick times as long.
	slowTick        = 20 * time.Millisecond
	restPerSlowTick = 3
	// retryAfter is how long a session that may not run yet stands aside.
	retryAfter = 10 * time.Millisecond
	// maxTurnCommands keeps a long line of sessions from delaying a finished
	// commit's output, or the start of the next commit.
	maxTurnCommands = 64
	// maxLinger is how long after one commit the next may wait for a fuller batch.
	maxLinger = 3 * time.Millisecond
	// maxTimersLinger is how long what timers have done may wait for the rest that are due.
	maxTimersLinger = 20 * time.Millisecond

	stopMessage    = "The server is stopping. Everything has been saved."
	failureMessage = "The server is stopping: it cannot save. Everything that you were told has happened is safe."
)

// Run is the loop. When ctx ends it stops the game, commits, and returns nil.
// When a commit fails it returns the cause, having acknowledged nothing of that
// batch or the next. Either way every session has been told and closed.
func (e *Engine) Run(ctx context.Context) error {
	e.workers.Go(e.commitBatches)
	err := e.loop(ctx)
	close(e.stopped)
	if err == nil {
		e.game.SetTime(time.Now())
		e.game.Stop(stopMessage)
		err = e.commitAll()
	}
	if err != nil {
		e.discardBatches(err)
	}
	for s := range e.sessions {
		if err != nil {
			s.closing = false // a farewell of the game's may just have been discarded
			s.Send(wire.Output{Kind: wire.Prose, Text: markup.Plain(failureMessage)})
			s.Send(wire.Output{Kind: wire.Message, Name: "Core.Goodbye", Data: failureMessage})
		}
		s.Close()
	}
	e.seal()
	e.release()
	close(e.toCommit)
	e.workers.Wait()
	return err
}

func (e *Engine) loop(ctx context.Context) error {
	e.nextTick = newAlarm(tickEvery)
	defer e.nextTick.Stop()
	e.retry = newAlarm(retryAfter)
	defer e.retry.Stop()

	e.advance() // a new world's first things are waiting to be stored
	for {
		wake := e.arrivals.wake
		calls := e.calls
		if e.full() {
			wake, calls = nil, nil
		}
		var c *call
		select {
		case <-wake:
		case c = <-calls:
		case err := <-e.committed:
			if err != nil {
				return err
			}
			e.committing = false
			e.now = time.Now()
			e.lingerUntil = e.now.Add(maxLinger)
			e.release()
		case <-e.nextTick.rings:
			e.nextTick.Reset(tickEvery)
			e.tickDue = !time.Now().Before(e.restUntil)
			e.recordHeartbeat()
		case <-e.retry.rings:
			e.ready = append(e.ready, e.delayed...)
			e.delayed = emptied(e.delayed)
			e.now = time.Now()
			e.flushGathered(gatherFor)
			if len(e.gathering) > 0 {
				e.retry.Reset(retryAfter)
			}
		case p := <-e.pauses:
			if err := e.servePause(ctx, p); err != nil || ctx.Err() != nil {
				return err
			}
		case <-ctx.Done():
			return nil
		}
		e.turn(c)
	}
}

// turn does a bounded amount of whatever is waiting. c may be nil.
func (e *Engine) turn(c *call) {
	e.ready = e.arrivals.moveTo(e.ready)
	if c == nil && !e.tickDue && len(e.ready) == 0 {
		e.endTurn()
		return
	}
	now := time.Now()
	e.now = now
	e.game.SetTime(now)
	if c != nil {
		c.err = c.run()
		e.filling.calls = append(e.filling.calls, c)
		e.filling.isAwaited = true
	}
	if e.tickDue && !e.full() {
		e.tick()
	}
	served := 0
	limit := min(len(e.ready), maxTurnCommands)
	for ; served < limit && !e.full(); served++ {
		e.serve(e.ready[served])
	}
	e.ready = slices.Delete(e.ready, 0, served)
	observe(e.opts.ObserveTurn, now)
	e.endTurn()
}

// tick gives the game its turn. Timers are no player's commands, so slow ones
// have a share of their own.
func (e *Engine) tick() {
	began := time.Now()
	if e.changes.Unsaved() == 0 {
		e.timersLingerUntil = began.Add(maxTimersLinger)
	}
	e.tickDue = e.game.Tick()
	took := time.Since(began)
	switch {
	case took > slowTick:
		e.tickDue = false
		e.restUntil = time.Now().Add(restPerSlowTick * took)
	case e.tickDue && (e.filling.isAwaited || e.sealed.isAwaited):
		// On a small machine, timers that ran on would take the cores from the commit and the reply.
		e.tickDue = false
		e.nextTick.Reset(took)
	}
}

func (e *Engine) endTurn() {
	if !e.waitsForTimers() && !e.lingers() {
		e.advance()
	}
	if e.tickDue || len(e.ready) > 0 {
		e.arrivals.signal()
	}
}

// waitsForTimers reports whether the next commit should wait for timers that are due, as it
// can while nobody is waiting for a reply. A commit costs as much as many timers do.
func (e *Engine) waitsForTimers() bool {
	return e.tickDue && !e.filling.isAwaited && e.changes.Unsaved() > 0 && !e.atCap() && e.now.Before(e.timersLingerUntil)
}

// lingers reports whether the next commit should wait for commands that have
// already come. Go runs whoever was woken last, so without a yield the loop and
// the committer would starve the readers, and commit a few commands at a time.
func (e *Engine) lingers() bool {
	if e.committing || e.changes.Unsaved() == 0 || e.atCap() || len(e.sessions) < 2 || !e.now.Before(e.lingerUntil) {
		return false
	}
	runtime.Gosched()
	e.ready = e.arrivals.moveTo(e.ready)
	return len(e.ready) > 0
}

// retrySoon comes before a session is added to delayed or gathering.
func (e *Engine) retrySoon() {
	if len(e.delayed)+len(e.gathering) == 0 {
		e.retry.Reset(retryAfter)
	}
}

func (e *Engine) recordHeartbeat() {
	alive := time.Now()
	if e.committing {
		alive = e.commitBegan
	}
	e.counters.heartbeat.Store(int64(alive.Sub(e.born)))
}

// emptied keeps a slice's memory, but not what it pointed to.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}
