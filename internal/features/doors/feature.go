// Package doors is what opens and shuts: doors, lids and shutters, with their locks and hinges.
package doors

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "doors",
	Checks:   checks,
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Doors and locks", Rank: 40, Verbs: []*commands.Verb{
		open, shut, lock, unlock, pick, knock, unhinge, hang,
	}}},
	Slots: []commands.Slot{
		{Name: "closed", Shown: "THING", Fit: fitGate(world.Shut, world.Fastened)},
		{Name: "open", Shown: "THING", Fit: fitGate(world.Open)},
		{Name: "unlocked", Shown: "THING", Fit: fitKeyhole(world.Shut)},
		{Name: "locked", Shown: "THING", Fit: fitKeyhole(world.Fastened)},
		{Name: "key", Shown: "KEY", Fit: fitKey, Is: commands.Own},
		{Name: "door", Shown: "DOOR", Fit: fitLooseDoor},
	},
}
