package server

import (
	"cmp"
	"sync/atomic"

	"github.com/oxidusd/oxidusd/internal/engine"
	"github.com/oxidusd/oxidusd/internal/script"
)

// loopState is what runs the game.
type loopState struct {
	engine      *engine.Engine
	stuckScript atomic.Pointer[script.Fault]
}

// health is what status says of the database and the loop. It never waits for the loop.
func (s *server) health() string {
	if err := cmp.Or(s.db.Check(), s.standstill()); err != nil {
		return err.Error()
	}
	return "ok"
}

// awaitEnd waits for a loop that has been told to stop, and then for the chores.
func (s *server) awaitEnd(ended <-chan error) error {
	err := <-ended
	s.chores.Wait()
	return err
}
