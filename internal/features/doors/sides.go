package doors

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// farSide returns the place behind the call's object, a boundary or a vessel, or nil.
func farSide(c *commands.Call) *world.Thing {
	t := c.Object
	sides := c.World.Sides(t)
	if t.IsVessel() {
		sides = [2]*world.Thing{t, t.Place()}
	}
	switch c.Place() {
	case sides[0]:
		return sides[1]
	case sides[1]:
		return sides[0]
	}
	return nil
}

// knowsOfObject reports whether the call's object, which may be a secret door, is known to a viewer.
func knowsOfObject(c *commands.Call, viewer *world.Thing) bool {
	return c.Object.Holder() != nil || c.World.Eye(viewer).Sees(c.Object) > world.Black
}

// onlookers is all but the actor who know of the call's object, and have one of the senses.
func onlookers(c *commands.Call, senses markup.Sense) narrate.Audience {
	knows := func(viewer *world.Thing) bool { return knowsOfObject(c, viewer) }
	return narrate.Audience{Senses: senses, Except: c.Actor, Only: knows}
}

// tellBothSides tells one message here and, if the object has a far side, another there.
func tellBothSides(c *commands.Call, here, there *message.Message) {
	far := farSide(c)
	if far == nil {
		c.Tell(here)
		return
	}
	audience := onlookers(c, markup.Vision|markup.Hearing)
	c.TellActor(here)
	c.TellIn(c.Place(), audience, here)
	if far != c.Place() {
		c.TellIn(far, audience, there)
	}
}
