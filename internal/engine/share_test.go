package engine

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const home, elsewhere = "192.0.2.1", "192.0.2.2"

func withShares(t *testing.T, test func(*rig)) {
	// Nobody falls behind, since what a client is not sent is not charged.
	withRig(t, Options{CommandsPerSecond: 20, SessionsPerAddress: 16, BacklogBytes: 1 << 30}, test)
}

func (r *rig) connectFrom(address, name string) *fakeConn {
	r.Helper()
	return r.connectAs(&fakePlayer{name: name}, address)
}

func (r *rig) timesRun(command string) int {
	return len(slices.DeleteFunc(r.game.history(), func(ran string) bool { return ran != command }))
}

func repeated(command string, n int) []string { return slices.Repeat([]string{command}, n) }

func TestEachKindOfCostSlowsItsPlayerAlone(t *testing.T) {
	// Half a minute's credit and half a minute's share pay for about so many.
	for command, paidFor := range map[string]int{"work 10ms": 12, "pile": 6, "big 830000": 30, "show 4096": 120, "say hello": 120} {
		withShares(t, func(r *rig) {
			hog, sibling := r.connectFrom(home, "Hog"), r.connectFrom(home, "Ada")
			hog.send(repeated(command, 150)...)
			time.Sleep(30*time.Second + tickEvery)
			if ran := r.timesRun(command); ran < paidFor || ran > paidFor+2 {
				t.Errorf("%q ran %d times, and about %d are paid for", command, ran, paidFor)
			}
			sibling.send("look")
			r.expectThat(r.timesRun("look") == 1, "another at the address does not wait")
		})
	}
}

func TestAnAddressHasTwoShares(t *testing.T) {
	withShares(t, func(r *rig) {
		stranger := r.connectFrom("2001:db8:1::1", "Ada")
		var hog *fakeConn
		for _, n := range numbered(16) {
			hog = r.connectFrom("2001:db8::"+n, "Hog"+n)
			hog.send(repeated("say hello", 100)...)
		}
		time.Sleep(30 * time.Second)
		ran := r.timesRun("say hello")
		r.expectThat(240 <= ran && ran <= 242, "twice what one may say was said, not "+strconv.Itoa(ran))
		r.expectThat(strings.Count(strings.Join(drain(hog.writes), "|"), slowedMessage) == 1, "the wait is explained once")
		stranger.send("look")
		r.expectThat(r.timesRun("look") == 1, "another address does not wait")
	})
}

func TestAnAddressThatMayHaveManySessionsHasMoreShares(t *testing.T) {
	for _, sessions := range []int{0, 200} {
		withRig(t, Options{CommandsPerSecond: 20, SessionsPerAddress: sessions}, func(r *rig) {
			for _, name := range numbered(20) {
				r.connectFrom(home, name).send(repeated("say hello", 20)...)
			}
			r.expectThat(r.timesRun("say hello") == 400, "nobody waits")
		})
	}
}

func TestConnectingAgainClearsNoDebt(t *testing.T) {
	withShares(t, func(r *rig) {
		hog := r.connectFrom(home, "Hog")
		hog.send("work 50ms", "work 50ms")
		time.Sleep(time.Second)
		r.do(hog.session.Close)
		again := r.connectFrom(elsewhere, "Hog")
		again.send("look")
		r.expectTold(again, slowedMessage)
		time.Sleep(10 * time.Second)
		r.expectTold(again, "look")
	})
}

func TestOrdinaryPlayNeverWaits(t *testing.T) {
	withShares(t, func(r *rig) {
		var household []*fakeConn
		for _, name := range numbered(16) {
			household = append(household, r.connectFrom(home, name))
		}
		for _, name := range numbered(50) {
			r.connectFrom(elsewhere, "Listener"+name)
		}
		const rounds = 30
		line := "say " + strings.Repeat("la ", 100)
		for range rounds {
			for _, c := range household {
				c.send(line, "wave 1", "set a", "big 2000", "look")
				r.expectThat(r.Stats().QueuedInputs == 0, "every command runs at once")
			}
			time.Sleep(8 * time.Second)
		}
	})
}

func TestAPauseOfTheMachineIsNotHeldAgainstAPlayer(t *testing.T) {
	withShares(t, func(r *rig) {
		ada := r.connectFrom(home, "Ada")
		ada.send("work 5s", "look")
		time.Sleep(5 * time.Second)
		r.expectTold(ada, "work 5s", "look")
	})
}

func TestNoLimitOnCommandsMeansNoShares(t *testing.T) {
	withRig(t, Options{SessionsPerAddress: 16}, func(r *rig) {
		r.connect()
		r.connect().send(repeated("say hello", 500)...)
		r.expectThat(r.timesRun("say hello") == 500, "nothing waits")
	})
}

func TestPaidDebtsAreForgotten(t *testing.T) {
	l, now := newLedger(16), time.Unix(1e9, 0)
	l.charge(payer{"Ada", netip.MustParsePrefix("192.0.2.1/32")}, time.Second, now)
	l.charge(payer{"Bo", netip.MustParsePrefix("192.0.2.2/32")}, time.Second, now.Add(time.Minute))
	if len(l.characters) != 1 || len(l.addresses) != 1 {
		t.Errorf("the ledger holds %v and %v", l.characters, l.addresses)
	}
}
