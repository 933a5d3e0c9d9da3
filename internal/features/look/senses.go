package look

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// manner is one way of perceiving, and the words that go with it.
type manner struct {
	senses          markup.Sense
	command         string
	unable, nothing *message.Message
	// atDetail labels a detail in a menu.
	atDetail *message.Message
}

func newManner(senses markup.Sense, command, verb, atDetail string) *manner {
	return &manner{
		senses:   senses,
		command:  command,
		unable:   messages.Add(command+".unable", "You cannot "+verb+"."),
		nothing:  messages.Add(command+".nothing", "You "+verb+" nothing special."),
		atDetail: messages.Add(command+".menu_detail", atDetail+" {detail}", "detail"),
	}
}

var (
	bySight   = newManner(markup.Vision, "look", "see", "Look at")
	byHearing = newManner(markup.Hearing, "listen", "hear", "Listen to")
	bySmell   = newManner(markup.Smell, "smell", "smell", "Smell")
	byTouch   = newManner(markup.Touch, "feel", "feel", "Feel")
	byTaste   = newManner(markup.Taste, "taste", "taste", "Taste")
	byAll     = newManner(markup.AllSenses, "sense", "sense", "Sense")
)

var listen = &commands.Verb{
	Name: "listen",
	Grammar: []string{
		"listen|hear",
		"listen <exit>",
		"listen to|at <exit>",
		"listen to|at <sensed>",
		"listen|hear <sensed>",
	},
	Help: "Listen to the place, to something in it, or in a direction.",
	Menu: byHearing.menu(),
	Run:  byHearing.perceive,
}

var smell = &commands.Verb{
	Name: "smell",
	Grammar: []string{
		"smell|sniff",
		"smell|sniff <exit>",
		"smell|sniff <sensed>",
		"smell|sniff air|around",
		"smell|sniff the air",
	},
	Help: "Smell the air, something here, or what comes from a direction.",
	Menu: bySmell.menu(),
	Run:  bySmell.perceive,
}

var feel = &commands.Verb{
	Name: "feel",
	Grammar: []string{
		"feel|touch",
		"feel <exit>",
		"feel|touch|pet|stroke <sensed>",
		"feel around",
	},
	Help: "Feel the place or something in it. It needs no light.",
	Menu: byTouch.menu(),
	Run:  byTouch.perceive,
}

var taste = &commands.Verb{
	Name: "taste",
	Grammar: []string{
		"taste|lick",
		"taste|lick <sensed>",
	},
	Help: "Taste the air, or something within reach.",
	Menu: byTaste.menu(),
	Run:  byTaste.perceive,
}

var sense = &commands.Verb{
	Name: "sense",
	Grammar: []string{
		"sense",
		"sense <exit>",
		"sense <sensed>",
	},
	Help: "Use all of your senses at once, on the place or on something in it.",
	Menu: commands.Menu{ForThings: commands.Never},
	Run:  byAll.perceive,
}

// perceive shows what the actor makes of the call's exit, detail, object or place.
func (m *manner) perceive(c *commands.Call) error {
	senses := m.senses & c.Actor.Senses()
	if senses == 0 {
		return c.Refuse(m.unable)
	}
	eye := c.Eye()
	target := cmp.Or(c.Object, eye.Place)
	band := eye.LightOn(target)
	if band < world.Dim || len(c.Detail) > 0 && band < world.Lit {
		senses &^= markup.Vision
	}
	if err := c.Require(commands.ObjectInReach); err != nil {
		senses &= markup.Vision // only sight passes glass
		if senses == 0 {
			return err
		}
	}
	var text markup.Text
	switch {
	case c.Exit.From != nil && c.Exit.From != eye.Place:
		// The exit is outside the actor's vessel, where LOOK shows only the way out.
		if eye.Place.Gate().Lock() == world.Open {
			text = c.World.Current(c.Exit.Long).For(senses &^ markup.Vision)
		}
	case c.Exit.Name != "":
		text = c.World.Current(c.Exit.Long).For(senses)
	case eye.Sees(target) >= world.Dim:
		text = description(c, target, m, senses, band)
	}
	if len(text) == 0 {
		c.TellActor(m.nothing)
		return nil
	}
	c.Show(c.Reply().AddText(text))
	return nil
}

// description returns what some senses make of a thing, or of the call's detail
// of it, with its details as links. Its material speaks for the senses that its
// text does not.
func description(c *commands.Call, t *world.Thing, m *manner, senses markup.Sense, band world.Band) markup.Text {
	written := t.Appearance(c.Place()).Long
	details := commands.DetailsOf(t)
	material := t.Template().Material
	if t.Disguised() {
		material = ""
	} else if len(written) == 0 && t.IsPlayer() {
		written = t.Template().Long
	}
	if t == c.Object {
		for _, detail := range c.Detail {
			written = detail.Text
			details = detail.Details
			material = cmp.Or(detail.Material, material)
		}
	}
	written = c.World.Current(written)
	text := written.For(senses)
	if len(details) > 0 && (senses != markup.Vision || band == world.Lit) {
		wording := c.DetailWording(t)
		text = text.LinkWords(senses, commands.DetailNames(details), func(name string) string { return m.command + " " + wording.For(name) })
	}
	made := c.World.Set().Materials[material]
	if made == nil {
		return text
	}
	defaults := c.World.Current(made.Text).For(senses &^ sensesOf(written))
	if len(defaults) > 0 && len(text) > 0 {
		return slices.Concat(text, markup.Plain(" "), defaults)
	}
	return slices.Concat(text, defaults)
}

// sensesOf returns the senses that a text has words for.
func sensesOf(text markup.Text) (senses markup.Sense) {
	for _, span := range text {
		senses |= cmp.Or(span.Sense, markup.Vision)
	}
	return senses
}
