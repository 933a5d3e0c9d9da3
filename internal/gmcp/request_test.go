package gmcp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestRequestsAreAnsweredThoughNothingHasChanged(t *testing.T) {
	g := newGame(t, true)
	ada := g.join("Ada", "hall")
	for request, want := range map[string][]string{
		"char.items.inv":  {"Char.Items.List inv []"},
		"char.items.room": {"Char.Items.List room []"},
		"char.status":     {"Char.Status"},
		"room.info":       {"Room.Info"},
		"room.players":    {"Room.Players []"},
		"char.unknown":    nil,
	} {
		ada.ask(request, "")
		ada.expect(want...)
	}
}

func TestContentsTakesAQuotedOrBareID(t *testing.T) {
	g := newGame(t, true)
	ada := g.join("Ada", "hall")
	desk := g.create("desk", 1, g.Start().Inside())
	g.create("pebble", 1, desk.Top())
	for _, data := range []string{`"` + desk.ID() + `"`, " " + desk.ID() + " "} {
		ada.ask("char.items.contents", data)
		ada.expect("Char.Items.List rep"+desk.ID()+" []", "Char.Items.List top"+desk.ID()+" [a pebble]")
	}
	equal(t, strings.Join(ada.view.Watched(), " "), desk.ID())

	// The cut falls inside the é.
	ada.ask("char.items.contents", strings.Repeat("x", 63)+"é and so on")
	ada.expect("Char.Items.List rep" + strings.Repeat("x", 63) + " []")
}

func TestAnUnseenIDIsAnsweredAsAnUnknownOne(t *testing.T) {
	g := newGame(t, true)
	ada := g.join("Ada", "hall")
	bo := g.newPlayer("Bo", "hall")
	ids := []string{"nothing", bo.ID(), g.Start().ID()}
	for _, spot := range []world.Spot{g.room("yard").Inside(), bo.Inside()} {
		desk := g.create("desk", 1, spot)
		g.create("ruby", 1, desk.Inside())
		ids = append(ids, desk.ID())
	}
	for _, id := range ids {
		ada.ask("char.items.contents", id)
		ada.expect("Char.Items.List rep" + id + " []")
		equal(t, strings.Join(ada.view.Watched(), " "), "")
	}
}

func TestAClientWatchesAtMost200Lists(t *testing.T) {
	g := newGame(t, true)
	ada := g.join("Ada", "hall")
	bags := g.createMany("bag", 201, g.Start().Inside())
	for _, bag := range bags {
		ada.watch(bag)
	}
	ada.expect("Char.Items.List rep" + bags[200].ID() + " [] and more")
	ada.watch(bags[199])
	ada.expect("Char.Items.List rep" + bags[199].ID() + " []")
}

func TestSupports(t *testing.T) {
	messages := []string{
		"Char.Status", "Char.StatusVars", "Char.Items.Add", "Room.Info", "Room.Players", "Room.AddPlayer", "Room.RemovePlayer",
		"Comm.Channel.Text", "Core.Ping",
	}
	var supports gmcp.Supports
	for _, step := range []struct {
		request, data string
		restores      bool
		unwanted      string
	}{
		{"set", `["Char 1"]`, false, ""},
		{"remove", `["Core", "Ro", "Char.Items.Add"]`, false, ""},
		{"remove", `"Room"`, false, ""},
		{"remove", `["Char.Status"]`, false, "Char.Status"},
		{"remove", `[" ROOM.players 1"]`, false, "Char.Status Room.Players Room.AddPlayer Room.RemovePlayer"},
		{"add", `["Comm.Channel 1"]`, false, "Char.Status Room.Players Room.AddPlayer Room.RemovePlayer"},
		{"add", `["Room 1"]`, true, "Char.Status"},
		{"remove", `["Char", "Char"]`, false, "Char.Status Char.StatusVars Char.Items.Add"},
		{"set", `["Char.Items 1"]`, true, "Char.Status Char.StatusVars"},
	} {
		restored := supports.Read("core.supports."+step.request, []byte(step.data))
		unwanted := strings.Join(slices.DeleteFunc(slices.Clone(messages), supports.Wants), " ")
		if restored != step.restores || unwanted != step.unwanted {
			t.Errorf("%s %s: restored %t and unwanted %q, want %t and %q", step.request, step.data, restored, unwanted, step.restores, step.unwanted)
		}
	}
}
