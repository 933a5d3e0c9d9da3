// Package liquids is what is poured, drunk and eaten.
//
// A receptacle is a thing with `holds` or `endless`. It has one liquid at a time, in whole
// millilitres, each of which weighs a whole number of milligrams. Players move liquid from
// one to another, and make or lose none but at an endless source, at a drain or by drinking.
package liquids

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:          "liquids",
	Sections:      []content.AnySection{liquids},
	Keys:          []content.AnyKey{holdsKey, liquidKey, endlessKey, drainKey, edibleKey},
	Parts:         []world.AnyPart{contentsPart},
	Influence:     weighContents,
	Messages:      &messages,
	Chapters:      chapterOf(withoutGrammar(fill, pour, drink, eat)),
	WorldChapters: verbsOfWorld,
	Slots:         slots,
	Events:        []*commands.Event{poured, drank, ate},
	Listeners:     []commands.Listener{{To: "look in", Before: lookInReceptacle, On: lookInContainer}},
	Describe:      describeContents,
	Attributes:    attributes,
	Functions:     functions,
	Vocabularies:  []script.Vocabulary{{Param: "liquid", Check: liquids.Check}},
}

func chapterOf(verbs []*commands.Verb) []commands.Chapter {
	return []commands.Chapter{{Title: "Food and drink", Rank: 45, Verbs: verbs}}
}

// withoutGrammar declares the actions for listeners in any world. Players can type only
// those of verbsOfWorld.
func withoutGrammar(verbs ...*commands.Verb) (actions []*commands.Verb) {
	for _, verb := range verbs {
		action := *verb
		action.Grammar = nil
		action.Menu = commands.Menu{}
		actions = append(actions, &action)
	}
	return actions
}

// verbsOfWorld leaves the words to a world's own hints and scripts until it has a use for them.
func verbsOfWorld(set *content.Set) []commands.Chapter {
	var verbs []*commands.Verb
	if len(liquids.Of(set)) > 0 {
		verbs = append(verbs, fill, pour, drink)
	}
	if slices.ContainsFunc(set.Ordered, edibleKey.Of) {
		verbs = append(verbs, eat)
	}
	return chapterOf(verbs)
}
