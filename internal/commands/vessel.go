package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var enter = Verb{
	Name: "enter",
	Grammar: []string{
		"enter|board <vessel>", "enter <exit>", "enter <text>", "get|step|hide|sit in|into|inside|on <vessel>",
		"get|step|climb|go back in|into <vessel>", "climb <vessel>", "enter|in|inside", "go|get in|inside",
	},
	Help: "Get into a wardrobe, a boat or anything else with room for you.",
	Run: func(c *Call) error {
		if c.Object == nil && c.Exit.Name == "" && c.Text == "" && c.Eye().Band >= world.Dim {
			if i := slices.IndexFunc(c.Place().Occupants(), (*world.Thing).IsVessel); i >= 0 {
				c.Object = c.Place().Occupants()[i]
			}
		}
		found := true
		switch {
		case c.Object != nil:
			return c.board()
		case c.Text != "":
			c.Exit, found = c.wayDescribed(c.Text)
		case c.Exit.Name == "":
			c.Exit, found = c.wayIn()
		}
		if !found {
			return c.Refuse("You see no such way in. EXITS lists the ways on from here.")
		}
		return goVerb.Run(c)
	},
}

// board takes the actor into a vessel, or through a door.
func (c *Call) board() error {
	vessel := c.Object
	if exit, ok := c.Eye().ExitThrough(vessel); ok && vessel != c.Place() {
		return c.travel(exit)
	}
	if vessel.IsBoundary() && vessel.Holder() != nil {
		vessel = vessel.Holder()
	}
	c = c.about(vessel, nil)
	switch {
	case vessel == c.Place():
		return c.Refuse("You are already in {object}.")
	case vessel.Template().Kind == content.Window:
		return c.Refuse("You can look through {object}, but not pass through {it}.")
	case !vessel.IsVessel():
		return c.Refuse("You cannot get into {object}.")
	}
	if err := c.mustReach(vessel); err != nil {
		return err
	}
	c.Tell("{Actor} {climb} into {the object}.")
	c.leaveTrail(world.Exit{To: vessel})
	if err := c.World.Board(c.Actor, vessel); err != nil {
		return err
	}
	c.TellOthers("{A actor} {climb} in.")
	c.arrive()
	return nil
}

var leave = Verb{
	Name:    "out",
	Grammar: []string{"out|leave|exit|disembark", "get|climb|step|go out|off|outside", "get|climb|step out|off of <text>", "leave|exit <text>"},
	Help:    "Get out of what you have entered, or of a room with one exit.",
	Run: func(c *Call) error {
		exit, ok := c.wayOut()
		if !ok {
			return c.Refuse("Say which way. EXITS lists the ways on from here, and QUIT leaves the game.")
		}
		return c.travel(exit)
	},
}

var push = Verb{
	Name:    "push",
	Grammar: []string{"push|shove|drag|pull|move|roll <vessel> <exit>", "push|shove|drag|pull|move|roll <vessel> to|through <exit>", "push|shove|drag|pull|move|roll <vessel>"},
	Help:    "Push something that is too big to carry through an exit, and follow it.",
	Run: func(c *Call) error {
		vessel := c.Object
		switch {
		case vessel.IsBoundary():
			return c.Refuse("You could OPEN or CLOSE {object}.")
		case vessel.IsPortable():
			return c.Refuse("That gets {object} nowhere. You could try to GET {it}.")
		case !vessel.IsVessel() || vessel.Template().Fixed:
			return c.Refuse("{Object} {do} not budge.")
		case vessel.Holder() != c.Place():
			return c.Refuse("You would have to stand beside {object} to push {it}.")
		case c.Exit.Name == "":
			return c.Refuse(`Say which way, as in "push {1} north".`, keywordFor(c.Eye(), vessel))
		case c.Exit.From != c.Place():
			return c.Refuse(noExit)
		}
		if err := c.mustPass(c.Exit); err != nil {
			return err
		}
		c.TellActor("You push {object} {1}.", c.Exit.Name)
		c.tellDeparture(c.Exit, "{Actor} {push} {object} {1}.")
		c.leaveTrail(c.Exit)
		if err := c.steer(vessel); err != nil {
			return err
		}
		if err := c.World.Traverse(c.Actor, c.Exit); err != nil {
			return err
		}
		c.tellArrival(c.Exit, "{A actor} {arrive}{1}, pushing {a object}.")
		c.arrive()
		return nil
	},
}

// keywordFor returns a word by which a viewer can name a thing.
func keywordFor(eye world.Eye, t *world.Thing) string {
	if eye.Sees(t) < world.Dim {
		return narrate.Shape(t)
	}
	return t.Appearance(eye.Place).Primary
}

var drive = Verb{
	Name:    "drive",
	Grammar: []string{"drive|row|sail|steer|paddle|ride <exit>", "drive|row|sail|steer|paddle|ride <vessel> <exit>"},
	Help:    "From inside a boat, a cart or the like, take it through an exit.",
	Run:     (*Call).drive,
}

func (c *Call) drive() error {
	vessel := c.Place()
	if !vessel.IsVessel() {
		return c.Refuse("You would have to ENTER something first.")
	}
	c = c.about(vessel, nil)
	switch {
	case !vessel.Template().Drivable:
		return c.Refuse("{Object} cannot be driven, though {it} might be pushed from outside.")
	case c.Exit.From != vessel.Place():
		return c.Refuse(noExit)
	}
	if err := c.mustPass(c.Exit); err != nil {
		return err
	}
	c.Tell("{Actor} {take} {the object} {1}.", c.Exit.Name)
	c.tellDeparture(c.Exit, "{The object} "+leaves(c.Exit)+" {1}.")
	if err := c.steer(vessel); err != nil {
		return err
	}
	c.tellArrival(c.Exit, "{A object} {arrive}{1}.")
	return nil
}

// steer moves a vessel through the call's exit, and shows its passengers where they are.
func (c *Call) steer(vessel *world.Thing) error {
	if err := c.World.Traverse(vessel, c.Exit); err != nil {
		return err
	}
	if c.Place() != vessel {
		c.Game.narrator.Announce(vessel, c.scene(nil), "{The object} {lurch} and {move}.", narrate.Audience{Senses: markup.AllSenses})
	}
	for _, passenger := range vessel.Occupants() {
		if out, _ := c.World.Exit(vessel, world.Out); passenger.IsPlayer() && out.Clear() {
			inside := c.Game.call(passenger)
			inside.Show(inside.writeFarSide(inside.Write(), "outside", out.To))
		}
	}
	return nil
}
