package engine

import (
	"time"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

const (
	// A wait of noticeAfter would pass for a broken link, so the player is told why.
	noticeAfter = 2 * time.Second
	// noticeEvery keeps those notices from being a flood of their own.
	noticeEvery = time.Minute

	slowedMessage = "You or others at your address have done a great deal, so your commands are slowed for a while. None is lost."
)

// serve runs one command of s if it may, and puts s back in line if it has more.
func (e *Engine) serve(s *Session) {
	if s.closing {
		return
	}
	if s.isBehind() {
		if !s.hasDrained() {
			s.dropIfDeaf()
			e.delay(s)
			return
		}
		// A command may follow at once, or a flood could keep it waiting for ever.
		s.catchUp()
	}
	switch {
	case !s.player.Busy() && s.inbox.isEmpty():
		if s.inbox.hasEnded() {
			s.player.LinkLost()
			s.Close()
			return
		}
	case !s.mayRun():
		e.delay(s)
		return
	default:
		e.runCharged(s)
	}
	s.checkBacklog()
	if s.player.Busy() || s.isBehind() || s.inbox.staysInLine() {
		e.ready = append(e.ready, s)
	}
}

func (e *Engine) delay(s *Session) {
	e.retrySoon()
	e.delayed = append(e.delayed, s)
}

// mayRun reports whether the session may run a command now, and counts it if so.
func (s *Session) mayRun() bool {
	e := s.engine
	if e.ledger == nil {
		return true
	}
	if wait := e.ledger.wait(s.payer, e.now); wait > 0 {
		s.explainWait(wait)
		return false
	}
	s.slowedSince = time.Time{}
	return s.limiter.AllowN(e.now, 1)
}

// explainWait counts the time already waited too, since others at the address
// may take each turn that its share allows.
func (s *Session) explainWait(wait time.Duration) {
	now := s.engine.now
	if s.slowedSince.IsZero() {
		s.slowedSince = now
	}
	if now.Sub(s.slowedSince)+wait >= noticeAfter && now.Sub(s.noticedAt) >= noticeEvery {
		s.noticedAt = now
		s.Send(wire.Output{Text: markup.Plain(slowedMessage)})
	}
}

// runCharged runs the next command of s, and charges s for what that used.
func (e *Engine) runCharged(s *Session) {
	if e.ledger == nil {
		e.run(s)
		return
	}
	began := time.Now()
	unsaved := e.changes.Unsaved()
	e.run(s)
	e.used.took = time.Since(began)
	e.used.records = e.changes.Unsaved() - unsaved
	e.ledger.charge(s.payer, e.used.price(), e.now)
}

func (e *Engine) run(s *Session) {
	e.serving = s
	e.used = usage{}
	e.command = e.counters.commands.Add(1)
	if s.player.IsInterruptible() && s.inbox.hasLine() {
		s.player.Interrupt()
	}
	if s.player.Busy() {
		s.player.Step()
	} else {
		s.player.Input(s.inbox.pop())
	}
	e.serving = nil
	e.filling.isAwaited = true
	if s.filling != nil {
		s.filling.reply = true
	}
}

// countSent adds what s is sent to the usage of the command that is running.
func (s *Session) countSent(kind wire.OutputKind, bytes int) {
	e := s.engine
	switch e.serving {
	case nil:
		return
	case s:
		e.used.replyBytes += bytes
		return
	}
	if s.sentBy != e.command {
		s.sentBy = e.command
		s.sentBytes = 0
	}
	s.sentBytes += bytes
	e.used.mostBytes = max(e.used.mostBytes, s.sentBytes)
	e.used.talked = e.used.talked || kind == wire.Speech
}
