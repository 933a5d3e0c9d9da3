// Package look is perceiving: places, things, contents and belongings, by all five senses.
package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "look",
	Checks:   checks,
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Looking", Rank: 10, Verbs: []*commands.Verb{
		look, lookIn, lookOn, lookThrough, inventory, exits, search, read, listen, smell, feel, taste, sense,
	}}},
	Slots: []commands.Slot{
		{Name: "sensed", Shown: "THING", Fit: commands.FitAnything, Is: commands.Detailed | commands.Ambient},
		{Name: "legible", Shown: "THING", Fit: fitLegible, Is: commands.Detailed},
	},
	Listeners: []commands.Listener{
		{To: commands.Arrived.Name, On: showArrival},
		{To: commands.LightChanged.Name, On: noticeLight},
		{To: "open", On: showWhatOpeningReveals},
		{To: "carried_along", On: showOutside},
	},
}
