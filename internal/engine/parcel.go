package engine

import (
	"sync"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// maxPooledOutputs keeps one huge reply's memory from staying in use.
const maxPooledOutputs = 256

// parcel is output for one connection. It has one owner at a time: first the
// loop, then the outbox, then the writer.
type parcel struct {
	outputs []wire.Output
	bytes   int
	reply   bool // it answers the connection's own input
	last    bool // the connection closes after it
}

// parcelPool recycles parcels, so that a busy connection allocates none and an
// idle one holds none.
type parcelPool struct{ pool sync.Pool }

func (pp *parcelPool) get() *parcel {
	if p, ok := pp.pool.Get().(*parcel); ok {
		return p
	}
	return new(parcel)
}

func (pp *parcelPool) put(p *parcel) {
	if cap(p.outputs) <= maxPooledOutputs {
		*p = parcel{outputs: emptied(p.outputs)}
		pp.pool.Put(p)
	}
}

// join returns first, which may be nil, followed by second. It consumes both.
func (pp *parcelPool) join(first, second *parcel) *parcel {
	if first == nil {
		return second
	}
	first.outputs = append(first.outputs, second.outputs...)
	first.bytes += second.bytes
	first.reply = first.reply || second.reply
	first.last = first.last || second.last
	pp.put(second)
	return first
}
