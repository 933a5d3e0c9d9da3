package engine

import (
	"slices"
	"time"
)

// gatherFor is the least time between a write and a next one that answers
// nothing. A write to a socket costs more than most commands do, so in a busy
// room what a player merely witnesses is gathered, and leaves with their next
// reply or when this is up. In a quiet room nothing waits.
const gatherFor = 50 * time.Millisecond

// gathers reports whether p should wait in the outbox, and sees to it that it will not wait long.
func (s *Session) gathers(p *parcel) bool {
	e := s.engine
	// Gathering must not be what puts a client behind.
	small := int(s.outbox.unsentBytes.Load())+p.bytes < e.opts.BacklogBytes/4
	s.gathered = small && !p.reply && !p.last && e.now.Sub(s.flushedAt) < gatherFor
	if !s.gathered {
		s.flushedAt = e.now
	} else if !s.listed {
		s.listed = true
		e.retrySoon()
		e.gathering = append(e.gathering, s)
	}
	return s.gathered
}

// flushGathered sends what has been gathering for at least so long.
func (e *Engine) flushGathered(after time.Duration) {
	e.gathering = slices.DeleteFunc(e.gathering, func(s *Session) bool {
		if s.gathered && e.now.Sub(s.flushedAt) >= after {
			s.gathered = false
			s.flushedAt = e.now
			s.outbox.stopGathering()
		}
		s.listed = s.gathered
		return !s.listed
	})
}
