// Package talk is what players say and do to each other: speech, gestures and tells, and
// how they present themselves.
package talk

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "talk",
	Sections: []content.AnySection{worldSocials},
	Parts:    []world.AnyPart{lastTeller},
	Messages: &messages,
	Chapters: []commands.Chapter{
		{Title: "Talking", Rank: 60, Verbs: []*commands.Verb{
			say, emote, shout, whisper, tell, reply, who, ignore, unignore, describe, pronouns,
		}},
		{Title: socialsTitle, Rank: 140, Verbs: socialVerbs(stockSocials)},
	},
	WorldChapters: addedSocials,
	Functions:     functions,
}
