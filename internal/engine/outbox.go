package engine

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// farewellTime is how long a closing connection has to take its last output.
const farewellTime = 2 * time.Second

// outbox is the queue from the loop to one connection's writer.
type outbox struct {
	conn        wire.Conn
	parcels     *parcelPool
	writers     *writers
	unsentBytes atomic.Int64  // waiting or being written; changed under mu
	finished    chan struct{} // closed once the connection is

	mu      sync.Mutex
	changed sync.Cond
	waiting *parcel
	due     bool        // waiting is to be written, and gathers no longer
	writing bool        // it is with the writers
	shut    bool        // it takes no more
	cutOff  *time.Timer // closes the connection under a writer that is stuck
}

func (o *outbox) prepare(conn wire.Conn, parcels *parcelPool, writers *writers) {
	o.conn = conn
	o.parcels = parcels
	o.writers = writers
	o.finished = make(chan struct{})
	o.changed.L = &o.mu
}

// push never blocks.
func (o *outbox) push(p *parcel, gather bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.shut {
		o.parcels.put(p)
		return
	}
	o.unsentBytes.Add(int64(p.bytes))
	o.waiting = o.parcels.join(o.waiting, p)
	if o.waiting.last {
		o.shut = true
		o.cutOff = time.AfterFunc(farewellTime, o.closeConn)
	}
	if !gather || o.shut {
		o.callWriter()
	}
}

// cutOffWriter closes the connection if a write is in progress, and reports whether one was.
func (o *outbox) cutOffWriter() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.shut || !o.writing {
		return false
	}
	o.abandon()
	o.cutOff = time.AfterFunc(0, o.closeConn)
	return true
}

// stopGathering has what is waiting written now.
func (o *outbox) stopGathering() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.shut {
		o.callWriter()
	}
}

// callWriter needs mu held.
func (o *outbox) callWriter() {
	o.due = true
	if !o.writing {
		o.writing = true
		o.writers.add(o)
	}
}

// abandon gives up on all output. The caller holds mu.
func (o *outbox) abandon() {
	o.shut = true
	o.waiting = nil
	o.unsentBytes.Store(0)
}

// closeConn can block, as TLS says goodbye, so the loop never calls it. The
// reader sees the close, and that is what ends the session.
func (o *outbox) closeConn() { _ = o.conn.Close() }

// flush writes what is due, and closes the connection after the last of it.
func (o *outbox) flush() {
	o.mu.Lock()
	for o.due && o.waiting != nil {
		p := o.waiting
		o.waiting = nil
		o.due = false
		o.mu.Unlock()
		bytes, err := o.write(p)
		o.mu.Lock()
		o.unsentBytes.Add(-int64(bytes))
		if err != nil {
			o.abandon()
		}
	}
	o.due = false
	o.writing = false
	over := o.shut
	cutOff := o.cutOff
	o.changed.Broadcast()
	o.mu.Unlock()
	if !over {
		return
	}
	if cutOff != nil {
		defer cutOff.Stop()
	}
	o.closeConn()
	close(o.finished)
}

func (o *outbox) write(p *parcel) (bytes int, err error) {
	defer o.parcels.put(p)
	if len(p.outputs) > 0 {
		err = o.conn.Write(p.outputs)
	}
	return p.bytes, err
}
