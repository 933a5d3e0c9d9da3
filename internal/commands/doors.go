package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var knock = Verb{
	Name:    "knock",
	Grammar: []string{"knock|rap|tap on|at <boundary>", "knock|tap <boundary>", "knock"},
	Help:    "Knock on a door or a window. It is heard on the other side.",
	Run: func(c *Call) error {
		if c.Object == nil {
			shut, ok := c.onlyExit(world.Exit.Shut)
			if !ok {
				return c.Refuse("Say what to knock on.")
			}
			c.Object = shut.Door
		}
		if c.Object.IsLiving() {
			return c.Refuse("{Object} would not care for that.")
		}
		knows := c.knowsOf(c.Object)
		c.TellActor("You knock on {object}.")
		c.tellPlace(c.Place(), markup.Vision|markup.Hearing, knows, "{Actor} {knock} on {object}.")
		if far := c.farSide(c.Object); far != nil && far != c.Place() {
			c.tellPlace(far, markup.Hearing, knows, "Someone knocks on {object}.")
			c.tellPlace(far, markup.Hearing, func(v *world.Thing) bool { return !knows(v) }, "You hear knocking, close by.")
		}
		return c.mustReach(c.Object)
	},
}

// onlyExit returns the exit that is wanted, if the actor knows of exactly one.
func (c *Call) onlyExit(wanted func(world.Exit) bool) (only world.Exit, ok bool) {
	for exit := range c.World.ExitsFor(c.Actor, c.Place()) {
		if !wanted(exit) {
			continue
		}
		if ok {
			return only, false
		}
		only, ok = exit, true
	}
	return only, ok
}

var unhinge = Verb{
	Name:    "unhinge",
	Grammar: []string{"unhinge|unhang|detach <boundary>", "take|lift <boundary> off hinges", "take|lift <boundary> off|from its|the hinges"},
	Help:    "Lift an open door off its hinges, if it is the sort that comes off.",
	Run:     (*Call).unhinge,
}

func (c *Call) unhinge() error {
	door := c.Object
	switch {
	case door.Template().Kind == content.Door && !door.IsBoundary():
		return c.Refuse("{Object} {are} already off the hinges.")
	case door.Template().Removable && door.Lock() != world.Open:
		return c.Refuse("You would have to open {object} first, to get at the hinges.")
	}
	c.tellBothSides("{Actor} {lift} {the object} off {its} hinges.", "{The object} {are} lifted off {its} hinges from the other side.")
	return c.World.Unhinge(door, c.Place())
}

var hang = Verb{
	Name:    "hang",
	Grammar: []string{"hang|rehang|fit <door> <exit>", "hang|rehang|fit <door> to|in|on|at <exit>", "hang|rehang|fit <door>", "hang|rehang|fit <door> in|on doorway|hinges"},
	Help:    "Fit a loose door to an empty doorway.",
	Run: func(c *Call) error {
		if c.Exit.Name == "" {
			c.Exit, _ = c.onlyExit(func(e world.Exit) bool { return e.IsDoorway() && e.Door == nil })
		}
		if err := c.mustReach(c.Object); err != nil {
			return err
		}
		if c.Exit.From != c.Place() && c.Object.Template().Kind == content.Door {
			return c.Refuse("Name the direction of an empty doorway.")
		}
		if err := c.World.Hang(c.Object, c.Exit); err != nil {
			return err
		}
		c.tellBothSides("{Actor} {hang} {the object} in the doorway.", "{A object} {are} hung in the doorway from the other side.")
		return nil
	},
}
