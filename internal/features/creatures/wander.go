package creatures

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// wander takes a creature through one of its room's exits, by chance.
func wander(c *commands.Call) error {
	w, place := c.World, c.Actor.Holder()
	if !place.IsPlace() || isInTheDark(c) {
		return nil
	}
	var exits []world.Exit
	for exit := range w.ExitsFor(c.Actor, place) {
		if exit.To != nil && !exit.Shut() && (c.Actor.Template().Roams || w.ZoneOf(exit.To) == w.ZoneOf(place)) {
			exits = append(exits, exit)
		}
	}
	if len(exits) == 0 {
		return nil
	}
	c.Exit = exits[c.Game.Chance.IntN(len(exits))]
	if err := c.Do("go"); err != nil {
		return err
	}
	if isInTheDark(c) {
		return &world.Refusal{Reason: world.Vetoed} // it would never find its way back
	}
	return nil
}

func isInTheDark(c *commands.Call) bool {
	return c.Actor.Has(markup.Vision) && c.Eye().Band == world.Black
}
