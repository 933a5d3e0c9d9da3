// Package staff is builders' verbs: finding, inspecting, making and destroying things in the running game.
package staff

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "staff",
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Building", Rank: 130, Verbs: []*commands.Verb{
		goTo, where, inspect, clone, destroy, reset, dormant,
	}}},
	Slots: []commands.Slot{
		{Name: "template", Shown: "TEMPLATE", Takes: commands.Text},
		{Name: "target", Shown: "TARGET", Takes: commands.Text},
		{Name: "room", Shown: "ROOM", Takes: commands.Text},
		{Name: "zone", Shown: "ZONE", Takes: commands.Text},
		{Name: "clutter", Shown: "THING", Fit: fitClutter, Is: commands.Many},
	},
	Listeners: []commands.Listener{{To: commands.LoggedIn.Name, On: remindOfHeldZones}},
}

var zonesAreHeld = messages.Add("staff.held", "The world's files have errors, so {consequence}. RELOAD shows them.", "consequence")

func remindOfHeldZones(c *commands.Call) error {
	if c.Game.Held != "" && c.Player.Account().Role >= account.Builder {
		c.TellActor(zonesAreHeld, c.Game.Held)
	}
	return nil
}
