package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

const noExit = "There is no exit in that direction."

const toGo = "go|walk|run|head|climb|crawl|slide"

var goVerb = Verb{
	Name: "go",
	Grammar: []string{
		toGo + "|move <exit>", toGo + " to|through|into|along <exit>", toGo + " through|to|into|in <vessel>",
		toGo + " to|into|towards <text>", toGo + " <exit> <text>", toGo + " <text>",
	},
	Help: `Leave by an exit. Its name alone will do: "north", "n", "up", "passage".`,
	Run: func(c *Call) error {
		if c.Object != nil {
			return c.board()
		}
		if c.Exit.Name == "" {
			var found bool
			if c.Exit, found = c.wayDescribed(c.Text); !found {
				return c.Refuse(noExit)
			}
		}
		if place := c.Place(); place.IsVessel() && c.Exit.From != place {
			if place.Template().Drivable {
				return c.drive()
			}
			return c.about(place, nil).Refuse("You are in {object}. The way to leave is OUT.")
		}
		return c.travel(c.Exit)
	},
}

// mustPass checks what the world does not: that an exit is real, and open to players.
func (c *Call) mustPass(exit world.Exit) error {
	switch {
	case exit.To == nil:
		return c.Refuse(noExit)
	case c.Game.closedTo(c.Actor, exit.To):
		return c.Refuse("That way is still being built.")
	}
	return nil
}

// travel takes the actor through an exit.
func (c *Call) travel(exit world.Exit) error {
	if err := c.mustPass(exit); err != nil {
		return err
	}
	if exit.From.IsVessel() {
		c.about(exit.From, nil).TellOthers("{Actor} {climb} out of {the object}.")
	} else {
		c.tellDeparture(exit, "{Actor} "+leaves(exit)+" {1}.")
	}
	c.leaveTrail(exit)
	if err := c.World.Traverse(c.Actor, exit); err != nil {
		return err
	}
	if exit.From.IsVessel() {
		c.about(exit.From, nil).TellOthers("{Actor} {climb} out of {the object}.")
	} else {
		c.tellArrival(exit, "{A actor} {arrive}{1}.")
	}
	c.arrive()
	return nil
}

func leaves(exit world.Exit) string {
	if exit.Name == "up" || exit.Name == "down" {
		return "{go}"
	}
	return "{leave}"
}

// tellDeparture gives {1} the way taken, for those who know of it.
func (c *Call) tellDeparture(exit world.Exit, sentence string) {
	way := exit.Name
	if _, isCompass := content.DirectionNamed(way); !isCompass {
		way = "by the " + way
		if exit.Name == "in" || exit.Name == world.Out {
			way = "this place"
		}
	}
	c.tellByExit(exit, exit.From, sentence, way, "by some hidden way")
}

// tellArrival gives {1} where from, with a space before it, if that can be told.
func (c *Call) tellArrival(exit world.Exit, sentence string) {
	whence := ""
	back, ok := c.World.WayBack(exit)
	if ok {
		whence = " " + from(back.Name)
	}
	c.tellByExit(back, exit.To, sentence, whence, "")
}

func (c *Call) tellByExit(exit world.Exit, place *world.Thing, sentence, known, unknown string) {
	knows := func(viewer *world.Thing) bool { return c.World.Knows(viewer, exit) }
	c.tellPlace(place, markup.Vision, knows, sentence, known)
	if exit.Hidden != content.NotHidden {
		c.tellPlace(place, markup.Vision, func(viewer *world.Thing) bool { return !knows(viewer) }, sentence, unknown)
	}
}

// towards says where an exit leads: "to the north", "above".
func towards(exit string) string {
	switch _, isCompass := content.DirectionNamed(exit); {
	case exit == "up":
		return "above"
	case exit == "down":
		return "below"
	case exit == "in" || exit == world.Out:
		return exit + "side"
	case isCompass:
		return "to the " + exit
	}
	return "by the " + exit
}

// from says where something comes from: "from the north", "from above".
func from(exit string) string {
	if exit == "up" || exit == "down" || exit == "in" || exit == world.Out {
		return "from " + towards(exit)
	}
	return "from the " + exit
}

var recall = Verb{
	Name:    "recall",
	Grammar: []string{"recall"},
	Help:    "Return to where you began, from anywhere, even from behind a locked door.",
	Escapes: true,
	Exact:   true,
	Run: func(c *Call) error {
		if c.Place() == c.World.Start() {
			return c.Refuse("You are already where you began.")
		}
		c.Tell("{Actor} {think} hard of the way back, and {are} gone.")
		c.teleport(c.World.Start())
		return nil
	},
}

// teleport puts the actor in a place, whatever lies between.
func (c *Call) teleport(place *world.Thing) {
	c.World.Relocate(c.Actor, place)
	c.TellOthers("{A actor} {appear}.")
	c.arrive()
}

var search = Verb{
	Name:    "search",
	Grammar: []string{"search", "search <container>", "search <text>"},
	Help:    "Go over the place for hidden ways out. What you find stays found.",
	Run: func(c *Call) error {
		if c.Object != nil && c.Object != c.Place() && (c.Object.IsContainer() || c.Object.IsSurface()) {
			return lookIn.Run(c)
		}
		if c.Eye().Band < world.Dim && c.Actor.Has(markup.Vision) {
			return c.Refuse("It is too dark to search.")
		}
		c.TellOthers("{Actor} {search} the place.")
		found := false
		for exit := range c.World.Exits(c.Place()) {
			if exit.Hidden == content.UntilSearched && !c.World.Knows(c.Actor, exit) {
				c.World.Reveal(c.Actor, exit, true)
				c.about(exit.Door, nil).TellActor(discovery(exit), exit.Name)
				found = true
			}
		}
		if !found {
			c.TellActor("You search the place, and find no hidden way.")
		}
		return nil
	},
}

func discovery(exit world.Exit) string {
	if exit.Door != nil {
		return "You find {a object}, and with {it} a hidden exit: {1}."
	}
	return "You find a hidden exit: {1}."
}
