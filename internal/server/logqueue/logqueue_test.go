package logqueue

import (
	"encoding/json"
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
)

// pipe takes nothing until it is opened.
type pipe struct {
	open    chan struct{}
	written []string
}

func (p *pipe) Write(line []byte) (int, error) {
	<-p.open
	p.written = append(p.written, string(line))
	return len(line), nil
}

func asJSON(to io.Writer) slog.Handler { return slog.NewJSONHandler(to, nil) }

func TestEachLineIsWrittenInOrderOrCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const logged = 3000
		reader := &pipe{open: make(chan struct{})}
		q := New(reader)
		log := q.Logger(asJSON)
		for i := range logged {
			log.Info(strings.Repeat("x", 1000), "number", i)
			synctest.Wait()
		}
		if q.bytes > maxBytes || q.unreported == 0 {
			t.Errorf("%d bytes wait, and %d lines were dropped", q.bytes, q.unreported)
		}
		if lost := q.Flush(); lost != logged {
			t.Errorf("an exit would lose %d lines, want %d", lost, logged)
		}

		close(reader.open)
		if lost := q.Flush(); lost != 0 {
			t.Errorf("%d lines were not flushed", lost)
		}
		next := 0
		for _, line := range reader.written {
			var entry struct{ Number, Lines int }
			err := json.Unmarshal([]byte(line), &entry)
			switch {
			case err != nil:
				t.Fatal(err)
			case entry.Lines > 0:
				next += entry.Lines
			case entry.Number != next:
				t.Fatalf("line %d came in place of %d", entry.Number, next)
			default:
				next++
			}
		}
		if next != logged {
			t.Errorf("%d lines are accounted for, want %d", next, logged)
		}
	})
}
