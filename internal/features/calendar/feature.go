// Package calendar is the time of day, and the light of the sky.
//
// The time is worked out from a saved epoch, so it costs nothing to keep. The feature's Tick
// hands the world its sky, tells players of a change, and strikes the moments that scripts wait for.
package calendar

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:          "calendar",
	Messages:      &messages,
	WorldKeys:     []content.AnyWorldKey{clockKey},
	Checks:        []content.Check{whenWithoutClock},
	State:         keepers,
	Tick:          func(g *commands.Game) bool { return keepers.Of(g).tick(g.Scripts()) },
	WorldChapters: chapters,
	Slots:         []commands.Slot{{Name: "time", Shown: "TIME", Takes: commands.Text}},
	Attributes:    []world.Attribute{isOutdoors},
	Functions:     []commands.Function{clockFunction},
	Vocabularies:  []script.Vocabulary{{Param: "time", Check: checkMoment}},
	Panels:        []commands.Panel{timePanel},
	PromptFields:  promptFields,
}

func chapters(set *content.Set) []commands.Chapter {
	if clockKey.Of(set) == nil {
		return nil
	}
	return []commands.Chapter{
		{Title: "Looking", Verbs: []*commands.Verb{tellTime}},
		{Title: "Building", Verbs: []*commands.Verb{setTime}},
	}
}
