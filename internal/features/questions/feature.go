// Package questions lets scripts ask players to choose, and asks a new character what they
// will be. A question is saved with the character until it is answered.
package questions

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages = new(message.Book)

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:      "questions",
	Parts:     []world.AnyPart{asked},
	Messages:  messages,
	Chapters:  []commands.Chapter{{Title: "The game", Aside: true, Verbs: []*commands.Verb{answer}}},
	Hinders:   requireAnswer,
	Claim:     claimAnswer,
	Guess:     guessAnswer,
	Functions: []commands.Function{askFunction},
	Panels:    []commands.Panel{panel},
	Listeners: []commands.Listener{
		{To: commands.Created.Name, On: askForTemplate},
		{To: commands.LoggedIn.Name, On: askAfresh},
		{To: commands.Arrived.Name, On: dropLapsed},
	},
}
