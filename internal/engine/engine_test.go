package engine

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
)

var errDisk = errors.New("no space left on device")

func TestOutputWaitsForTheChangesBeforeIt(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada, bo := r.connect(), r.connect()
		r.disk.shut()
		ada.send("set a")
		bo.send("look") // it may have seen the change
		ada.send("set b", "set c")
		r.expect(r.game.history(), "set a", "look", "set b", "set c")
		r.expectTold(ada)

		r.disk.letOne(nil)
		r.expect(drain(ada.writes), "set a")
		r.expectTold(bo)

		r.disk.letOne(nil)
		r.expect(drain(ada.writes), "set b|set c")
		r.expect(drain(bo.writes), "look")
		r.expect(drain(r.disk.batches), "a", "b|c")
	})
}

func TestNoChangeNoCommit(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.disk.shut()
		ada := r.connect()
		ada.send("look")
		r.expectTold(ada, "look")

		ada.send("set a", "look")
		r.disk.letOne(nil)
		r.expect(drain(ada.writes), "set a|look")
		r.expect(drain(r.disk.batches), "a")
	})
}

func TestWitnessedTextIsGatheredOnlyInABusyRoom(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada, bo, idle := r.connect(), r.connect(), r.connect()
		time.Sleep(time.Second)
		ada.send("wave 1")
		r.expectTold(idle, "sees 1")
		r.expectTold(bo, "sees 1")

		ada.send("wave 2")
		ada.send("wave 3")
		bo.send("look")
		r.expect(drain(bo.writes), "sees 2|sees 3|look")
		r.expectTold(idle)
		time.Sleep(gatherFor + retryAfter)
		r.expect(drain(idle.writes), "sees 2|sees 3")
	})
}

func TestAFullBatchStopsInput(t *testing.T) {
	for _, filler := range []string{"pile", "big 9000000"} {
		withRig(t, Options{}, func(r *rig) {
			ada, bo := r.connect(), r.connect()
			r.disk.shut()
			ada.send("set a")
			ada.send(filler)
			bo.send(numbered(100)...)
			time.Sleep(time.Minute)
			r.expect(r.game.history(), "set a", filler)
			r.expectThat(len(bo.reads) == 100-MaxQueuedInputs && r.Stats().QueuedInputs == MaxQueuedInputs, "the reader pauses")

			r.disk.open()
			r.expectTold(bo, numbered(100)...)
		})
	}
}

func TestSessionsAreServedInTurn(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada, bo := r.connect(), r.connect()
		resume, err := r.Pause(r.Context())
		r.expectError(err, nil)
		ada.send("a1;a2", "a3", "a4")
		bo.send("b1", "b2")
		resume()
		r.expect(r.game.history(), "a1", "b1", "a2", "b2", "a3", "a4")
	})
}

func TestABurstIsQueuedInOrder(t *testing.T) {
	withRig(t, Options{CommandsPerSecond: 10, CommandBurst: 5}, func(r *rig) {
		ada, bo, lines := r.connect(), r.connect(), numbered(100)
		ada.send(strings.Join(lines[:10], ";"))
		ada.send(lines[10:]...)
		r.expectTold(ada, lines[:5]...)
		bo.send("look")
		r.expectTold(bo, "look")

		time.Sleep(2050 * time.Millisecond)
		r.expectTold(ada, lines[5:25]...)
		time.Sleep(time.Minute)
		r.expectTold(ada, lines[25:]...)
		r.expectThat(r.Stats().Commands == 101, "every command is counted")
	})
}

func TestResizesDoNotUseUpTheLimit(t *testing.T) {
	withRig(t, Options{CommandsPerSecond: 1, CommandBurst: 1}, func(r *rig) {
		ada := r.connect()
		ada.send("look")
		for _, size := range numbered(100) {
			ada.reads <- read{in: wire.Input{Kind: wire.ClientChanged, Text: size}}
		}
		time.Sleep(time.Hour)
		r.expectTold(ada, "look", "99")
	})
}

func TestCommandsReadBeforeACloseStillRun(t *testing.T) {
	withRig(t, Options{CommandsPerSecond: 1, CommandBurst: 1}, func(r *rig) {
		ada := r.connect()
		ada.send("a", "b;set c")
		ada.failRead()
		time.Sleep(time.Minute)
		r.expect(r.game.history(), "a", "b", "set c", "lost")
		r.expectTold(ada, "a", "b", "set c")
		r.expectThat(ada.isOver(), "the session ends")
	})
}

func TestNothingRunsAfterTheGameClosesALink(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada := r.connect()
		ada.send(append([]string{"quit;more"}, numbered(100)...)...)
		r.expect(r.game.history(), "quit")
		r.expectTold(ada, "quit")
		r.expectThat(ada.isOver(), "the session ends")
	})
}

func TestAFailedWriteLosesTheLink(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada := r.connect()
		ada.shut()
		ada.send("look")
		ada.letOne(errors.New("broken pipe"))
		r.expect(r.game.history(), "look", "lost")
		r.expectThat(ada.isOver() && r.Stats().Drops == 0, "the session ends")
	})
}

func TestAStalledLinkCannotHoldATakeover(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		old := r.connect()
		old.shut()
		old.send("look")
		r.do(old.session.Close)
		next := r.connect()
		next.send("look")
		r.expectTold(next, "look")
		time.Sleep(farewellTime)
		r.expectThat(old.isOver(), "the old link is cut off")
	})
}

func TestAFailedJoinLeavesTheConnectionAlone(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		c, banned := newFakeConn(), errors.New("banned")
		_, err := r.Attach(r.Context(), c, func(s *Session) (Player, error) {
			s.Send(prose("welcome"))
			return nil, banned
		})
		r.expectError(err, banned)
		r.expectTold(c)
		c.once.Do(func() { c = nil })
		r.expectThat(c == nil && r.Stats().Sessions == 0, "it is neither closed nor counted")
	})
}

func TestDoReturnsOnceItsChangeIsOnDisk(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.disk.shut()
		done := make(chan string, 1)
		ctx, cancel := context.WithCancel(r.Context())
		go func() {
			done <- r.Do(ctx, func() error { r.game.change("a"); cancel(); return errors.New("its own") }).Error()
		}()
		r.expect(drain(done))
		r.disk.letOne(nil)
		r.expect(drain(done), "its own")
	})
}

func TestAFailedCommitAcknowledgesNothing(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada, bo, deaf := r.connect(), r.connect(), r.connect()
		deaf.shut()
		r.disk.shut()
		ada.send("wave 1")
		bo.send("set b", "quit")
		done := make(chan error)
		go func() { done <- r.Do(r.Context(), func() error { return nil }) }()
		r.disk.letOne(errDisk)

		r.expectError(<-done, errDisk)
		r.expectError(r.result(), errDisk)
		for _, c := range []*fakeConn{ada, bo} {
			r.expectTold(c, failureMessage, "Core.Goodbye")
		}
		r.expectThat(ada.isOver() && bo.isOver() && deaf.isOver(), "all are closed")
		r.expect(drain(r.disk.batches))
		r.expectError(r.Do(r.Context(), nil), ErrStopped)
	})
}

func TestStopCommitsBeforeItsFarewell(t *testing.T) {
	for _, result := range []error{nil, errDisk} {
		withRig(t, Options{}, func(r *rig) {
			ada, deaf := r.connect(), r.connect()
			deaf.shut()
			r.disk.shut()
			ada.send("set a")
			r.cancel()
			r.disk.letOne(nil)
			r.expectTold(ada, "set a")
			r.disk.letOne(result)
			r.expectError(r.result(), result)
			if result == nil {
				r.expectTold(ada, "goodbye")
				r.expect(drain(r.disk.batches), "a", "stop")
			} else {
				r.expectTold(ada, failureMessage, "Core.Goodbye")
			}
			r.expectThat(ada.isOver() && deaf.isOver(), "all are closed")
		})
	}
}

func TestTicksContinueWhileThereIsMore(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.do(func() { r.game.dueTicks = 3 })
		time.Sleep(tickEvery)
		r.expect(r.game.history(), "tick", "tick", "tick")
	})
}

func TestTimersThatAreDueTogetherShareACommit(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.do(func() { r.game.dueTicks, r.game.tickTime, r.game.tickChanges = 6, maxTimersLinger/3+1, true })
		time.Sleep(2 * tickEvery)
		r.expect(drain(r.disk.batches), "5|4|3|2", "1|0")
	})
}

func TestAReplyDoesNotWaitForTimers(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada := r.connect()
		r.do(func() { r.game.dueTicks, r.game.tickTime, r.game.tickChanges = 100, maxTimersLinger/20, true })
		time.Sleep(tickEvery + maxTimersLinger/10)
		ada.send("look")
		time.Sleep(maxTimersLinger / 2)
		r.expect(drain(ada.writes), "look")
	})
}

func TestTimersTakeHalfOfTheLoopWhileAReplyWaits(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada := r.connect()
		ticksInASecond := func() int {
			before := len(r.game.history())
			time.Sleep(time.Second)
			return len(r.game.history()) - before
		}
		r.do(func() { r.game.dueTicks, r.game.tickTime = 300, 10*time.Millisecond })
		r.disk.shut()
		ada.send("set a")
		time.Sleep(tickEvery)
		ticks := ticksInASecond()
		r.expectThat(ticks >= 49 && ticks <= 51, "half of a second is 50 ticks")

		r.disk.open()
		ticks = ticksInASecond()
		r.expectThat(ticks >= 98, "with nobody waiting, they take all of it")
	})
}

func TestSlowTicksTakeAQuarterOfTheLoop(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.do(func() { r.game.dueTicks, r.game.tickTime = 1000, 100*time.Millisecond })
		time.Sleep(10 * time.Second)
		ticks := len(r.game.history())
		r.expectThat(ticks >= 20 && ticks <= 25, "a quarter of ten seconds is 25 ticks")
	})
}

func TestHeartbeatStopsWithAStuckCommit(t *testing.T) {
	commits := make(chan string, 2)
	withRig(t, Options{ObserveCommit: func(d time.Duration) { commits <- d.String() }}, func(r *rig) {
		age := func() time.Duration {
			time.Sleep(time.Minute)
			synctest.Wait()
			return time.Since(r.Stats().Heartbeat)
		}
		r.expectThat(age() == 0, "an idle loop beats")
		r.disk.shut()
		r.connect().send("set a")
		r.expectThat(age() == time.Minute, "a stuck commit shows")
		r.disk.open()
		r.expectThat(age() == 0, "it beats again")
		r.expect(drain(commits), "1m0s")
	})
}

func TestPauseHandsOverWhatHasNotRun(t *testing.T) {
	withRig(t, Options{CommandsPerSecond: 1, CommandBurst: 1}, func(r *rig) {
		ada, flooder, deaf := r.connect(), r.connect(), r.connect()
		deaf.shut()
		deaf.send("look")
		ada.send("set a;b", "c")
		flooder.send(numbered(100)...)
		resume, err := r.Pause(r.Context())
		r.expectError(err, nil)
		r.expectTold(ada, "set a")
		r.expect(drain(r.disk.batches), "a")

		ada.send("d")
		ada.failRead()
		ctx, cancel := context.WithTimeout(r.Context(), time.Minute)
		defer cancel()
		_, err = deaf.session.Unrun(ctx)
		r.expectError(err, context.DeadlineExceeded)
		flood, err := flooder.session.Unrun(r.Context())
		r.expectError(err, nil)
		r.expectThat(1+len(flood)+len(flooder.reads) == 100, "no input is in between")
		unrun, err := ada.session.Unrun(r.Context())
		r.expectError(err, nil)
		r.expectTold(ada)

		resume()
		ada.send("e")
		successor := r.connectAs(&fakePlayer{waiting: []string{"b"}}, "::1", unrun...)
		time.Sleep(time.Hour)
		r.expectTold(successor, "b", "c", "d")
		r.expectTold(ada, "b", "c", "d", "e")
		r.expectTold(flooder, numbered(100)...)
		ada.failRead()
		r.expectThat(ada.isOver(), "a later failure is a lost link")
	})
}

func TestALineThatWasHandedOverGoesOnUnasked(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		r.expectTold(r.connectAs(&fakePlayer{waiting: []string{"b", "c"}}, "::1"), "b", "c")
	})
}

func TestStopDuringAPause(t *testing.T) {
	withRig(t, Options{}, func(r *rig) {
		ada, gone := r.connect(), r.connect()
		gone.send("quit")
		_, err := r.Pause(r.Context())
		r.expectError(err, nil)
		_, err = gone.session.Unrun(r.Context())
		r.expectError(err, ErrClosed)
		ada.failRead()
		synctest.Wait()
		r.cancel()
		r.expectError(r.result(), nil)
		r.expectTold(ada, "goodbye")
		r.expectThat(ada.isOver(), "the session ends")
	})
}

func TestATypedLineInterruptsAStrollAndARequestWaitsForIt(t *testing.T) {
	withRig(t, Options{CommandsPerSecond: 1, CommandBurst: 1}, func(r *rig) {
		ada := r.connect()
		ada.send("stroll;stroll;stroll;stroll;arrive")
		ada.reads <- read{in: wire.Input{Kind: wire.Request, Text: "ping"}}
		time.Sleep(1500 * time.Millisecond)
		r.expectTold(ada, "stroll", "stroll")
		ada.send("look")
		time.Sleep(time.Minute)
		r.expectTold(ada, "ping", "look")
	})
}
