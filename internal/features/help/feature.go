// Package help explains the game: its verbs, its topics, and words that are no command.
package help

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "help",
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "The game", Rank: 120, Aside: true, Verbs: []*commands.Verb{help}}},
	Guess:    guess,
}
