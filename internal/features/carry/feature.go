// Package carry is handling things: taking, leaving, giving, weighing, wearing and lighting them.
package carry

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "carry",
	Sections: []content.AnySection{world.WearSlots},
	Checks:   []content.Check{slotCheck},
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Carrying", Rank: 30, Verbs: []*commands.Verb{
		get, drop, put, putOn, give, show, empty, tipOut, weigh, wear, wield, remove, light, extinguish, use,
	}}},
	Slots: []commands.Slot{
		{Name: "loose", Shown: "THING", Fit: fitLoose, Is: commands.Many | commands.Fetched, WhenNone: nothingToTake},
		{Name: "holder", Shown: "CONTAINER", Fit: commands.FitContainer, Is: commands.TheOther},
		{Name: "support", Shown: "SURFACE", Fit: commands.FitSurface, Is: commands.TheOther},
		{Name: "wearable", Shown: "THING", Fit: fitWearable, Is: commands.Many | commands.Own},
		{Name: "equipped", Shown: "THING", Fit: fitEquipped, Is: commands.Many | commands.Own},
		{Name: "unlit", Shown: "THING", Fit: fitSwitchable(false)},
		{Name: "lit", Shown: "THING", Fit: fitSwitchable(true)},
	},
	Events:    []*commands.Event{declined},
	Describe:  describeLight,
	Functions: []commands.Function{pickNamed},
}
