// Package logqueue stands between the log and standard error, so that nobody who
// logs waits for a full pipe, a stopped terminal or a slow disk.
package logqueue

import (
	"io"
	"log/slog"
	"os"
	"sync"
	"time"
)

const (
	// maxBytes is how much may wait. Beyond it the oldest lines are dropped, since
	// the last ones say why a server stopped.
	maxBytes = 1 << 20
	// flushTime is the longest that an exit or a restart waits for the log's reader.
	flushTime = time.Second
)

// Stderr is the queue for standard error. Flush it before an exit or an exec.
var Stderr = New(os.Stderr)

// Queue is a writer that never waits. Each Write is one line, kept or dropped whole.
type Queue struct {
	to io.Writer

	mu         sync.Mutex
	lines      []string
	bytes      int
	unreported int          // dropped since the last notice
	notices    *slog.Logger // writes past the queue
	// drained is nil unless a goroutine is writing, which closes it when it is done.
	drained chan struct{}
}

// New returns an empty queue.
func New(to io.Writer) *Queue {
	return &Queue{to: to, notices: slog.New(slog.NewTextHandler(to, nil))}
}

// Logger returns a log that goes through the queue. Notices of dropped lines take its format.
func (q *Queue) Logger(format func(io.Writer) slog.Handler) *slog.Logger {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.notices = slog.New(format(q.to))
	return slog.New(format(q))
}

// Write implements io.Writer. It never fails.
func (q *Queue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.lines) > 0 && q.bytes+len(line) > maxBytes {
		q.pop()
		q.unreported++
	}
	q.lines = append(q.lines, string(line))
	q.bytes += len(line)
	if q.drained == nil {
		q.drained = make(chan struct{})
		go q.drain()
	}
	return len(line), nil
}

func (q *Queue) pop() string {
	line := q.lines[0]
	q.lines[0] = ""
	q.lines = q.lines[1:]
	q.bytes -= len(line)
	return line
}

func (q *Queue) drain() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.lines) > 0 {
		line := q.pop()
		unreported := q.unreported
		notices := q.notices
		q.unreported = 0
		q.mu.Unlock()
		if unreported > 0 {
			notices.Error("the log was not read fast enough, so lines were dropped here", "lines", unreported)
		}
		_, _ = io.WriteString(q.to, line) // there is nowhere to report a log that fails
		q.mu.Lock()
	}
	close(q.drained)
	q.drained = nil
}

// Flush waits, for a second at most, until all has been written. It returns how
// many lines an exit would now lose without a notice.
func (q *Queue) Flush() (lost int) {
	q.mu.Lock()
	drained := q.drained
	q.mu.Unlock()
	if drained == nil {
		return 0
	}
	select {
	case <-drained:
		return 0
	case <-time.After(flushTime):
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	const beingWritten = 1
	return q.unreported + beingWritten + len(q.lines)
}

// AddDropped counts lines that were lost elsewhere. The next line says so.
func (q *Queue) AddDropped(lines int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.unreported += lines
}
