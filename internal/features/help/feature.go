// Package help explains the game: its verbs, its topics, and words that are no command.
package help

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

const chapterTitle = "The game"

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:          "help",
	WorldKeys:     []content.AnyWorldKey{motdKey},
	Messages:      &messages,
	Chapters:      []commands.Chapter{{Title: chapterTitle, Rank: 120, Aside: true, Verbs: []*commands.Verb{help}}},
	WorldChapters: motdChapters,
	Listeners:     []commands.Listener{{To: commands.LoggedIn.Name, On: showMotd}},
	Events:        []*commands.Event{notUnderstood, helpWanted},
	Guess:         guess,
}
