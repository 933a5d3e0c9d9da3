package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	boards "github.com/oxidusd/oxidusd/internal/features/post"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var look = Verb{
	Name: "look",
	Grammar: []string{
		"look|l|examine|x|ex", "look|l|examine|x <exit>", "look|l|examine|x|ex|view|study|check|inspect <sight>",
		"look|l at|under|behind <sight>", "look|l at|to|towards <exit>", "look|l|examine|x around|here|room", "look|l around|at the room",
	},
	Help: `Look around, at a thing or a part of the description, or in a direction: "look", "look banner", "look north".`,
	Run:  (*Call).look,
}

func (c *Call) look() error {
	switch eye := c.Eye(); {
	case c.Exit.Name != "":
		return c.lookAlong(c.Exit)
	case c.Object == nil:
		c.showPlace()
	case eye.Band == world.Black:
		return c.Refuse(c.darkness())
	case eye.Band < world.Dim:
		return c.Refuse("It is too dark to make out more than a shape.")
	case len(c.Detail) > 0 && c.lightOn(c.Object) < world.Lit:
		return c.Refuse("It is too dark to make out such details.")
	case len(c.Detail) > 0:
		return c.perceive(markup.Vision)
	default:
		c.Show(c.writeThing(c.Write(), c.Object))
	}
	return nil
}

// lightOn returns how well a thing in sight is lit.
func (c *Call) lightOn(t *world.Thing) world.Band {
	if place := t.Place(); place != nil && t != c.Place() && !t.IsBoundary() {
		return c.World.Band(c.Actor, place)
	}
	return c.Eye().Band
}

func (c *Call) writeThing(b *markup.Builder, t *world.Thing) *markup.Builder {
	c = c.about(t, nil)
	look, template := t.Appearance(c.Place()), t.Template()
	switch text := c.description(t, markup.Vision, c.lightOn(t)); {
	case len(text) > 0:
		b.AddLine().AddText(text)
	case t.Count() > 1:
		c.WriteSentence(b.AddLine(), "{A object}.")
	case len(look.Short) > 0:
		b.AddLine().Capitalize().AddText(look.Short).Add(".")
	default:
		c.WriteSentence(b.AddLine(), "You see nothing special about {the object}.")
	}
	if len(look.Long) > 0 && t.Count() > 1 {
		b.AddLine().Add("There are ").AddCount(t.Count()).Add(".")
	}
	if template.Switchable {
		c.WriteSentence(b.AddLine(), "{Object} {are} {1}.", map[bool]string{true: "lit", false: "not lit"}[t.IsLit()])
	}
	if len(template.Writing) > 0 {
		b.AddLine().Add("There is writing that you could ").Link("read ", look.Primary).Add("read").Link().Add(".")
	}
	if boards.BoardKey.Of(template) && c.Player != nil {
		c.writeNoteCount(b, t)
	}
	c.writeState(b, t)
	c.writeEquipment(b, t)
	if t.Top().Len() > 0 && c.Eye().SeesInto(t.Top()) >= world.Dim {
		c.writeListIn(b.AddLine(), t.Top(), world.Dim, true)
	}
	if t.IsContainer() && t != c.Place() && c.Eye().SeesInto(t.Inside()) > world.Black {
		c.writeContents(b, t.Inside())
	}
	if far, clear := c.sightThrough(t); clear && template.Kind == content.Window {
		c.writeFarSide(b, "through it", far)
	}
	return b
}

func (c *Call) writeState(b *markup.Builder, t *world.Thing) {
	gate := t.Gate()
	switch state := gate.Lock().String(); {
	case !gate.Template().Closeable:
	case gate.Template().Kind == content.Door && !gate.IsBoundary():
		c.about(gate, nil).WriteSentence(b.AddLine(), "{Object} {are} off the hinges.")
	case gate.Template().Kind == content.Window && gate.Lock() == world.Shut:
		c.about(gate, nil).WriteSentence(b.AddLine(), "{Object} {are} shuttered.")
	case gate.BoltedFrom(c.Place()):
		c.about(gate, nil).WriteSentence(b.AddLine(), "{Object} {are} {1}, and {have} a bolt on this side.", state)
	default:
		c.about(gate, nil).WriteSentence(b.AddLine(), "{Object} {are} {1}.", state)
	}
}

func (c *Call) writeEquipment(b *markup.Builder, living *world.Thing) {
	for use, sentence := range [...]string{world.Worn: "{The object} {are} wearing ", world.Wielded: "{The object} {are} wielding "} {
		var shown []narrate.Ref
		for _, t := range living.Equipment() {
			if t.Use() == world.Use(use) {
				shown = append(shown, narrate.Whole(t))
			}
		}
		if len(shown) > 0 {
			c.about(living, nil).WriteSentence(b.AddLine(), sentence)
			c.writeList(b, shown, world.Dim, true)
			b.Add(".")
		}
	}
}

// sightThrough returns what lies behind a boundary, and whether it can be seen.
func (c *Call) sightThrough(boundary *world.Thing) (far *world.Thing, clear bool) {
	for o := range c.World.Openings(c.Place()) {
		if o.Boundary == boundary.Gate() {
			return o.Far, o.Clear()
		}
	}
	return nil, false
}

func (c *Call) lookAlong(exit world.Exit) error {
	eye, b := c.Eye(), c.Write()
	switch {
	case eye.Band == world.Black:
		return c.Refuse(c.darkness())
	case exit.From != nil && exit.From != eye.Place:
		exit, _ = c.World.Exit(eye.Place, world.Out)
	case exit.From == nil:
		return c.Refuse("You see nothing special {1}.", towards(exit.Name))
	}
	if text := exit.Long.For(markup.Vision); len(text) > 0 && eye.Band >= world.Dim {
		b.AddText(text)
	}
	if exit.Door != nil && exit.Door != eye.Place {
		if text := c.description(exit.Door, markup.Vision, eye.Band); len(text) > 0 && eye.Band >= world.Dim {
			b.AddLine().AddText(text)
		}
	}
	if exit.Door != nil && (exit.Shut() || exit.Door != eye.Place) {
		c.writeState(b, exit.Door)
	}
	if exit.Clear() {
		c.writeFarSide(b, towards(exit.Name), exit.To)
	}
	if b.Len() == 0 {
		return c.Refuse("You see nothing special {1}.", towards(exit.Name))
	}
	c.Show(b)
	return nil
}

var lookIn = Verb{
	Name:    "look in",
	Grammar: []string{"look|l|peer|peek in|into|inside <container>", "look|l|peer|peek in|into|inside <sight>"},
	Help:    "See what a container holds, and how full it is.",
	Run: func(c *Call) error {
		switch t := c.Object; {
		case len(c.Detail) > 0 || t == c.Place() || t.IsSurface() && !t.IsContainer():
			return c.look()
		case t.IsBoundary():
			return c.lookThrough()
		case !t.IsContainer() || c.Eye().Sees(t) < world.Dim:
			return c.Refuse("You cannot look inside {object}.")
		case !t.Gate().Template().Transparent && t.Gate().Lock() != world.Open:
			return &world.Refusal{Reason: world.IsClosed, Thing: t, By: t.Gate()}
		}
		c.Show(c.writeContents(c.Write(), c.Object.Inside()))
		return nil
	},
}

var lookOn = Verb{
	Name:    "look on",
	Grammar: []string{"look|l on|upon <surface>", "look|l on top of <surface>"},
	Help:    "See what is on top of something.",
	Run: func(c *Call) error {
		if len(c.Detail) > 0 || !c.Object.IsSurface() || c.Eye().Sees(c.Object) < world.Dim {
			return c.look()
		}
		c.Show(c.writeContents(c.Write(), c.Object.Top()))
		return nil
	},
}

var lookThrough = Verb{
	Name:    "look through",
	Grammar: []string{"look|l|peer|peek through|out <boundary>", "look|l|peer|peek out of <boundary>", "look|l|peer|peek through <exit>"},
	Help:    "Look through a window or an open door.",
	Run:     (*Call).lookThrough,
}

func (c *Call) lookThrough() error {
	if c.Object == nil {
		return c.lookAlong(c.Exit)
	}
	far, clear := c.sightThrough(c.Object)
	switch {
	case clear:
		c.Show(c.writeFarSide(c.Write(), "beyond "+definiteName(c.Eye(), c.Object), far))
		return nil
	case far != nil && c.Object.Gate().Lock() != world.Open:
		b := c.Write()
		c.writeState(b, c.Object)
		return &Rebuff{b.Text()}
	}
	return c.Refuse("You cannot see through {object}.")
}

var read = Verb{
	Name:    "read",
	Grammar: []string{"read <legible>"},
	Help:    "Read what is written on something. It takes good light.",
	Run: func(c *Call) error {
		writing := c.Object.Template().Writing.For(markup.Vision)
		switch {
		case !c.Actor.Has(markup.Vision):
			return c.Refuse(c.darkness())
		case c.lightOn(c.Object) < world.Lit:
			return c.Refuse("It is too dark to read.")
		case len(c.Detail) == 0 && isNoticeBoard(c.Object) && c.Player != nil:
			return c.readBoard(writing)
		case len(c.Detail) > 0 || len(writing) == 0:
			return c.look()
		}
		c.Show(c.Write().AddText(writing))
		return nil
	},
}
