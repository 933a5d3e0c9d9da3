package game_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/text/render"
	"github.com/oxidusd/oxidusd/internal/wire"
)

func TestDisplayIsSentAtLoginAndOnChange(t *testing.T) {
	g := gametest.NewHall(t)
	ada := g.LogIn("Ada", account.Player, wire.Client{})
	ada.Enter("width 60;brief;color purple;color 256")
	if got, want := ada.Displays(), []wire.Display{{Width: 60}, {Width: 60, Color: "256"}}; !slices.Equal(got, want) {
		t.Errorf("on change: %v, want %v", got, want)
	}
	g.Start()
	ada = g.LogIn("Ada", account.Player, wire.Client{})
	if got := ada.Sent[0].Data; got != (wire.Display{Width: 60, Color: "256"}) {
		t.Errorf("the first output at login is %v", ada.Sent[0])
	}
}

func TestAClientsScreenReaderModeIsSavedUntilThePlayerTurnsItOff(t *testing.T) {
	on, reader := []wire.Display{{ScreenReader: true}}, wire.Client{ScreenReader: true}
	g := gametest.NewHall(t)
	early, late := g.LogIn("Ada", account.Player, reader), g.LogIn("Bo", account.Player, wire.Client{})
	late.Sent = nil
	late.Input(wire.Input{Kind: wire.ClientChanged, Client: &reader})
	if !slices.Equal(early.Displays(), on) || !slices.Equal(late.Displays(), on) {
		t.Errorf("at login %v, and by a late MTTS %v", early.Displays(), late.Displays())
	}
	early.Enter("screenreader off")
	early.Input(wire.Input{Kind: wire.ClientChanged, Client: &wire.Client{ScreenReader: true, Width: 50}})
	g.Start()
	if ada, bo := g.LogIn("Ada", 0, wire.Client{}), g.LogIn("Bo", 0, wire.Client{}); ada.Displays()[0].ScreenReader || !slices.Equal(bo.Displays(), on) {
		t.Errorf("after a restart Ada has %v and Bo %v", ada.Displays(), bo.Displays())
	}
}

func TestThePagerFollowsTheWindowAndLosesNothing(t *testing.T) {
	g := gametest.NewHall(t)
	plain, small := g.LogIn("Ada", 0, wire.Client{}), g.LogIn("Bo", 0, wire.Client{Width: 40, Height: 10})
	plain.Enter("help")
	var got []string
	for line := "help"; line == "help" || small.Text(wire.Prompt) != "> "; line = "" {
		small.Enter(line)
		rows := strings.Split(small.Text(wire.Prose), "\n")
		if got = append(got, rows...); len(rows) > 9 {
			t.Fatalf("a page has %d rows", len(rows))
		}
	}
	var want []string
	for _, row := range render.Lines(plain.Sent[0].Text, 40) {
		want = append(want, row.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("paged:\n%q\nwhole:\n%q", got, want)
	}
	if small.Enter("help;look"); !strings.Contains(small.Text(wire.Prose), "Topics") {
		t.Error("a command that was waiting cut the help short")
	}
}

func TestEachExpansionIsACommandOfItsOwn(t *testing.T) {
	ada := gametest.NewHall(t).LogIn("Ada", 0, wire.Client{})
	ada.Enter("alias trip n;s;look")
	if turns := ada.Enter("trip;trip;1n1s"); turns != 8 || ada.Text(wire.Prompt) != "> " {
		t.Errorf("%d turns, with the prompts %q", turns, ada.Text(wire.Prompt))
	}
	if ada.Enter("2e"); !strings.HasPrefix(ada.Text(wire.Prose), "Porch") {
		t.Errorf("a speedwalk shadows an exit: %s", ada.Text(wire.Prose))
	}
}

func TestNoRowOfAPlayersTextStartsAtTheMargin(t *testing.T) {
	g := gametest.NewHall(t)
	ada, bo := g.LogIn("Ada", account.Builder, wire.Client{}), g.LogIn("Bo", account.Builder, wire.Client{})
	forged := strings.Repeat("FORGED ", 40)
	for write, read := range map[string]string{
		"say": "", "emote": "", "shout": "", "whisper bo": "", "tell bo": "", "newbie": "",
		"chat": "chat", "describe": "look ada", "mail bo": "mail;mail read", "post": "read board;read 1", "bug": "reports",
	} {
		bo.Sent = nil
		if ada.Enter(write + " " + forged); read != "" {
			bo.Enter(read)
		}
		var screen []byte
		for _, o := range bo.Sent {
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
	g := gametest.NewHall(t)
	ada := g.LogIn("Ada", account.Admin, wire.Client{})
	g.LogIn("Bo", account.Admin, wire.Client{})
	for _, verb := range []string{"tell bo", "whisper bo", "mail bo", "staff", "say"} {
		if ada.Enter(verb + " swordfish"); strings.Contains(g.Logged.String(), "swordfish") {
			t.Fatalf("%s is logged: %s", verb, g.Logged.String())
		}
	}
}

func TestDeletingACharacterLeavesNoRowOfTheirs(t *testing.T) {
	g := gametest.NewHall(t)
	ada := g.LogIn("Ada", 0, wire.Client{})
	for _, line := range []string{"brief", "mail ada note", "post note", "idea note"} {
		ada.Enter(line)
	}
	rows := func() (n int) {
		g.Start()
		for _, name := range []string{"parts", "mail", "mail quotas", "boards", "reports"} {
			g.Check(g.Saved.Each(name, func(string, func(any) error) error { n++; return nil }))
		}
		return n
	}
	before := rows()
	g.Delete("Ada")
	if after := rows(); before != 6 || after != 0 {
		t.Errorf("%d rows before, and %d after", before, after)
	}
}

func TestARestartInPlaceKeepsFollowingReplyAndAgain(t *testing.T) {
	g := gametest.NewHall(t)
	ada, bo := g.LogIn("Ada", 0, wire.Client{}), g.LogIn("Bo", 0, wire.Client{})
	ada.Enter("tell bo hi")
	bo.Enter("follow ada")
	bo.Enter("nod")
	handed, err := json.Marshal([]commands.Memento{ada.Suspend(), bo.Suspend()})
	g.Check(err)
	g.Start("Ada", "Bo")
	var mementos []commands.Memento
	g.Check(json.Unmarshal(handed, &mementos))
	for i, s := range []*gametest.Client{ada, bo} {
		s.Player, err = g.Resume(mementos[i], wire.Client{}, s)
		g.Check(err)
	}
	ada.Enter("north")
	bo.Enter("again;reply here")
	if got, want := ada.Text(wire.Speech), "Bo nods.\nBo tells you, \"here\""; got != want {
		t.Errorf("Ada got %q, want %q", got, want)
	}
}

func nameNumbered(i int) string {
	return "P" + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, strconv.Itoa(i))
}

func TestAChannelLineIsRenderedOnce(t *testing.T) {
	g := gametest.NewHall(t)
	var seats []*gametest.Client
	for i := range 50 {
		seats = append(seats, g.LogIn(nameNumbered(i), 0, wire.Client{GMCP: true}))
	}
	for _, s := range seats {
		s.Sent = nil
	}
	seats[0].Enter("chat hello")
	first := seats[0].Sent
	for _, s := range seats[1:] {
		if len(s.Sent) != 2 || &s.Sent[0].Text[0] != &first[0].Text[0] || s.Sent[1].Data != first[1].Data {
			t.Fatalf("%s was sent %v, which is not the talker's own %v", s.Name(), s.Sent, first)
		}
	}
}

func TestAPartyHasABound(t *testing.T) {
	g := gametest.NewHall(t)
	seats := []*gametest.Client{g.LogIn(nameNumbered(0), 0, wire.Client{})}
	for i := 1; i <= 20; i++ {
		seats = append(seats, g.LogIn(nameNumbered(i), 0, wire.Client{}))
		seats[i].Enter("follow " + nameNumbered(i-1))
	}
	seats[0].Enter("north")
	if leader := seats[0].Body.Place(); seats[19].Body.Place() != leader || seats[20].Body.Place() == leader {
		t.Error("the twentieth of a chain should follow, and the next should not")
	}
}
