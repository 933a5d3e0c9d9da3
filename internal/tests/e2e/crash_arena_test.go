package e2e

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// pit is a stall of testdata/arena, in which two players play the stock pack rpg.
type pit struct {
	stall
	// way leads to it from the shrine.
	way string
	// tally counts the bouts of each kind that were acknowledged to their end, and the fights that a crash cut short.
	tally map[string]int
}

func TestCrashInBattle(t *testing.T) {
	world, err := filepath.Abs("testdata/arena")
	testbed.Must(t, err)
	server := testbed.Start(t, testbed.Options{Settings: settings{"world.dir": world, "world.watch": false}})
	pits := openPits(t, server)
	random := rand.New(rand.NewPCG(*crashSeed, 0))
	tally := map[string]int{}
	// On a slow machine it takes more kills before all has happened.
	for tally["SIGKILL"] < kills(3) || lacksABout(tally) && tally["SIGKILL"] < 50 {
		var playing errgroup.Group
		for _, p := range pits {
			playing.Go(p.playUntilCutOff)
		}
		time.Sleep(time.Duration(random.Int64N(int64(500 * time.Millisecond))))
		server.Kill()
		tally["SIGKILL"]++
		testbed.Must(t, playing.Wait())
		server.Start()
		auditPits(t, server, pits)
		for _, p := range pits {
			for kind, count := range p.tally {
				tally[kind] += count
			}
			clear(p.tally)
		}
	}
	server.Stop()
	expectDB(t, server, 0, "is ok", "verify")
	mustLack(t, server.Log(), "ERROR")
	if lacksABout(tally) {
		t.Errorf("not every kind of bout was played: %v", tally)
	}
	t.Logf("seed %d: nothing was lost or doubled in %v", *crashSeed, tally)
}

func lacksABout(tally map[string]int) bool {
	for kind := range strings.SplitSeq("hunt,reward,loot,death,recovery,recovery from afar,swap,bank,locker,fight cut short", ",") {
		if tally[kind] == 0 {
			return true
		}
	}
	return false
}

func openPits(t *testing.T, server *testbed.Server) (pits []*pit) {
	for i, way := range strings.Fields("north northeast east southeast south southwest west northwest") {
		p := &pit{way: way, tally: map[string]int{}}
		p.random = rand.New(rand.NewPCG(*crashSeed, uint64(i)))
		for j := range p.traders {
			p.names[j] = testbed.Name(2*i + j)
			p.traders[j] = server.Create(p.names[j])
			p.traders[j].Check(way, "A Pit")
		}
		p.possible = []ledger{p.takeStock(t)}
		pits = append(pits, p)
	}
	return pits
}

// playUntilCutOff returns an error only if the server refused a move.
func (p *pit) playUntilCutOff() error {
	defer p.hangUp()
	for {
		b := p.randomBout()
		for _, m := range b.moves {
			p.possible = append(p.possible, m.after)
			if cutOff, err := p.play(m); cutOff || err != nil {
				return err
			}
		}
		p.tally[b.kind]++
		if b.isRewarded {
			p.tally["reward"]++
		}
	}
}

// play makes a move. One that begins a fight is over when the rounds have brought its receipt.
func (p *pit) play(m move) (cutOff bool, err error) {
	c := p.traders[m.turn]
	c.Expect(c.Text()) // so that nothing earlier passes for the receipt
	if !strings.HasPrefix(m.line, "kill") {
		return p.send(m.turn, m.trade)
	}
	// The fight's beginning is a trade too, which changes nothing in the ledger.
	p.possible = append([]ledger{p.possible[0]}, p.possible...)
	cutOff, err = p.send(m.turn, trade{line: m.line, receipt: "You attack"})
	if err != nil {
		return false, err
	}
	if c.ReadUntil(func() bool { return strings.Contains(c.Text(), m.receipt) }) == nil {
		p.acknowledge(c, m.trade)
		return cutOff, nil
	}
	if hasBegun := len(p.possible) == 2; hasBegun {
		// It has to go on after the restart, and end as it would have.
		p.possible = p.possible[1:]
		p.tally["fight cut short"]++
	}
	return true, nil
}

var auditedLot = regexp.MustCompile(`\[(\S+) (\S+) (\d+)\]`)

// takeStock waits for the pit's fights to end, and asks the referee what is where.
func (p *pit) takeStock(t *testing.T) ledger {
	var reports string
	for _, c := range p.traders {
		var report string
		testbed.Eventually(t, "a fight to end", func() bool {
			report = c.Do("audit")
			return strings.Contains(report, "That is all.")
		})
		reports += report
	}
	reports += p.traders[0].Do("audit " + p.way)
	stock := ledger{}
	for _, match := range auditedLot.FindAllStringSubmatch(reports, -1) {
		count, err := strconv.Atoi(match[3])
		testbed.Must(t, err)
		stock[lot{match[1], match[2]}] += count
	}
	maps.DeleteFunc(stock, func(_ lot, count int) bool { return count == 0 })
	return stock
}

func auditPits(t *testing.T, server *testbed.Server, pits []*pit) {
	t.Helper()
	for _, p := range pits {
		for i, name := range p.names {
			p.traders[i] = server.Login(name)
		}
	}
	for _, p := range pits {
		testbed.Must(t, p.reconcile(p.takeStock(t)))
	}
}

func TestAStallThatIsNotAsToldIsCaught(t *testing.T) {
	told := ledger{{"Ada", "coin"}: 5}
	asked := told.moved(2, "coin", "Ada", "Bo")
	for name, found := range map[string]ledger{
		"lost":      {{"Ada", "coin"}: 3},
		"doubled":   {{"Ada", "coin"}: 5, {"Bo", "coin"}: 2},
		"misplaced": {{"floor", "coin"}: 5},
	} {
		s := stall{possible: []ledger{told, asked}}
		if s.reconcile(found) == nil {
			t.Errorf("coins that were %s passed", name)
		}
	}
}
