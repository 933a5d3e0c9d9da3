package commands_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/render"
	"github.com/oxidusd/oxidusd/internal/wire"
)

func TestDisplayIsSentAtLoginAndOnChange(t *testing.T) {
	g := newHall(t)
	ada := g.join("Ada", account.Player, wire.Client{})
	ada.enter("width 60;brief;color purple;color 256")
	if got, want := ada.displays(), []wire.Display{{Width: 60}, {Width: 60, Color: "256"}}; !slices.Equal(got, want) {
		t.Errorf("on change: %v, want %v", got, want)
	}
	g.start()
	ada = g.join("Ada", account.Player, wire.Client{})
	if got := ada.sent[0].Data; got != (wire.Display{Width: 60, Color: "256"}) {
		t.Errorf("the first output at login is %v", ada.sent[0])
	}
}

func TestAClientsScreenReaderModeIsSavedUntilThePlayerTurnsItOff(t *testing.T) {
	on, reader := []wire.Display{{ScreenReader: true}}, wire.Client{ScreenReader: true}
	g := newHall(t)
	early, late := g.join("Ada", account.Player, reader), g.join("Bo", account.Player, wire.Client{})
	late.sent = nil
	late.Input(wire.Input{Kind: wire.ClientChanged, Client: &reader})
	if !slices.Equal(early.displays(), on) || !slices.Equal(late.displays(), on) {
		t.Errorf("at login %v, and by a late MTTS %v", early.displays(), late.displays())
	}
	early.enter("screenreader off")
	early.Input(wire.Input{Kind: wire.ClientChanged, Client: &wire.Client{ScreenReader: true, Width: 50}})
	g.start()
	if ada, bo := g.join("Ada", 0, wire.Client{}), g.join("Bo", 0, wire.Client{}); ada.displays()[0].ScreenReader || !slices.Equal(bo.displays(), on) {
		t.Errorf("after a restart Ada has %v and Bo %v", ada.displays(), bo.displays())
	}
}

func TestThePagerFollowsTheWindowAndLosesNothing(t *testing.T) {
	g := newHall(t)
	plain, small := g.join("Ada", 0, wire.Client{}), g.join("Bo", 0, wire.Client{Width: 40, Height: 10})
	plain.enter("help")
	var got []string
	for line := "help"; line == "help" || small.text(wire.Prompt) != "> "; line = "" {
		small.enter(line)
		rows := strings.Split(small.text(wire.Prose), "\n")
		if got = append(got, rows...); len(rows) > 9 {
			t.Fatalf("a page has %d rows", len(rows))
		}
	}
	var want []string
	for _, row := range render.Lines(plain.sent[0].Text, 40) {
		want = append(want, row.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("paged:\n%q\nwhole:\n%q", got, want)
	}
	if small.enter("help;look"); !strings.Contains(small.text(wire.Prose), "Topics") {
		t.Error("a command that was waiting cut the help short")
	}
}

func TestEachExpansionIsACommandOfItsOwn(t *testing.T) {
	ada := newHall(t).join("Ada", 0, wire.Client{})
	ada.enter("alias trip n;s;look")
	if turns := ada.enter("trip;trip;1n1s"); turns != 8 || ada.text(wire.Prompt) != "> " {
		t.Errorf("%d turns, with the prompts %q", turns, ada.text(wire.Prompt))
	}
	if ada.enter("2e"); !strings.HasPrefix(ada.text(wire.Prose), "Porch") {
		t.Errorf("a speedwalk shadows an exit: %s", ada.text(wire.Prose))
	}
}

func TestNoRowOfAPlayersTextStartsAtTheMargin(t *testing.T) {
	g := newHall(t)
	ada, bo := g.join("Ada", account.Builder, wire.Client{}), g.join("Bo", account.Builder, wire.Client{})
	forged := strings.Repeat("FORGED ", 40)
	for write, read := range map[string]string{
		"say": "", "emote": "", "shout": "", "whisper bo": "", "tell bo": "", "newbie": "",
		"chat": "chat", "describe": "look ada", "mail bo": "mail;mail read", "post": "read board;read 1", "bug": "reports",
	} {
		bo.sent = nil
		if ada.enter(write + " " + forged); read != "" {
			bo.enter(read)
		}
		var screen []byte
		for _, o := range bo.sent {
			if format := (render.Format{Width: 30}); o.Kind == wire.Speech {
				screen = format.AppendSpeech(screen, o.Text)
			} else {
				screen = format.AppendProse(screen, o.Text)
			}
		}
		if shown := "\n" + string(screen); strings.Count(shown, "FORGED") < 40 || strings.Contains(shown, "\nFORGED") {
			t.Errorf("%s shows as:%s", write, shown)
		}
	}
}

func TestPrivateTalkIsNotLogged(t *testing.T) {
	g := newHall(t)
	ada := g.join("Ada", account.Admin, wire.Client{})
	g.join("Bo", account.Admin, wire.Client{})
	for _, verb := range []string{"tell bo", "whisper bo", "mail bo", "staff", "say"} {
		if ada.enter(verb + " swordfish"); strings.Contains(g.log.String(), "swordfish") {
			t.Fatalf("%s is logged: %s", verb, g.log.String())
		}
	}
}

func TestDeletingACharacterLeavesNoRowOfTheirs(t *testing.T) {
	g := newHall(t)
	ada := g.join("Ada", 0, wire.Client{})
	for _, line := range []string{"brief", "mail ada note", "post note", "idea note"} {
		ada.enter(line)
	}
	rows := func() (n int) {
		g.start()
		for _, name := range []string{"parts", "mail", "mail quotas", "boards", "reports"} {
			g.check(g.saved.Each(name, func(string, func(any) error) error { n++; return nil }))
		}
		return n
	}
	before := rows()
	g.check(g.Delete("Ada"))
	if after := rows(); before != 6 || after != 0 {
		t.Errorf("%d rows before, and %d after", before, after)
	}
}

func TestARestartInPlaceKeepsFollowingReplyAndAgain(t *testing.T) {
	g := newHall(t)
	ada, bo := g.join("Ada", 0, wire.Client{}), g.join("Bo", 0, wire.Client{})
	ada.enter("tell bo hi")
	bo.enter("follow ada")
	bo.enter("nod")
	handed, err := json.Marshal([]commands.Memento{ada.Suspend(), bo.Suspend()})
	g.check(err)
	g.start("Ada", "Bo")
	var mementos []commands.Memento
	g.check(json.Unmarshal(handed, &mementos))
	for i, s := range []*seat{ada, bo} {
		s.Player, err = g.Resume(mementos[i], wire.Client{}, s)
		g.check(err)
	}
	ada.enter("north")
	bo.enter("again;reply here")
	if got, want := ada.text(wire.Speech), "Bo nods.\nBo tells you, \"here\""; got != want {
		t.Errorf("Ada got %q, want %q", got, want)
	}
}

func nameNumbered(i int) string {
	return "P" + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, strconv.Itoa(i))
}

func TestAChannelLineIsRenderedOnce(t *testing.T) {
	g := newHall(t)
	var seats []*seat
	for i := range 50 {
		seats = append(seats, g.join(nameNumbered(i), 0, wire.Client{GMCP: true}))
	}
	for _, s := range seats {
		s.sent = nil
	}
	seats[0].enter("chat hello")
	first := seats[0].sent
	for _, s := range seats[1:] {
		if len(s.sent) != 2 || &s.sent[0].Text[0] != &first[0].Text[0] || s.sent[1].Data != first[1].Data {
			t.Fatalf("%s was sent %v, which is not the talker's own %v", s.Name(), s.sent, first)
		}
	}
}

func TestAPartyHasABound(t *testing.T) {
	g := newHall(t)
	seats := []*seat{g.join(nameNumbered(0), 0, wire.Client{})}
	for i := 1; i <= 20; i++ {
		seats = append(seats, g.join(nameNumbered(i), 0, wire.Client{}))
		seats[i].enter("follow " + nameNumbered(i-1))
	}
	seats[0].enter("north")
	if leader := seats[0].Body.Place(); seats[19].Body.Place() != leader || seats[20].Body.Place() == leader {
		t.Error("the twentieth of a chain should follow, and the next should not")
	}
}
