// Package stats is a world's own figures, what modifies them, and effects that last a while.
//
// A thing stores only its own values and the times of its effects. What equipment and
// effects add is summed whenever it is read, so it cannot drift. A gauge is stored with the
// time and the pace of its last change, and its value is worked out from those. Whenever
// that pace is no longer the one that the thing should have, for whatever reason, the
// thing's alarm is due at once and stores the gauge anew. So no change acts on the past.
package stats

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:          "stats",
	Keys:          []content.AnyKey{statsKey, modifiesKey},
	Sections:      []content.AnySection{statSection, effectSection},
	Parts:         []world.AnyPart{recordsPart, effectsPart},
	State:         commands.NewState(pauseAfterStop),
	Influence:     influenceOn,
	Refitting:     beforeRefitting,
	Alarm:         catchUp,
	WorldChapters: chapters,
	Messages:      &messages,
	Events:        []*commands.Event{depleted, affected, effectTicked, effectEnded},
	Listeners: []commands.Listener{
		{To: affected.Name, On: takeHold},
		{To: commands.LoggedOut.Name, On: pauseAtLogout},
	},
	Inspect:      inspect,
	Attributes:   attributes,
	Functions:    functions,
	Vocabularies: vocabularies,
	Panels:       panels,
	PromptFields: promptFields,
}
