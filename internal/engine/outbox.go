package engine

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// farewellTime is how long a closing connection has to take its last output.
const farewellTime = 2 * time.Second

// outbox is the capped queue from the loop to one connection's writer.
type outbox struct {
	conn        wire.Conn
	parcels     *parcelPool
	limitBytes  int
	unsentBytes atomic.Int64  // waiting or being written; changed under mu
	finished    chan struct{} // closed once the connection is

	mu           sync.Mutex
	changed      sync.Cond
	waiting      *parcel
	largestBytes int // of the parcels joined in waiting
	writing      bool
	shut         bool        // it takes no more
	cutOff       *time.Timer // closes the connection under a writer that is stuck
}

func (o *outbox) prepare(conn wire.Conn, parcels *parcelPool, limitBytes int) {
	o.conn, o.parcels, o.limitBytes = conn, parcels, limitBytes
	o.finished, o.changed.L = make(chan struct{}), &o.mu
}

// push never blocks. It reports whether p overflowed the outbox, which drops the
// client. Neither the write in progress nor the largest parcel waiting counts
// against the limit: one long reply does not show that a client has stopped reading.
func (o *outbox) push(p *parcel) (overflowed bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.shut {
		o.parcels.put(p)
		return false
	}
	o.unsentBytes.Add(int64(p.bytes))
	o.largestBytes = max(o.largestBytes, p.bytes)
	o.waiting = o.parcels.join(o.waiting, p)
	overflowed = o.waiting.bytes-o.largestBytes > o.limitBytes
	if overflowed {
		o.abandon()
		o.cutOff = time.AfterFunc(0, o.closeConn)
	} else if o.waiting.last {
		o.shut = true
		o.cutOff = time.AfterFunc(farewellTime, o.closeConn)
	}
	o.changed.Broadcast()
	return overflowed
}

// abandon gives up on all output. The caller holds mu.
func (o *outbox) abandon() {
	o.shut, o.waiting = true, nil
	o.unsentBytes.Store(0)
}

// closeConn can block, as TLS says goodbye, so the loop never calls it. The
// reader sees the close, and that is what ends the session.
func (o *outbox) closeConn() { _ = o.conn.Close() }

// writeAll is the writer's goroutine.
func (o *outbox) writeAll() {
	defer close(o.finished)
	defer o.closeConn()

	o.mu.Lock()
	defer o.mu.Unlock()
	for o.waiting != nil || !o.shut {
		if o.waiting == nil {
			o.changed.Wait()
			continue
		}
		p := o.waiting
		o.waiting, o.largestBytes, o.writing = nil, 0, true
		o.mu.Unlock()
		bytes, err := o.write(p)
		o.mu.Lock()
		o.writing = false
		o.unsentBytes.Add(-int64(bytes))
		if err != nil {
			o.abandon()
		}
		o.changed.Broadcast()
	}
	if o.cutOff != nil {
		o.cutOff.Stop()
	}
}

func (o *outbox) write(p *parcel) (bytes int, err error) {
	defer o.parcels.put(p)
	if len(p.outputs) > 0 {
		err = o.conn.Write(p.outputs)
	}
	return p.bytes, err
}
