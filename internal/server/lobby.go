package server

import (
	"context"
	"net/netip"
	"sync"
)

// lobby holds the connections that are logging in, so that all can be sent away.
type lobby struct {
	mu      sync.Mutex
	ctx     context.Context
	dismiss context.CancelCauseFunc
	guests  *sync.WaitGroup
}

func (l *lobby) open(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ctx, l.dismiss = context.WithCancelCause(ctx)
	l.guests = new(sync.WaitGroup)
}

// enter returns a context that ends, with words for the guest, when the lobby closes.
func (l *lobby) enter(netip.Addr) (ctx context.Context, leave func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return l.ctx, func() {}
	}
	l.guests.Add(1)
	return l.ctx, l.guests.Done
}

// close returns when every guest is in play or has been told why not.
func (l *lobby) close(why refusal) {
	l.mu.Lock()
	l.dismiss(why)
	guests := l.guests
	l.mu.Unlock()
	guests.Wait()
}
