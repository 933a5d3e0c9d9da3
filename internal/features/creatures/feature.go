// Package creatures is the world's own people: how they wander, and what they answer.
package creatures

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "creatures",
	Keys:     []content.AnyKey{topicsKey},
	Slots:    []commands.Slot{{Name: "creature", Shown: "SOMEONE", Fit: fitCreature, Is: commands.TheOther}},
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "People and shops", Rank: 50, Verbs: []*commands.Verb{talk, ask}}},
	Events:   []*commands.Event{greeted},
	Listeners: []commands.Listener{
		{To: commands.Restless.Name, On: wander},
		{To: greeted.Name, Before: mentionTopics},
	},
	Guess: guessQuestion,
}
