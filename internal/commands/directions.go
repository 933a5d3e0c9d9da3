package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	towardsUp      = messages.Add("towards.up", "above")
	towardsDown    = messages.Add("towards.down", "below")
	towardsIn      = messages.Add("towards.in", "inside")
	towardsOut     = messages.Add("towards.out", "outside")
	towardsCompass = messages.Add("towards.compass", "to the {exit}", "exit")
	towardsNamed   = messages.Add("towards.named", "by the {exit}", "exit")

	fromUp    = messages.Add("from.up", "from above")
	fromDown  = messages.Add("from.down", "from below")
	fromIn    = messages.Add("from.in", "from inside")
	fromOut   = messages.Add("from.out", "from outside")
	fromNamed = messages.Add("from.exit", "from the {exit}", "exit")
)

// Towards says where an exit leads, as a word for a message: "to the north", "above".
func Towards(exit string) message.Filled {
	switch exit {
	case "up":
		return towardsUp.With()
	case "down":
		return towardsDown.With()
	case "in":
		return towardsIn.With()
	case world.Out:
		return towardsOut.With()
	}
	if _, isCompass := content.DirectionNamed(exit); isCompass {
		return towardsCompass.With(exit)
	}
	return towardsNamed.With(exit)
}

// From says where something comes from: "from the north", "from above".
func From(exit string) message.Filled {
	switch exit {
	case "up":
		return fromUp.With()
	case "down":
		return fromDown.With()
	case "in":
		return fromIn.With()
	case world.Out:
		return fromOut.With()
	}
	return fromNamed.With(exit)
}
