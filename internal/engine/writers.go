package engine

import "sync"

// writers flushes outboxes with as few goroutines as it can: one that goes from
// connection to connection is cheaper than waking one for each, and an idle
// connection needs no stack. While any outbox waits, a spare goroutine is ready
// to run, so a write that blocks holds up nobody else.
type writers struct {
	running *sync.WaitGroup

	mu       sync.Mutex
	queue    []*outbox
	next     int
	hasSpare bool
}

func (w *writers) add(o *outbox) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.next > len(w.queue)/2 {
		rest := copy(w.queue, w.queue[w.next:])
		clear(w.queue[rest:])
		w.queue = w.queue[:rest]
		w.next = 0
	}
	w.queue = append(w.queue, o)
	w.keepSpare()
}

// keepSpare needs mu held.
func (w *writers) keepSpare() {
	if !w.hasSpare && w.next < len(w.queue) {
		w.hasSpare = true
		w.running.Go(w.work)
	}
}

func (w *writers) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.hasSpare = false; w.next < len(w.queue); {
		o := w.queue[w.next]
		w.next++
		w.keepSpare()
		w.mu.Unlock()
		o.flush()
		w.mu.Lock()
	}
}
