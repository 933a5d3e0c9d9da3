package server

import (
	"context"
	"net/netip"
	"sync"
)

// lobby holds the connections that are logging in, so that they can be sent away.
type lobby struct {
	mu         sync.Mutex
	ctx        context.Context
	dismissAll context.CancelCauseFunc
	guests     map[*guest]bool
	leaving    *sync.WaitGroup
}

type guest struct {
	from    netip.Addr
	dismiss context.CancelCauseFunc
}

func (l *lobby) open(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ctx, l.dismissAll = context.WithCancelCause(ctx)
	l.guests = map[*guest]bool{}
	l.leaving = new(sync.WaitGroup)
}

// enter returns a context that ends, with words for the guest, when they are sent away.
func (l *lobby) enter(from netip.Addr) (ctx context.Context, leave func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return l.ctx, func() {}
	}
	ctx, dismiss := context.WithCancelCause(l.ctx)
	g := &guest{from, dismiss}
	l.guests[g] = true
	leaving := l.leaving
	leaving.Add(1)
	return ctx, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		dismiss(nil)
		delete(l.guests, g)
		leaving.Done()
	}
}

// dismissFrom sends away the guests who come from a range.
func (l *lobby) dismissFrom(within netip.Prefix, why refusal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for g := range l.guests {
		if within.Contains(g.from) {
			g.dismiss(why)
		}
	}
}

// close returns when every guest is in play or has been told why not.
func (l *lobby) close(why refusal) {
	l.mu.Lock()
	l.dismissAll(why)
	leaving := l.leaving
	l.mu.Unlock()
	leaving.Wait()
}

// TurnAway implements admin.Host.
func (h host) TurnAway(within netip.Prefix, why string) {
	h.chores.Go(func() {
		// Nobody hears of a ban before it is on disk.
		err := h.engine.Do(h.running, func() error { return nil })
		if err == nil {
			h.sockets.closeVisitors(within)
			h.lobby.dismissFrom(within, refusal{banned, why})
		}
	})
}
