package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

var (
	crashKills = flag.Int("crash.kills", 0, "how many times a crash test kills the server (default a few, or 1000 with -long)")
	crashSeed  = flag.Uint64("crash.seed", 1, "seed of the crash tests' trades and moments")
)

// kills returns how many the flags ask for, or else the number for a short run.
func kills(short int) int {
	if *long {
		return cmp.Or(*crashKills, 1000)
	}
	return cmp.Or(*crashKills, short)
}

// crashWhileTrading has every stall trade while crash brings the server down.
// Then it starts the server again, and audits the stalls.
func crashWhileTrading(t *testing.T, server *testbed.Server, stalls []*stall, crash func()) {
	t.Helper()
	var trading errgroup.Group
	for _, s := range stalls {
		trading.Go(s.tradeUntilCutOff)
	}
	crash()
	testbed.Must(t, trading.Wait())
	server.Start()
	audit(t, server, stalls)
	for _, s := range stalls {
		s.auditExcise(t)
	}
}

// auditExcise waits for the calls of `later` that the market's rule pack has made, and
// insists that each has run once. It returns how many there have been.
func (s *stall) auditExcise(t *testing.T) (levied int) {
	t.Helper()
	var owing, paid int
	testbed.Eventually(t, "every call of later to run", func() bool {
		_, figures, _ := strings.Cut(s.traders[0].Do("reckon"), "Excise: ")
		_, err := fmt.Sscanf(figures, "%d levied, %d owing, %d paid", &levied, &owing, &paid)
		testbed.Must(t, err)
		return owing == 0
	})
	if paid != levied {
		t.Fatalf("%d calls of later were made, and %d have run", levied, paid)
	}
	return levied
}

func closeMarket(t *testing.T, server *testbed.Server, stalls []*stall) {
	t.Helper()
	calls := 0
	for _, s := range stalls {
		calls += s.auditExcise(t)
	}
	server.Stop()
	expectDB(t, server, 0, "is ok", "verify")
	trades := 0
	for _, s := range stalls {
		trades += s.acknowledged
	}
	if trades == 0 {
		t.Error("no trade was ever acknowledged")
	}
	t.Logf("seed %d: %d acknowledged trades and %d calls of later, none lost or doubled; the database has %d bytes",
		*crashSeed, trades, calls, databaseBytes(t, server))
}

func databasePath(server *testbed.Server) string { return store.Path(filepath.Join(server.Dir, "var")) }

func databaseBytes(t *testing.T, server *testbed.Server) int64 {
	info, err := os.Stat(databasePath(server))
	testbed.Must(t, err)
	return info.Size()
}

func TestCrashByKill(t *testing.T) {
	server := prepareMarket(t)
	server.Start()
	stalls, random := openStalls(t, server, *crashSeed), rand.New(rand.NewPCG(*crashSeed, 0))
	for range kills(8) {
		crashWhileTrading(t, server, stalls, func() {
			time.Sleep(time.Duration(random.Int64N(int64(100 * time.Millisecond))))
			server.Kill()
		})
	}
	closeMarket(t, server, stalls)
}

// A limit on the size of files fails every write beyond it. At the file's end
// that is a full disk; within the file, a commit that is partly written.
func TestCrashByFailedWrite(t *testing.T) {
	prlimit := findProgram(t, "prlimit")
	server := prepareMarket(t)
	server.Configure(map[string]any{"backup.every": 0})
	server.Start()
	stalls, random := openStalls(t, server, *crashSeed), rand.New(rand.NewPCG(*crashSeed, 0))
	for round := range max(2, kills(8)/50) {
		logged := len(server.Log())
		var onlooker *testbed.Client
		if round == 0 {
			onlooker = server.Create("Watcher")
		}
		crashWhileTrading(t, server, stalls, func() {
			limit := databaseBytes(t, server)
			if round%2 == 1 {
				limit = random.Int64N(limit)
			}
			if output, err := exec.Command(prlimit, fmt.Sprint("--pid=", server.PID()), fmt.Sprint("--fsize=", limit)).CombinedOutput(); err != nil {
				t.Fatalf("prlimit: %v: %s", err, output)
			}
			code := server.Wait()
			if log := server.Log()[logged:]; code != 1 || !strings.Contains(log, "cannot save") || !strings.Contains(log, "file too large") {
				t.Fatalf("the server exited with code %d:\n%s", code, log)
			}
		})
		if onlooker != nil {
			onlooker.Expect("The server is stopping: it cannot save.")
		}
	}
	closeMarket(t, server, stalls)
}
