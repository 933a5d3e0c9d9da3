package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/world"
)

var get = Verb{
	Name:    "get",
	Grammar: []string{"get|take|grab|lift|carry|collect|gather|fetch|steal|g <loose>", "pick up <loose>", "pick <loose> up", "take|get out <loose>", "take|get <loose> out"},
	Help:    `Pick something up, or take it from somewhere: "get key", "get 5 coins from chest", "get all".`,
	Run:     (*Call).take,
}

func (c *Call) take() error {
	from := c.Object.Spot()
	if c.Object.IsBoundary() && c.Object.Template().Removable {
		return c.Refuse("{Object} {hang} on {its} hinges. You could UNHINGE {it}.")
	}
	if err := c.carry(c.Actor.Inside()); err != nil {
		return err
	}
	if from.Holder == c.Place() {
		c.Tell("{Actor} {take} {object}.")
		return nil
	}
	c.Other = from.Holder
	c.Tell("{Actor} {take} {object} from {other}.")
	return nil
}

var drop = Verb{
	Name:    "drop",
	Grammar: []string{"drop|discard|throw <held>", "put|set|lay down <held>", "put|set|lay <held> down", "put|drop|set <held> on floor|ground", "put|drop|set <held> on the floor|ground"},
	Help:    `Put down something that you are carrying: "drop lantern", "drop 5 coins", "drop all but sword".`,
	Run: func(c *Call) error {
		if err := c.mustHave(c.Object); err != nil {
			return err
		}
		return c.carryAndTell(c.Place().Inside(), "{Actor} {drop} {object}.")
	},
}

var put = Verb{
	Name: "put",
	Grammar: []string{
		"put|place|insert|stow|drop|throw|pour|install <held> in|into|inside <holder>", "put|place <held> back in|into <holder>",
		"put <held> <holder>", "fill|load <holder> with <held>",
	},
	Help: "Put something into a container.",
	Run: func(c *Call) error {
		switch {
		case c.Other.IsContainer():
			return c.carryAndTell(c.Other.Inside(), "{Actor} {put} {object} in {other}.")
		case c.Other.IsSurface():
			return c.putOn()
		case c.Other.IsLiving():
			return c.Refuse("You could give {object} to {other} instead.")
		}
		return c.Refuse("{Other} cannot hold anything.")
	},
}

var putOn = Verb{
	Name:    "put on",
	Grammar: []string{"put|place|set|lay|stand|drop <held> on|onto|upon <support>", "put|place|set <held> on top of <support>", "put|place|set <held> back|down on <support>"},
	Help:    "Put something on top of a table, a tray or the like.",
	Run:     (*Call).putOn,
}

func (c *Call) putOn() error {
	if !c.Other.IsSurface() {
		return c.Refuse("Nothing will stay on top of {other}.")
	}
	return c.carryAndTell(c.Other.Top(), "{Actor} {put} {object} on {other}.")
}

var give = Verb{
	Name:    "give",
	Grammar: []string{"give|hand|offer|pass <held> to <someone>", "give|hand|pass <held> back to <someone>", "give|hand|offer|pass <someone> <held>", "give <held> <someone>"},
	Help:    "Hand something to someone.",
	Run: func(c *Call) error {
		switch {
		case c.Other == c.Actor:
			return c.Refuse("You cannot give things to yourself.")
		case !c.Other.IsLiving():
			return c.Refuse("{Other} cannot be given anything.")
		case c.Game.ignores(c.Other, c.Actor):
			return c.Refuse("{Other} will take nothing from you.")
		}
		if err := c.mustHave(c.Object); err != nil {
			return err
		}
		if c.Player != nil && !c.Other.IsPlayer() {
			return c.giveToCreature()
		}
		return c.carryAndTell(c.Other.Inside(), "{Actor} {give} {object} to {other}.")
	},
}

var show = Verb{
	Name:    "show",
	Grammar: []string{"show <held> to <someone>", "show <someone> <held>"},
	Help:    "Let someone see something of yours, and keep it.",
	Run: func(c *Call) error {
		switch {
		case c.Other == c.Actor:
			return c.Refuse("You could LOOK at {object} instead.")
		case !c.Other.IsLiving():
			return c.Refuse("{Other} cannot be shown anything.")
		}
		c.Tell("{Actor} {show} {object} to {other}.")
		return c.mustHold(c.Object)
	},
}

var empty = Verb{
	Name:    "empty",
	Grammar: []string{"empty|unpack <container>", "empty|unpack <container> in|into|onto <holder>"},
	Help:    "Tip what is in a container onto the floor, or into another.",
	Run: func(c *Call) error {
		if err := c.mustReachInto(c.Object); err != nil {
			return err
		}
		verb := &Verb{Run: func(c *Call) error { return c.carryAndTell(c.Place().Inside(), "{Actor} {tip} out {object}.") }}
		if c.Other != nil {
			verb = &put
		}
		var contents []narrate.Ref
		for t := range c.Object.Inside().Things() {
			if t.IsPortable() {
				contents = append(contents, narrate.Whole(t))
			}
		}
		if len(contents) == 0 {
			return c.Refuse("{Object} {hold} nothing that you can move.")
		}
		contents, leftOver := limitObjects(contents)
		c.runEach(verb, contents)
		c.mentionLeftOver(leftOver)
		return nil
	},
}

// carry moves as much of the object as it can, and leaves the call speaking of what arrived.
func (c *Call) carry(to world.Spot) error {
	if err := c.mustReach(c.Object); err != nil {
		return err
	}
	if err := c.mustReach(to.Holder); err != nil {
		return err
	}
	arrived, moved, err := c.World.Carry(c.Object, c.Count, to)
	if err != nil {
		return err
	}
	if p := c.Player; p != nil && arrived != c.Object {
		if i := slices.Index(p.it, c.Object); i >= 0 {
			p.it[i] = arrived
		}
	}
	c.Object, c.Count = arrived, moved
	return nil
}

// carryAndTell tells first where the move may put out the light that it is seen by.
func (c *Call) carryAndTell(to world.Spot, sentence string) error {
	c.handled = c.Object.Within(c.Actor)
	if !c.Object.IsStack() {
		c.Tell(sentence)
		return c.carry(to)
	}
	err := c.carry(to)
	c.Tell(sentence)
	return err
}

func (c *Call) mustHave(t *world.Thing) error {
	if t.Carrier() != c.Actor {
		return &world.Refusal{Reason: world.NotCarried, Thing: t, Count: t.Count()}
	}
	return nil
}

func (c *Call) mustReach(t *world.Thing) error {
	eye := world.Eye{Viewer: c.Actor, Place: c.Place()} // reach needs no light
	switch barrier := eye.Barrier(t); {
	case barrier == nil || t == c.Actor:
		return nil
	case barrier.IsLiving():
		return c.about(t, barrier).Refuse("{Other} {have} {object}, out of your reach.")
	default:
		return &world.Refusal{Reason: world.IsClosed, Thing: t, By: barrier.Gate()}
	}
}

func (c *Call) mustReachInto(container *world.Thing) error {
	switch {
	case !container.IsContainer():
		return c.about(container, nil).Refuse("{Object} cannot hold anything.")
	case container.Gate().Lock() != world.Open:
		return &world.Refusal{Reason: world.IsClosed, Thing: container, By: container.Gate()}
	}
	if err := c.mustReach(container); err != nil {
		return err
	}
	if c.Eye().SeesInto(container.Inside()) < world.Dim {
		return c.Refuse("It is too dark in there to find anything.")
	}
	return nil
}

var weigh = Verb{
	Name:    "weigh",
	Grammar: []string{"weigh|heft <things>"},
	Help:    "Find out what something weighs, and how full it is.",
	Run: func(c *Call) error {
		t, eye := c.Object, c.Eye()
		switch {
		case !c.World.UsesMass():
			return c.Refuse("Weight does not matter in this world.")
		case t == c.Actor:
			return c.showInventory()
		case t.IsLiving():
			return c.Refuse("{Object} would not care to be weighed.")
		}
		if err := c.mustReach(t); err != nil {
			return err
		}
		weight := t.Mass()
		if c.Count < t.Count() {
			weight, _ = t.UnitMass().Times(c.Count) // less than the whole, so it cannot overflow
		}
		b := c.Write()
		c.WriteSentence(b, "{Object} {weigh} {1}", c.massText(weight))
		if t.IsContainer() && (t.Within(c.Actor) || eye.SeesInto(t.Inside()) >= world.Dim) {
			c.writeFill(b.Add(", holding "), t.Inside())
		}
		c.Show(b.Add("."))
		return nil
	},
}
