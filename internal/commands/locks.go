package commands

import (
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

const lockpickTag = "lockpick"

var open = Verb{
	Name:    "open",
	Grammar: []string{"open <closed>", "open <closed> with|using <key>", "open up <closed>"},
	Help:    "Open a door or a container. If it is locked and you have its key, you unlock it first.",
	Run: func(c *Call) error {
		gate := c.Object.Gate()
		if gate.CheckTurn(world.Open, world.Shut) == nil {
			return c.Refuse("{Object} {are} already open.")
		}
		if err := c.mustReach(c.Object); err != nil {
			return err
		}
		if gate.Lock() == world.Fastened {
			if c.Other == nil && c.keyFor(gate) == nil && !gate.BoltedFrom(c.Place()) {
				return c.Refuse("{Object} {are} locked.")
			}
			if err := c.unlock(); err != nil {
				return err
			}
		}
		if err := c.World.OpenUp(gate, c.Actor); err != nil {
			return err
		}
		c.tellBothSides("{Actor} {open} {object}.", "{Object} {are} opened from the other side.")
		reveals := c.Object.IsContainer() && c.Object != c.Place() && !gate.Template().Transparent
		if inside := c.Object.Inside(); reveals && inside.Len() > 0 && c.Eye().Sees(c.Object) >= world.Dim {
			c.Show(c.writeContents(c.Write(), inside))
		}
		return nil
	},
}

var closeVerb = Verb{
	Name:    "close",
	Grammar: []string{"close|shut <open>"},
	Help:    "Close a door or a container.",
	Run: func(c *Call) error {
		gate := c.Object.Gate()
		if gate.Lock() != world.Open {
			return c.Refuse("{Object} {are} already closed.")
		}
		if err := c.mustReach(c.Object); err != nil {
			return err
		}
		c.tellBothSides("{Actor} {close} {object}.", "{Object} {are} closed from the other side.")
		return c.World.Close(gate, c.Actor)
	},
}

var lock = Verb{
	Name:    "lock",
	Grammar: []string{"lock|bolt <unlocked>", "lock <unlocked> with|using <key>"},
	Help:    "Lock something that is closed, with a key that you have or a bolt on your side.",
	Run:     (*Call).lock,
}

func (c *Call) lock() error {
	switch gate := c.Object.Gate(); {
	case gate.Lock() == world.Fastened:
		return c.Refuse("{Object} {are} already locked.")
	case gate.HasLock() && gate.Lock() == world.Open:
		return c.Refuse("You would have to close {object} first.")
	}
	return c.turnLock(c.World.LockUp, "{lock}", "{bolt}")
}

var unlock = Verb{
	Name:    "unlock",
	Grammar: []string{"unlock|unbolt <locked>", "unlock <locked> with|using <key>"},
	Help:    `Unlock something, with a key that you have or a bolt on your side: "unlock north", "unlock chest with brass key".`,
	Run:     (*Call).unlock,
}

func (c *Call) unlock() error {
	if gate := c.Object.Gate(); gate.HasLock() && gate.Lock() != world.Fastened {
		return c.Refuse("{Object} {are} not locked.")
	}
	return c.turnLock(c.World.Unlock, "{unlock}", "{unbolt}")
}

func (c *Call) turnLock(turn func(t, by *world.Thing) error, withKey, withBolt string) error {
	gate := c.Object.Gate()
	if err := c.mustReach(c.Object); err != nil {
		return err
	}
	if err := turn(gate, c.Actor); err != nil {
		return err
	}
	if c.Other == nil && gate.BoltedFrom(c.Place()) {
		c.tellBothSides("{Actor} "+withBolt+" {object}.", "A bolt slides on the other side of {object}.")
		return nil
	}
	if c.Other == nil {
		if c.Other = c.keyFor(gate); c.Other == nil && gate.Template().KeyID == "" {
			return c.Refuse("{Object} {have} no keyhole on this side.")
		} else if c.Other == nil {
			return c.Refuse("You have no key to hand that fits {object}.")
		}
	}
	if err := c.mustHold(c.Other); err != nil {
		return err
	}
	if !c.Other.Opens(gate) {
		return c.Refuse("{Other} {do} not fit {object}.")
	}
	c.tellBothSides("{Actor} "+withKey+" {object} with {other}.", "The lock of {object} clicks.")
	return nil
}

// mustHold wants a thing among the actor's belongings and within reach.
func (c *Call) mustHold(t *world.Thing) error {
	if err := c.mustHave(t); err != nil {
		return err
	}
	return c.mustReach(t)
}

func (c *Call) keyFor(gate *world.Thing) *world.Thing {
	return c.findHeld(func(t *world.Thing) bool { return t.Opens(gate) })
}

func (c *Call) findHeld(wanted func(*world.Thing) bool) (found *world.Thing) {
	c.Actor.Reachable(func(t *world.Thing) {
		if found == nil && wanted(t) {
			found = t
		}
	})
	return found
}

var pick = Verb{
	Name:    "pick",
	Grammar: []string{"pick <locked>", "pick <locked> with|using <key>", "pick lock on|of <locked>", "pick the lock on|of <locked>"},
	Help:    "Open a lock without its key. You need a lockpick, and not every lock yields.",
	Run:     (*Call).pick,
}

func (c *Call) pick() error {
	gate := c.Object.Gate()
	if !gate.HasLock() && c.Object.IsPortable() && c.Other == nil {
		return c.take()
	}
	if gate.HasLock() && gate.Lock() != world.Fastened {
		return c.Refuse("{Object} {are} not locked.")
	}
	if err := c.mustReach(c.Object); err != nil {
		return err
	}
	if err := c.World.Unlock(gate, c.Actor); err != nil {
		return err
	}
	if c.Other == nil {
		c.Other = c.findHeld(func(t *world.Thing) bool { return t.HasTag(lockpickTag) })
	}
	switch {
	case c.Other == nil:
		return c.Refuse("You have nothing to pick a lock with.")
	case !c.Other.HasTag(lockpickTag):
		return c.Refuse("{Other} {are} no use for picking a lock.")
	case !gate.Template().Pickable:
		return c.Refuse("The lock of {object} will not yield to {other}.")
	}
	c.tellBothSides("{Actor} {pick} the lock of {object} with {other}.", "The lock of {object} clicks.")
	return c.mustHold(c.Other)
}

// farSide returns the place behind a boundary or vessel from where the actor is, or nil.
func (c *Call) farSide(t *world.Thing) *world.Thing {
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

// knowsOf allows the viewers from whom a boundary is not hidden.
func (c *Call) knowsOf(t *world.Thing) func(viewer *world.Thing) bool {
	return func(viewer *world.Thing) bool {
		return t.Holder() != nil || c.World.Eye(viewer).Sees(t) > world.Black
	}
}

// tellBothSides tells one sentence here and, if the object has a far side, another there.
func (c *Call) tellBothSides(here, there string) {
	far := c.farSide(c.Object)
	if far == nil {
		c.Tell(here)
		return
	}
	c.TellActor(here)
	c.tellPlace(c.Place(), markup.Vision|markup.Hearing, c.knowsOf(c.Object), here)
	if far != c.Place() {
		c.tellPlace(far, markup.Vision|markup.Hearing, c.knowsOf(c.Object), there)
	}
}
