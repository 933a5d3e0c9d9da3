package engine

import (
	"time"
)

const (
	// DefaultBacklogBytes is how much output may wait for a client before it is behind.
	DefaultBacklogBytes = 128 << 10
	// deafAfter is how long a client may stay behind before it is dropped. Nothing is
	// added to its backlog meanwhile, so no other player can keep it there.
	deafAfter = 2 * time.Minute
)

// unsentBytes is the output that waits for a commit or for the client.
func (s *Session) unsentBytes() int {
	unsent := int(s.outbox.unsentBytes.Load())
	if s.filling != nil {
		unsent += s.filling.bytes
	}
	if s.sealed != nil {
		unsent += s.sealed.bytes
	}
	return unsent
}

func (s *Session) isBehind() bool { return !s.behindSince.IsZero() }

// checkBacklog stops the game's output to a client that has too much waiting.
// A player's own command is never cut short: their next one waits instead.
func (s *Session) checkBacklog() {
	e := s.engine
	if s == e.serving || s.isBehind() || s.player == nil || s.unsentBytes() <= e.opts.BacklogBytes {
		return
	}
	s.behindSince = e.now
	s.player.FallBehind()
	s.inbox.callLoop()
}

// hasDrained reports whether a client that is behind has read enough to catch up.
func (s *Session) hasDrained() bool { return s.unsentBytes() <= s.engine.opts.BacklogBytes/2 }

func (s *Session) catchUp() {
	s.behindSince = time.Time{}
	s.engine.serving = s
	s.player.CatchUp()
	s.engine.serving = nil
}

// dropIfDeaf closes the connection of a client that has been behind for too long.
func (s *Session) dropIfDeaf() {
	e := s.engine
	if e.now.Sub(s.behindSince) < deafAfter || !s.outbox.cutOffWriter() {
		return
	}
	e.counters.drops.Add(1)
	e.opts.Log.Info("dropped a client that stopped reading", "address", s.conn.Addr())
}
