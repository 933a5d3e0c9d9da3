package post_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// remoteSeat is a seat on a network.
type remoteSeat struct {
	*gametest.Client
	addr netip.Addr
}

func (s remoteSeat) Addr() netip.Addr { return s.addr }

func joinFrom(g *gametest.Game, name, address string) *gametest.Client {
	g.T.Helper()
	if g.Body(name) == nil {
		g.Check(g.Create(name, ""))
	}
	s := &gametest.Client{}
	var err error
	s.Player, err = g.Join(name, wire.Client{}, remoteSeat{s, netip.MustParseAddr(address)})
	g.Check(err)
	return s
}

// answerTo types a line, and returns the text that it brings.
func answerTo(s *gametest.Client, line string) string {
	s.Enter(line)
	var text strings.Builder
	for _, out := range s.Sent {
		fmt.Fprintln(&text, out.Text)
	}
	return text.String()
}

// writing is a way to leave words, and how the game says that they were taken.
type writing struct{ line, taken string }

var (
	letterToAda = writing{"mail ada hello", "Your letter is in"}
	noteOnBoard = writing{"post hello", "You pin note"}
	bugReport   = writing{"bug hello", "Thank you."}
)

func (w writing) isTakenFrom(s *gametest.Client) bool {
	return strings.Contains(answerTo(s, w.line), w.taken)
}

// writeUntilRefused has a new character write all that they can, and returns how much that was.
func writeUntilRefused(g *gametest.Game, w writing, address string) (taken int) {
	s := joinFrom(g, testbed.Name(g.Accounts.Len()), address)
	for w.isTakenFrom(s) {
		taken++
	}
	s.Enter("quit")
	return taken
}

func TestOneAddressHasOneShareThroughRestarts(t *testing.T) {
	for w, share := range map[writing]int{letterToAda: 20, noteOnBoard: 20, bugReport: 50} {
		g := gametest.NewHall(t)
		g.Check(g.Create("Ada", ""))
		taken := 0
		for i := range 25 {
			taken += writeUntilRefused(g, w, fmt.Sprintf("2001:db8::%d", i))
			g.Start()
		}
		if taken != share {
			t.Errorf("%q was taken %d times, want %d", w.line, taken, share)
		}
		if writeUntilRefused(g, w, "192.0.2.1") == 0 {
			t.Errorf("%q is refused to another address", w.line)
		}
	}
}

func TestOneAddressSendsSoManyLettersInADay(t *testing.T) {
	g := gametest.NewHall(t)
	taken := 0
	for range 25 {
		toSelf := writing{"mail " + testbed.Name(g.Accounts.Len()) + " hello", letterToAda.taken}
		taken += writeUntilRefused(g, toSelf, "192.0.2.1")
	}
	if taken != 200 {
		t.Errorf("%d letters were taken", taken)
	}
}

func TestStrangersCrowdNobodyOut(t *testing.T) {
	for _, w := range []writing{letterToAda, noteOnBoard, bugReport} {
		g := gametest.NewHall(t)
		g.Check(g.Create("Ada", ""))
		g.Check(g.Create("Regular", ""))
		g.SetTime(g.World.Now().Add(8 * 24 * time.Hour))
		joinFrom(g, "Early", "198.51.100.1").Enter(strings.Replace(w.line, "hello", "honest words", 1))

		fillFrom := func(first, last int) {
			for i := first; i <= last; i++ {
				address := fmt.Sprintf("2001:db8:%d::1", i)
				for writeUntilRefused(g, w, address) > 0 {
				}
			}
		}
		fillFrom(1, 20)
		if writeUntilRefused(g, w, "198.51.100.2") == 0 {
			t.Errorf("%q: twenty addresses shut out a newcomer", w.line)
		}
		fillFrom(21, 300)
		if !w.isTakenFrom(joinFrom(g, "Regular", "2001:db8:1::1")) {
			t.Errorf("%q: newcomers shut out a regular", w.line)
		}
		read := map[writing]string{letterToAda: "mail read 1", noteOnBoard: "read note 1", bugReport: "reports 1"}[w]
		if got := answerTo(g.LogIn("Ada", account.Builder, wire.Client{}), read); !strings.Contains(got, "honest words") {
			t.Errorf("%q shows %q", read, got)
		}
	}
}

func TestWritingSavesNoAddress(t *testing.T) {
	g := gametest.NewHall(t)
	ada := joinFrom(g, "Ada", "192.0.2.77")
	for _, w := range []writing{letterToAda, noteOnBoard, bugReport} {
		if !w.isTakenFrom(ada) {
			t.Fatalf("%q was refused", w.line)
		}
	}
	saved := fmt.Sprintf("%+v", g.World.Save())
	if !strings.Contains(saved, "hello") || strings.Contains(saved, "192.0.2") {
		t.Errorf("it saves %s", saved)
	}
}
