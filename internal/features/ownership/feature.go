// Package ownership lets a character own a thing that they do not carry, such as a vault
// or a locker. It has no verbs: who may use such a thing is for a world's scripts to say.
package ownership

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:       "ownership",
	Parts:      []world.AnyPart{ownerPart, ownedPart},
	Influence:  keepOwned,
	Messages:   &messages,
	Listeners:  []commands.Listener{{To: commands.Deleted.Name, On: purgeOwned}},
	Attributes: attributes,
	Functions:  functions,
}
