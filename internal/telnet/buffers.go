package telnet

import (
	"encoding/json"
	"sync"
)

// maxPooledBytes keeps one huge write from pinning its memory.
const maxPooledBytes = 256 << 10

// buffers is the memory of one write. No connection keeps any between writes.
type buffers struct {
	plain   []byte
	packed  byteWriter // plain, compressed
	message byteWriter // the body of one GMCP message
	json    *json.Encoder
}

var bufferPool = sync.Pool{New: func() any {
	b := new(buffers)
	b.json = json.NewEncoder(&b.message)
	b.json.SetEscapeHTML(false)
	return b
}}

func takeBuffers() *buffers { return bufferPool.Get().(*buffers) }

func (b *buffers) release() {
	if cap(b.plain) <= maxPooledBytes {
		b.plain, b.packed = b.plain[:0], b.packed[:0]
		bufferPool.Put(b)
	}
}

// byteWriter is a slice that can be both appended and written to.
type byteWriter []byte

func (s *byteWriter) Write(p []byte) (int, error) {
	*s = append(*s, p...)
	return len(p), nil
}

// emptied returns b for reuse, unless it has grown too large for an idle
// connection to keep.
func emptied(b []byte) []byte {
	const maxKeptBytes = 256
	if cap(b) > maxKeptBytes {
		return nil
	}
	return b[:0]
}
