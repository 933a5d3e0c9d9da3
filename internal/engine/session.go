package engine

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/wire/netrange"
)

// Session joins one connection to one player. It is the player's link: Send and
// Close are for the game to call, on the loop.
type Session struct {
	engine *Engine
	conn   wire.Conn
	inbox  inbox
	outbox outbox
	// knownPause is the latest pause that cannot be why a Read fails.
	knownPause *pause

	// The rest belongs to the loop.
	player          Player
	limiter         *rate.Limiter // nil for no limit
	payer           payer
	slowedSince     time.Time // zero unless its next command waits for its share
	noticedAt       time.Time // when the player was last told of being slowed
	sentBy          uint64    // the last command of another's that sent it something
	sentBytes       int       // by that command
	filling, sealed *parcel
	behindSince     time.Time // zero while the client keeps up
	flushedAt       time.Time
	gathered        bool // its outbox holds output that is not yet due
	listed          bool // in Engine.gathering
	closing         bool
}

// Attach runs join on the loop, to put conn in play. On success the session is
// conn's only writer, and the caller must call Pump. On failure nothing has been
// written, and conn is still the caller's.
func (e *Engine) Attach(ctx context.Context, conn wire.Conn, join func(*Session) (Player, error)) (*Session, error) {
	s := &Session{engine: e, conn: conn}
	s.inbox.prepare(&e.counters.queuedInputs, func() { e.arrivals.add(s) })
	s.outbox.prepare(conn, &e.parcels, &e.writers)
	if e.opts.CommandsPerSecond > 0 {
		s.limiter = rate.NewLimiter(rate.Limit(e.opts.CommandsPerSecond), e.opts.CommandBurst)
	}
	s.payer.address = netrange.Subscriber(conn.Addr())
	attached := false
	err := e.Do(ctx, func() error {
		player, err := join(s)
		if err != nil {
			s.closing = true
			return err
		}
		s.player = player
		s.knownPause = e.lastPause.Load()
		attached = true
		s.payer.character = player.Name()
		e.sessions[s] = struct{}{}
		e.counters.sessions.Add(1)
		if player.Busy() {
			s.inbox.callLoop() // the rest of a line that began before a restart
		}
		return nil
	})
	if !attached {
		return nil, err
	}
	// If the commit failed, the session itself tells the player so.
	return s, nil
}

// Pump queues unrun, and then all that the connection reads, pausing while the
// queue is full. It returns when the session is over and the connection closed.
func (s *Session) Pump(unrun []wire.Input) {
	open := true
	for _, in := range unrun {
		open = s.inbox.push(in)
	}
	for open {
		if in, err := s.conn.Read(); err == nil {
			open = s.inbox.push(in)
		} else {
			open = s.waitOutPause()
		}
	}
	s.inbox.end()
	<-s.outbox.finished
}

// Send queues out until every change made so far is on disk. It never blocks.
func (s *Session) Send(out wire.Output) {
	if s.closing {
		return
	}
	p := s.parcel()
	size := out.Size()
	p.outputs = append(p.outputs, out)
	p.bytes = p.bytes + size
	s.engine.filling.outputBytes += size
	s.countSent(out.Kind, size)
	s.checkBacklog()
}

// Close ends the session after what was sent. Input that has not run never will.
func (s *Session) Close() {
	if s.closing {
		return
	}
	s.parcel().last = true
	s.closing = true
	s.inbox.discard()
}

// parcel returns the session's part of the filling batch.
func (s *Session) parcel() *parcel {
	if s.filling == nil {
		s.filling = s.engine.parcels.get()
		s.engine.filling.sessions = append(s.engine.filling.sessions, s)
	}
	return s.filling
}

// deliver moves the sealed parcel to the outbox.
func (s *Session) deliver() {
	e := s.engine
	p := s.sealed
	s.sealed = nil
	if s.player == nil {
		return // its join failed
	}
	if p.last {
		delete(e.sessions, s)
		e.counters.sessions.Add(-1)
	}
	s.outbox.push(p, s.gathers(p))
}
