package travel

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

var functions = []commands.Function{{
	Group:     "Changing",
	Signature: "relocate(who, to=None)",
	Help:      "Puts a player in a room, or else where `recall` leads, and returns that. No hook or capacity is an obstacle",
	Run:       relocate,
}}

func relocate(c *commands.Call, args script.Args) (any, error) {
	var who, to *world.Thing
	if err := args.Unpack(&who, &to); err != nil {
		return nil, err
	}
	switch {
	case !who.IsPlayer():
		return nil, fmt.Errorf("only a player can be relocated, and %s is none (use move)", who.Template().ID)
	case to != nil && !to.IsRoom():
		return nil, fmt.Errorf("%s is no room", to.Template().ID)
	case !who.InPlay():
		return nil, &world.Refusal{Reason: world.NoDestination, Thing: who}
	case to == nil || !to.IsHabitable() || c.Game.IsClosedTo(who, to):
		to = recallRoom(c.World)
	}
	c.World.Relocate(who, to)
	return to, nil
}
