package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/server/control"
	"github.com/oxidusd/oxidusd/internal/server/logqueue"
)

const (
	// stuckStopGrace is how long a stop waits for a stuck script to end by itself.
	stuckStopGrace = time.Second
	// checkLoopEvery is how often an order that waits for the loop asks whether that is stuck.
	checkLoopEvery = 100 * time.Millisecond
)

var errLoopStuck = errors.New("the game has not confirmed the order")

// ScriptIsStuck names the script in status until it is freed, and sees a stop through meanwhile.
func (h host) ScriptIsStuck(fault *script.Fault, freed <-chan struct{}) {
	h.stuckScript.Store(fault)
	defer h.stuckScript.CompareAndSwap(fault, nil)
	select {
	case <-freed:
		return
	case <-h.running.Done():
	}
	select {
	case <-freed:
	case <-time.After(stuckStopGrace):
		h.exitWithoutLoop()
	}
}

// exitWithoutLoop ends the process, which is the only way to end a goroutine from
// outside. Nothing is lost that a player was told of: output leaves after its commit.
func (s *server) exitWithoutLoop() {
	s.Log.Warn("stopping without the stuck game")
	// The world is in the middle of an action, so a rescue cannot draw on it.
	lost := s.db.Rescue(nil, time.Now())
	// What follows `admin stop` in a script must find the database free.
	err := errors.Join(lost, s.db.Close())
	for admin := range s.awaitingExit.Range {
		control.Reply(admin.(net.Conn), "Stopped.", err)
	}
	status := 0
	if err != nil {
		s.Log.Error("the database did not close cleanly", "error", err)
		status = 1
	}
	logqueue.Stderr.Flush()
	os.Exit(status)
}

// scriptStandstill returns which script is stuck, or nil.
func (s *server) scriptStandstill() error {
	if fault := s.stuckScript.Load(); fault != nil {
		return fmt.Errorf("stuck in the script of %s: %w", fault.Owner, fault)
	}
	return nil
}

// standstill is scriptStandstill for any cause, such as a disk that does not answer.
func (s *server) standstill() error { return cmp.Or(s.scriptStandstill(), s.metrics.Health()) }

// askLoop is Engine.Do for an admin, who gets errLoopStuck once standstill has a
// cause, rather than no answer. f may then still have run.
func askLoop[T any](s *server, standstill func() error, f func() (T, error)) (T, error) {
	ctx, cancel := context.WithCancel(s.running)
	defer cancel()
	var answer, none T
	done := make(chan error, 1)
	go func() {
		done <- s.engine.Do(ctx, func() (err error) {
			answer, err = f()
			return err
		})
	}()
	for {
		select {
		case err := <-done:
			return answer, err
		case <-time.After(checkLoopEvery):
		}
		if cause := standstill(); cause != nil {
			return none, fmt.Errorf("%w: %w", errLoopStuck, cause)
		}
	}
}
