package game_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// newYard has two rooms, and 600 sorts of trinket in a third.
func newYard(t *testing.T) *gametest.Game {
	return gametest.New(t, gametest.LoadWorld(t, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Test, start: z/yard}")},
		"z/z.yaml": {Data: []byte(`
rooms:
  yard: {short: Yard, exits: {north: lane}}
  lane: {short: Lane}
  cellar: {short: Cellar, light: dark, contents: [` + each(600, "t%d,") + `]}
things:
  candle: {short: a candle, mass: 1 g, details: {wick: It is black.}}
  lamp: {short: a lamp, mass: 1 g, light: lamp}
  sack: {short: a sack, mass: 1 g, capacity: 100}
` + each(600, "  t%[1]d: {short: a w%[1]d trinket, mass: 1 g}\n"))},
	}))
}

func expect(s *gametest.Client, t *testing.T, line, want string) {
	t.Helper()
	s.Enter(line)
	if got := s.Text(wire.Prose); !strings.Contains(got, want) {
		t.Fatalf("%.40q gave no %q, but ...%s", line, want, got[max(0, len(got)-200):])
	}
}

func TestOneCommandHandlesOnlySoManyThings(t *testing.T) {
	ada := newYard(t).LogIn("Ada", account.Builder, wire.Client{})
	ada.Enter("clone z/candle 2500")
	expect(ada, t, "get all", "You take 1000 candles.\nYou can deal with only 1000 things at a time, which leaves 1500 more.")
	ada.Enter("clone z/sack;get sack;put candles in sack;get candles;put candles in sack")
	expect(ada, t, "empty sack", "You tip out 1000 candles.\nYou can deal with only 1000 things at a time, which leaves 1000 more.")
}

func TestAmongAHeapOnlyOrdinaryLinesAreFollowed(t *testing.T) {
	g := newYard(t)
	ada := g.LogIn("Ada", account.Builder, wire.Client{})
	g.LogIn("Bo", account.Player, wire.Client{})
	ada.Enter("clone z/sack;clone z/candle 5000;clone z/candle 5000")
	const refusal = "There is too much here to sort through"
	expect(ada, t, "get "+strings.Repeat("all,", 30)+"all", refusal)
	expect(ada, t, "get "+strings.Repeat("candle ", 70), refusal)
	expect(ada, t, "get all but "+strings.Repeat("candle,", 30)+"sack", refusal)
	expect(ada, t, "look at wick", "It is black.")
	expect(ada, t, "get 5 candles and the sack from the floor", "You take 5 candles")
	expect(ada, t, "put 2 of my candles in the sack", "You put 2 candles")
	expect(ada, t, "give bo 2 candles", "You give 2 candles")
}

func TestListsInTextAreBounded(t *testing.T) {
	g := newYard(t)
	ada, bo := g.LogIn("Ada", account.Builder, wire.Client{}), g.LogIn("Bo", account.Builder, wire.Client{})
	bo.Enter("goto z/cellar")
	ada.Enter("clone z/lamp;get lamp")
	bo.Sent = nil
	expect(ada, t, "goto z/cellar", "a w499 trinket and 100 more here.")
	if got := bo.Text(wire.Prose); !strings.Contains(got, "light enough") || strings.Contains(got, "trinket") {
		t.Errorf("an onlooker was told %.200q", got)
	}
	ada.Enter("get all")
	expect(ada, t, "inventory", "a w498 trinket (1 g)\n  101 more")
}

// floorOf applies a client's messages about the room's things.
func floorOf(sent []wire.Output) (floor gmcp.ItemList) {
	for _, o := range sent {
		switch data := o.Data.(type) {
		case *gmcp.ItemList:
			if data.Location == "room" {
				floor = *data
				floor.Items = slices.Clone(data.Items)
			}
		case *gmcp.ItemChange:
			switch {
			case data.Location != "room":
			case o.Name == "Char.Items.Add":
				floor.Items = append(floor.Items, data.Item)
			case o.Name == "Char.Items.Remove":
				floor.Items = slices.DeleteFunc(floor.Items, func(item gmcp.Item) bool { return item.ID == data.Item.ID })
			}
		}
	}
	return floor
}

// playersOf applies a client's messages about the room's players.
func playersOf(sent []wire.Output) (players []gmcp.Player) {
	for _, o := range sent {
		switch o.Name {
		case "Room.Players":
			players = slices.Clone(o.Data.([]gmcp.Player))
		case "Room.AddPlayer":
			players = append(players, o.Data.(gmcp.Player))
		case "Room.RemovePlayer":
			players = slices.DeleteFunc(players, func(p gmcp.Player) bool { return p.Name == o.Data })
		}
	}
	return players
}

// fresh returns what a new client in the seat would be sent.
func fresh(g *gametest.Game, s *gametest.Client) []wire.Output {
	var newcomer gametest.Client
	gmcp.NewView(g.World, s.Body, newcomer.Send)
	return newcomer.Sent
}

func TestAFullListStaysWhatAFreshOneWouldBe(t *testing.T) {
	g := newYard(t)
	ada, bo := g.LogIn("Ada", account.Builder, wire.Client{}), g.LogIn("Bo", account.Player, wire.Client{GMCP: true})
	ada.Enter("clone z/candle 1000")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		// The floor hovers about the bound.
		verb := "drop"
		if ada.Body.Place().Inside().Len()+random.IntN(9)-6 > gmcp.MaxListed {
			verb = "get"
		}
		line := fmt.Sprintf("%s %d candles", verb, []int{1, 1, 2, 3, 5, 250}[random.IntN(6)])
		ada.Enter(line)
		held, fresh := floorOf(bo.Sent), floorOf(fresh(g, bo))
		things := ada.Body.Place().Inside().Len() - 2
		if len(held.Items) != min(things, gmcp.MaxListed) || held.More != (things > gmcp.MaxListed) || !slices.Equal(held.Items, fresh.Items) {
			t.Fatalf("after %q, of %d things the client holds %d, and more is %v", line, things, len(held.Items), held.More)
		}
	}
}

func TestAClientWatchesOnlySoManyLists(t *testing.T) {
	g := newYard(t)
	ada := g.LogIn("Ada", account.Builder, wire.Client{GMCP: true})
	ada.Enter("clone z/sack 201")
	for _, sack := range g.World.Instances("z/sack") {
		ada.Input(wire.Input{Kind: wire.Request, Text: "char.items.contents", Data: []byte(sack.ID())})
	}
	last := ada.Sent[len(ada.Sent)-1].Data.(*gmcp.ItemList)
	if watched := len(ada.Suspend().Watched); watched != 200 || !last.More {
		t.Errorf("%d lists are watched, and the last answer was %+v", watched, last)
	}
}

func gather(g *gametest.Game, players int) (crowd []*gametest.Client) {
	for i := range players {
		crowd = append(crowd, g.LogIn(testbed.Name(i), account.Player, wire.Client{}))
		for _, s := range crowd {
			s.Sent = nil
		}
	}
	return crowd
}

func acceptGMCP(s *gametest.Client) {
	s.Input(wire.Input{Kind: wire.ClientChanged, Client: &wire.Client{GMCP: true}})
}

func TestAFullListOfPlayersStaysWhatAFreshOneWouldBe(t *testing.T) {
	g := newYard(t)
	crowd := gather(g, gmcp.MaxListed+3)
	watchers := []*gametest.Client{crowd[0], crowd[len(crowd)-1]}
	for _, s := range watchers {
		acceptGMCP(s)
	}
	for _, line := range []string{"north", "south"} {
		for _, walker := range crowd[1:7] {
			walker.Enter(line)
			for _, s := range watchers {
				held := playersOf(s.Sent)
				if len(held) > gmcp.MaxListed || !slices.Equal(held, playersOf(fresh(g, s))) {
					t.Fatalf("after %s went %s, %s holds %v", walker.Name(), line, s.Name(), held)
				}
			}
		}
	}
}

func liveBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestACrowdsViewsShareOneListOfPlayers(t *testing.T) {
	g := newYard(t)
	crowd := gather(g, 400)
	before := liveBytes()
	for _, s := range crowd {
		acceptGMCP(s)
	}
	crowd[0].Enter("north")
	for _, s := range crowd {
		s.Sent = nil
	}
	if each := (liveBytes() - before) / len(crowd); each > 4000 {
		t.Errorf("each view takes %d bytes", each)
	}
	runtime.KeepAlive(crowd)
}

func TestAClientThatCatchesUpIsMadeWhole(t *testing.T) {
	g := newYard(t)
	ada, bo := g.LogIn("Ada", account.Builder, wire.Client{}), g.LogIn("Bo", account.Player, wire.Client{GMCP: true})
	before := len(bo.Sent)
	bo.FallBehind()
	ada.Enter("chat Hello.")
	ada.Enter("clone z/candle 3;north")
	if len(bo.Sent) > before {
		t.Fatalf("a client that is behind was sent %v", bo.Sent[before:])
	}
	bo.CatchUp()
	if got := bo.Sent[before].Text.String(); got != "Your link fell behind, so you missed 3 lines. LOOK shows how things stand." {
		t.Errorf("it was told %q", got)
	}
	if floor, players := floorOf(bo.Sent), playersOf(bo.Sent); len(floor.Items) != 3 || len(players) != 0 {
		t.Errorf("it holds %v and %v", floor, players)
	}
}
