package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	tooDark         = messages.Add("look.dark", "It is too dark to see.")
	onlyAShape      = messages.Add("look.only_a_shape", "It is too dark to make out more than a shape.")
	darkForDetails  = messages.Add("look.dark_for_details", "It is too dark to make out such details.")
	nothingThatWay  = messages.Add("look.nothing_that_way", "You see nothing special {way}.", "way")
	cannotLookIn    = messages.Add("look.no_inside", "You cannot look inside {object}.")
	cannotSeeBeyond = messages.Add("look.opaque", "You cannot see through {object}.")
	beyond          = messages.Add("look.beyond", "beyond {boundary}", "boundary")
	darkForReading  = messages.Add("read.dark", "It is too dark to read.")
)

// darkness says why the actor sees nothing at all.
func darkness(c *commands.Call) *message.Message {
	if !c.Actor.Has(markup.Vision) {
		return bySight.unable
	}
	return tooDark
}

var look = &commands.Verb{
	Name: "look",
	Grammar: []string{
		"look|l|examine|x|ex",
		"look|l|examine|x <exit>",
		"look|l|examine|x|ex|view|study|check|inspect <sight>",
		"look|l at|under|behind <sight>",
		"look|l at|to|towards <exit>",
		"look|l|examine|x around|here|room",
		"look|l around|at the room",
		"look|l around|about you|me|here",
	},
	Help: `Look around, at a thing or a part of the description, or in a direction: "look", "look banner", "look north".`,
	Menu: commands.Menu{ForThings: commands.Always, ForShapes: true, ForPlace: commands.Always, Entries: bySight.detailEntries},
	Run: func(c *commands.Call) error {
		switch eye := c.Eye(); {
		case c.Exit.Name != "":
			return lookAlong(c, c.Exit)
		case c.Object == nil:
			showPlace(c, false)
		case eye.Band == world.Black:
			return c.Refuse(darkness(c))
		case eye.Band < world.Dim:
			return c.Refuse(onlyAShape)
		case len(c.Detail) > 0 && eye.LightOn(c.Object) < world.Lit:
			return c.Refuse(darkForDetails)
		case len(c.Detail) > 0:
			return bySight.perceive(c)
		default:
			showThing(c.About(c.Object, nil))
		}
		return nil
	},
}

func lookAlong(c *commands.Call, exit world.Exit) error {
	eye := c.Eye()
	switch {
	case eye.Band == world.Black:
		return c.Refuse(darkness(c))
	case exit.From == nil:
		return c.Refuse(nothingThatWay, commands.Towards(exit.Name))
	case exit.From != eye.Place: // it is outside the actor's vessel
		exit, _ = c.World.Exit(eye.Place, world.Out)
	}
	b := c.Reply()
	isDoorApart := exit.Door != nil && exit.Door != eye.Place
	if eye.Band >= world.Dim {
		addLine(b, c.World.Current(exit.Long).For(markup.Vision))
		if isDoorApart {
			addLine(b, description(c, exit.Door, bySight, markup.Vision, eye.Band))
		}
	}
	if isDoorApart || exit.Shut() {
		writeState(c, b, exit.Door)
	}
	if exit.Clear() {
		writeFarSide(c, b, commands.Towards(exit.Name), exit.To)
	}
	if b.Len() == 0 {
		return c.Refuse(nothingThatWay, commands.Towards(exit.Name))
	}
	c.Show(b)
	if isDoorApart && eye.Band >= world.Dim {
		commands.Illustrate(c, exit.Door)
	}
	return nil
}

// addLine adds a builder's text on a line of its own, unless there is none.
func addLine(b *markup.Builder, text markup.Text) {
	if len(text) > 0 {
		b.AddLine().AddText(text)
	}
}

var lookIn = &commands.Verb{
	Name: "look in",
	Grammar: []string{
		"look|l|peer|peek in|into|inside <container>",
		"look|l|peer|peek in|into|inside <sight>",
	},
	Help: "See what a container holds, and how full it is.",
	Menu: commands.Menu{ForThings: canSeeInside},
	Run: func(c *commands.Call) error {
		switch t := c.Object; {
		case len(c.Detail) > 0 || t == c.Place() || t.IsSurface() && !t.IsContainer():
			return c.Do("look")
		case t.IsBoundary():
			return c.Do("look through")
		case !t.IsContainer() || c.Eye().Sees(t) < world.Dim:
			return c.Refuse(cannotLookIn)
		case !t.Gate().Template().Transparent && t.Gate().Lock() != world.Open:
			return &world.Refusal{Reason: world.IsClosed, Thing: t, By: t.Gate()}
		}
		showContents(c, c.Object.Inside())
		return nil
	},
}

func canSeeInside(c *commands.Call) bool {
	return c.Object.IsContainer() && c.Object != c.Place() && c.Eye().SeesInto(c.Object.Inside()) >= world.Dim
}

var lookOn = &commands.Verb{
	Name: "look on",
	Grammar: []string{
		"look|l on|upon <surface>",
		"look|l on top of <surface>",
	},
	Help: "See what is on top of something.",
	Menu: commands.Menu{ForThings: commands.Never}, // a look shows it too
	Run: func(c *commands.Call) error {
		if len(c.Detail) > 0 || !c.Object.IsSurface() || c.Eye().Sees(c.Object) < world.Dim {
			return c.Do("look")
		}
		showContents(c, c.Object.Top())
		return nil
	},
}

var lookThrough = &commands.Verb{
	Name: "look through",
	Grammar: []string{
		"look|l|peer|peek through|out <boundary>",
		"look|l|peer|peek out of <boundary>",
		"look|l|peer|peek through <exit>",
	},
	Help: "Look through a window or an open door.",
	Menu: commands.Menu{ForThings: canSeeThrough},
	Run: func(c *commands.Call) error {
		if c.Object == nil {
			return lookAlong(c, c.Exit)
		}
		b := c.Reply()
		far, clear := sightThrough(c, c.Object)
		switch {
		case clear:
			writeFarSide(c, b, beyond.With(narrate.DefiniteName(c.Eye(), c.Object)), far)
			c.Show(b)
			return nil
		case far != nil && c.Object.Gate().Lock() != world.Open:
			writeState(c, b, c.Object)
			return &commands.WordedRefusal{Text: b.Text()}
		}
		return c.Refuse(cannotSeeBeyond)
	},
}

func canSeeThrough(c *commands.Call) bool {
	_, clear := sightThrough(c, c.Object)
	return clear && c.Object.IsBoundary()
}

// sightThrough returns what lies behind a boundary, and whether it can be seen.
func sightThrough(c *commands.Call, boundary *world.Thing) (far *world.Thing, clear bool) {
	for opening := range c.World.Openings(c.Place()) {
		if opening.Boundary == boundary.Gate() {
			return opening.Far, opening.Clear()
		}
	}
	return nil, false
}

var read = &commands.Verb{
	Name:    "read",
	Grammar: []string{"read <legible>"},
	Help:    "Read what is written on something. It takes good light.",
	Run: func(c *commands.Call) error {
		writing := writingOn(c, c.Object).For(markup.Vision)
		switch {
		case !c.Actor.Has(markup.Vision):
			return c.Refuse(darkness(c))
		case c.Eye().LightOn(c.Object) < world.Lit:
			return c.Refuse(darkForReading)
		case len(c.Detail) > 0 || len(writing) == 0:
			return c.Do("look")
		}
		c.Show(c.Reply().AddText(writing))
		commands.Illustrate(c, c.Object)
		return nil
	},
}

func fitLegible(c *commands.Call, t *world.Thing) commands.Fitness {
	return commands.AptIf(len(writingOn(c, t)) > 0)
}

func writingOn(c *commands.Call, t *world.Thing) markup.Text {
	return c.World.Current(t.Template().Writing)
}
