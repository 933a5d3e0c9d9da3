// Package prefs is what is a player's own: their settings, aliases and ways of logging in, and leaving the game.
package prefs

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "prefs",
	Messages: &messages,
	Chapters: []commands.Chapter{
		{Title: "Comforts", Aside: true, Verbs: append([]*commands.Verb{again, alias, unalias, listSettings}, settingVerbs()...)},
		{Title: "The game", Aside: true, Verbs: []*commands.Verb{password, sessions, sshKeys, quit}},
	},
	Slots: []commands.Slot{
		{Name: "choice", Shown: "CHOICE", Takes: commands.Text},
		{Name: "wording", Shown: "CHOICE", Takes: commands.Line},
	},
}
