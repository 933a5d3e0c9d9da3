package server

import (
	"context"
	"sync"
)

// keyedLock lets one caller at a time act for each key. Its zero value is ready.
type keyedLock[K comparable] struct {
	// taken maps a key to a channel that is closed at the end of its present turn.
	taken sync.Map
}

// take waits for a turn, which lasts until end is called.
func (l *keyedLock[K]) take(ctx context.Context, key K) (end func(), err error) {
	over := make(chan struct{})
	for {
		present, busy := l.taken.LoadOrStore(key, over)
		if !busy {
			return func() {
				l.taken.Delete(key)
				close(over)
			}, nil
		}
		select {
		case <-present.(chan struct{}):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}
