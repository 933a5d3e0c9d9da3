package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// prepareMarket prepares a server for the world in testdata/market.
func prepareMarket(t *testing.T) *testbed.Server {
	world, err := filepath.Abs("testdata/market")
	testbed.Must(t, err)
	return testbed.Prepare(t, testbed.Options{Settings: map[string]any{"world.dir": world, "world.watch": false}})
}

const pressIsSound = "The press is sound."

// stallWays are the square's exits.
func stallWays() []string { return strings.Fields("n ne e se s sw w nw") }

// lot is one kind of goods in one place: a trader's name, "floor" or "crate".
type lot struct{ place, goods string }

// ledger is how much is in each lot of a stall. It has no zeros.
type ledger map[lot]int

func (l ledger) moved(count int, goods, from, to string) ledger {
	next := maps.Clone(l)
	next[lot{from, goods}] -= count
	next[lot{to, goods}] += count
	maps.DeleteFunc(next, func(_ lot, count int) bool { return count == 0 })
	return next
}

// exchanged has a trader give up some goods for others, unless they have too few.
func (l ledger) exchanged(trader string, given int, goods string, got int, others string) (ledger, bool) {
	next := maps.Clone(l)
	next[lot{trader, goods}] -= given
	next[lot{trader, others}] += got
	maps.DeleteFunc(next, func(_ lot, count int) bool { return count == 0 })
	return next, l[lot{trader, goods}] >= given
}

// randomDeal picks something that actor can do with the stall's shop or its scripted press.
func randomDeal(random *rand.Rand, l ledger, actor string) (deal trade, ok bool) {
	const nailPrice = 2
	switch n := 1 + random.IntN(4); random.IntN(4) {
	case 0:
		deal.line, deal.receipt = fmt.Sprint("buy ", n, " nails"), "You buy"
		deal.after, ok = l.exchanged(actor, n*nailPrice, "coin", n, "nail")
	case 1:
		deal.line, deal.receipt = fmt.Sprint("sell ", n, " nails"), "You sell"
		deal.after, ok = l.exchanged(actor, n, "nail", n*nailPrice, "coin")
	case 2:
		deal.line, deal.receipt = "stamp", "You stamp"
		deal.after, ok = l.exchanged(actor, 1, "coin", 1, "medal")
	default:
		deal.line, deal.receipt = "melt", "You melt"
		deal.after, ok = l.exchanged(actor, 1, "medal", 1, "coin")
	}
	return deal, ok
}

// trade is a command, the text that acknowledges it, and the ledger after it.
type trade struct {
	line, receipt string
	after         ledger
}

// randomTrade picks something that actor can do. It relies on the stall's two
// traders taking turns, so that the ledger is exact.
func randomTrade(random *rand.Rand, l ledger, actor, other string) (trade, bool) {
	if random.IntN(3) == 0 {
		return randomDeal(random, l, actor)
	}
	moves := []struct{ line, receipt, from, to string }{
		{"give %s to " + other, "You give", actor, other},
		{"drop %s", "You drop", actor, "floor"},
		{"put %s in crate", "You put", actor, "crate"},
		{"get %s", "You take", "floor", actor},
		{"get %s from crate", "You take", "crate", actor},
	}
	move := moves[random.IntN(len(moves))]
	goods := []string{"coin", "coin", "ruby", "knife"}[random.IntN(4)]
	there := l[lot{move.from, goods}]
	if there == 0 {
		return trade{}, false
	}
	count, words := 1, goods
	if goods == "coin" {
		count = 1 + random.IntN(there)
		words = fmt.Sprint(count, " coins")
	}
	return trade{fmt.Sprintf(move.line, words), move.receipt, l.moved(count, goods, move.from, move.to)}, true
}

// stall is a room in which two players trade.
type stall struct {
	names   [2]string
	traders [2]*testbed.Client
	random  *rand.Rand
	// possible is the ledger as last acknowledged, and then after each trade
	// that has been sent since.
	possible     []ledger
	acknowledged int
}

func openStalls(t *testing.T, server *testbed.Server, seed uint64) (stalls []*stall) {
	for i, way := range stallWays() {
		s := &stall{random: rand.New(rand.NewPCG(seed, uint64(i)))}
		for j := range s.traders {
			s.names[j] = testbed.Name(2*i + j)
			s.traders[j] = server.Create(s.names[j])
			s.traders[j].Check(way, "A Stall")
		}
		s.possible = []ledger{s.takeStock(t, map[string]bool{})}
		stalls = append(stalls, s)
	}
	// A script starts at the clock's next tick, which a quick crash would forestall.
	for _, s := range stalls {
		testbed.Eventually(t, "the press to start", func() bool { return strings.Contains(s.traders[0].Do("audit"), pressIsSound) })
	}
	return stalls
}

// tradeUntilCutOff returns an error only if the server refused a trade.
func (s *stall) tradeUntilCutOff() error {
	defer s.hangUp()
	for {
		turn := s.random.IntN(2)
		var burst []trade
		for range 1 + s.random.IntN(6) {
			if next, ok := randomTrade(s.random, s.latest(), s.names[turn], s.names[1-turn]); ok {
				burst = append(burst, next)
				s.possible = append(s.possible, next.after)
			}
		}
		if cutOff, err := s.send(turn, burst...); cutOff || err != nil {
			return err
		}
	}
}

func (s *stall) latest() ledger { return s.possible[len(s.possible)-1] }

func (s *stall) hangUp() {
	for _, c := range s.traders {
		c.Conn.Close()
	}
}

// send has one trader type some trades that are already among the possible, and takes their receipts.
func (s *stall) send(turn int, burst ...trade) (cutOff bool, err error) {
	c := s.traders[turn]
	var lines string
	for _, each := range burst {
		lines += each.line + "\r\n"
	}
	c.Messages = nil
	_, _ = c.Conn.Write([]byte(lines + testbed.Subnegotiation(testbed.GMCP, "Core.Ping"))) // the read fails too
	cutOff = c.ReadUntil(func() bool {
		return slices.ContainsFunc(c.Messages, func(m testbed.Message) bool { return m.Name == "Core.Ping" })
	}) != nil
	for _, sent := range burst {
		switch {
		case strings.Contains(c.Text(), sent.receipt):
			s.acknowledge(c, sent)
		case cutOff:
			return true, nil
		default:
			return false, fmt.Errorf("%s: %q was answered by:\n%s", s.names[turn], sent.line, c.Text())
		}
	}
	return cutOff, nil
}

func (s *stall) acknowledge(c *testbed.Client, done trade) {
	c.Expect(done.receipt)
	s.possible = s.possible[1:]
	s.acknowledged++
}

// reconcile insists that the stall is as it was last acknowledged, or as some of the trades sent since would leave it.
func (s *stall) reconcile(found ledger) error {
	if !slices.ContainsFunc(s.possible, func(l ledger) bool { return maps.Equal(l, found) }) {
		return fmt.Errorf("after %d trades, found\n%v\nbut the players were told\n%v\nand then asked for\n%v", s.acknowledged, found, s.possible[0], s.possible[1:])
	}
	s.possible = []ledger{found}
	return nil
}

// takeStock asks the server what is where. seen gathers the things' ids.
func (s *stall) takeStock(t *testing.T, seen map[string]bool) ledger {
	stock, crate := ledger{}, ""
	count := func(c *testbed.Client, place, request string) {
		c.Do()
		c.Messages = nil
		c.SendGMCP(request)
		var list struct {
			Items []struct {
				ID, Keyword string
				Count       int
			}
		}
		testbed.Must(t, json.Unmarshal([]byte(c.ExpectGMCP("Char.Items.List")), &list))
		for _, item := range list.Items {
			if seen[item.ID] {
				t.Fatalf("%s %s is in two places", item.Keyword, item.ID)
			}
			seen[item.ID] = true
			stock[lot{place, item.Keyword}] += item.Count
			if item.Keyword == "crate" {
				crate = item.ID
			}
		}
	}
	for i, c := range s.traders {
		count(c, s.names[i], "Char.Items.Inv")
	}
	count(s.traders[0], "floor", "Char.Items.Room")
	count(s.traders[0], "crate", fmt.Sprintf("Char.Items.Contents %q", crate))
	return stock
}

// audit logs every trader in again, and reconciles each stall.
func audit(t *testing.T, server *testbed.Server, stalls []*stall) {
	t.Helper()
	seen := map[string]bool{}
	for _, s := range stalls {
		for i, name := range s.names {
			s.traders[i] = server.Login(name)
		}
		s.traders[0].Check("audit", pressIsSound)
		testbed.Must(t, s.reconcile(s.takeStock(t, seen)))
	}
}
