//go:build unix

package e2e

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// pipedServer logs to a pipe, which is read only when the test says so.
type pipedServer struct {
	*testbed.Server
	pipe  *os.File
	lines *bufio.Reader
}

// awaitLine reads the log up to a line that holds text, and returns that line.
func (s pipedServer) awaitLine(t *testing.T, text string) string {
	t.Helper()
	testbed.Must(t, s.pipe.SetReadDeadline(time.Now().Add(time.Minute)))
	for {
		line, err := s.lines.ReadString('\n')
		testbed.Must(t, err)
		if strings.Contains(line, text) {
			return line
		}
	}
}

// serveToAFullPipe returns once a builder has logged more than a pipe holds.
func serveToAFullPipe(t *testing.T) (pipedServer, *testbed.Client) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "log")
	testbed.Must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	testbed.Must(t, err)
	t.Cleanup(func() { pipe.Close() })

	// The shell passes on the log as far as the line that Start waits for.
	const redirect = `sed '/"msg":"ready"/q' "$0" & exec "$@" >"$0" 2>&1`
	server := testbed.Start(t, testbed.Options{World: yard(), Wrap: []string{"sh", "-c", redirect, path}})
	ada := server.Create("Ada")
	server.Admin("grant", "Ada", "builder")
	for range 400 {
		ada.Do("where " + strings.Repeat("x", 500))
	}
	return pipedServer{server, pipe, bufio.NewReader(pipe)}, ada
}

func TestNobodyWaitsForAFullLog(t *testing.T) {
	s, ada := serveToAFullPipe(t)
	s.Create("Bo").Check("look", "The Gate")
	mustHold(t, s.Admin("status"), "health ok")
	s.Admin("restart")
	ada.Check("look", "The Gate")
	s.Stop()
}

func TestLinesLostInARestartAreCounted(t *testing.T) {
	s, _ := serveToAFullPipe(t)
	s.Admin("restart")
	mustHold(t, s.awaitLine(t, "lines were dropped"), `"lines":`)
}
