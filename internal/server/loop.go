package server

import (
	"sync/atomic"
	"time"

	"github.com/oxidusd/oxidusd/internal/engine"
	"github.com/oxidusd/oxidusd/internal/metrics"
	"github.com/oxidusd/oxidusd/internal/store"
)

// loopState is what runs the game.
type loopState struct {
	engine *engine.Engine
}

func (s *server) makeEngine(db *store.Store) {
	var refused atomic.Uint64
	s.metrics = metrics.New(metrics.Sources{
		Engine:          func() engine.Stats { return s.engine.Stats() },
		Connections:     s.connections.count,
		RefusedCommands: refused.Load,
	}, refusalReasons())
	s.engine = engine.New(s.game, s.game.World, db, engine.Options{
		CommandsPerSecond: float64(s.Config.Limits.CommandsPerSecond),
		ObserveTurn: func(took time.Duration) {
			s.metrics.ObserveTurn(took)
			refused.Store(s.game.Refusals)
		},
		ObserveCommit: s.metrics.ObserveCommit,
		Log:           s.Log,
	})
}

// health is what status says of the loop. It never waits for it.
func (s *server) health() string {
	if err := s.metrics.Health(); err != nil {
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
