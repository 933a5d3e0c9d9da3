package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var listen = Verb{
	Name:    "listen",
	Grammar: []string{"listen|hear", "listen <exit>", "listen to|at <exit>", "listen to|at <sensed>", "listen|hear <sensed>"},
	Help:    "Listen to the place, to something in it, or in a direction.",
	Run:     func(c *Call) error { return c.perceive(markup.Hearing) },
}

var smell = Verb{
	Name:    "smell",
	Grammar: []string{"smell|sniff", "smell|sniff <exit>", "smell|sniff <sensed>", "smell|sniff air|around", "smell|sniff the air"},
	Help:    "Smell the air, something here, or what comes from a direction.",
	Run:     func(c *Call) error { return c.perceive(markup.Smell) },
}

var feel = Verb{
	Name:    "feel",
	Grammar: []string{"feel|touch", "feel <exit>", "feel|touch|pet|stroke <sensed>", "feel around"},
	Help:    "Feel the place or something in it. It needs no light.",
	Run:     func(c *Call) error { return c.perceive(markup.Touch) },
}

var taste = Verb{
	Name:    "taste",
	Grammar: []string{"taste|lick", "taste|lick <sensed>"},
	Help:    "Taste the air, or something within reach.",
	Run:     func(c *Call) error { return c.perceive(markup.Taste) },
}

var sense = Verb{
	Name:    "sense",
	Grammar: []string{"sense", "sense <exit>", "sense <sensed>"},
	Help:    "Use all of your senses at once, on the place or on something in it.",
	Run:     func(c *Call) error { return c.perceive(markup.AllSenses) },
}

// channel is the words that go with some senses.
type channel struct{ command, verb string }

func channelOf(senses markup.Sense) channel {
	switch senses {
	case markup.Vision:
		return channel{"look", "see"}
	case markup.Hearing:
		return channel{"listen", "hear"}
	case markup.Smell:
		return channel{"smell", "smell"}
	case markup.Touch:
		return channel{"feel", "feel"}
	case markup.Taste:
		return channel{"taste", "taste"}
	}
	return channel{"sense", "sense"}
}

// perceive shows what some senses make of the call's exit, detail, object or place.
func (c *Call) perceive(asked markup.Sense) error {
	verb, senses := channelOf(asked).verb, asked&c.Actor.Senses()
	if senses == 0 {
		return c.Refuse("You cannot {1}.", verb)
	}
	target := c.Object
	if target == nil {
		target = c.Place()
	}
	band := c.lightOn(target)
	if band < world.Dim || len(c.Detail) > 0 && band < world.Lit {
		senses &^= markup.Vision
	}
	if err := c.mustReach(target); err != nil {
		if senses &= markup.Vision; senses == 0 {
			return err
		}
	}
	var text markup.Text
	switch {
	case c.Exit.From != nil && c.Exit.From != c.Place():
		// The exit is outside the actor's vessel, where LOOK shows only the way out.
		if c.Place().Gate().Lock() == world.Open {
			text = c.Exit.Long.For(senses &^ markup.Vision)
		}
	case c.Exit.Name != "":
		text = c.Exit.Long.For(senses)
	case c.Eye().Sees(target) >= world.Dim:
		text = c.description(target, senses, band)
	}
	if len(text) == 0 {
		c.TellActor("You {1} nothing special.", verb)
		return nil
	}
	c.Show(c.Write().AddText(text))
	return nil
}

// description returns what some senses make of a thing, or of the call's detail
// of it, with its details as links. Its material speaks for the senses that its
// text does not.
func (c *Call) description(t *world.Thing, senses markup.Sense, band world.Band) markup.Text {
	written, details, material := t.Appearance(c.Place()).Long, detailsOf(t), t.Template().Material
	if t.Disguised() {
		material = ""
	} else if len(written) == 0 && t.IsPlayer() {
		written = t.Template().Long
	}
	if t == c.Object {
		for _, d := range c.Detail {
			written, details = d.Text, d.Details
			if d.Material != "" {
				material = d.Material
			}
		}
	}
	text := written.For(senses)
	if len(details) > 0 && (senses != markup.Vision || band == world.Lit) {
		command := channelOf(senses).command + " "
		text = text.LinkWords(senses, namesOf(details), func(name string) string { return command + name })
	}
	if m := c.World.Set().Materials[material]; m != nil {
		if defaults := m.Text.For(senses &^ sensesOf(written)); len(defaults) > 0 && len(text) > 0 {
			text = slices.Concat(text, markup.Plain(" "), defaults)
		} else if len(defaults) > 0 {
			text = defaults
		}
	}
	return text
}

func namesOf(details []*content.Detail) []string {
	var names []string
	for _, d := range details {
		names = append(names, d.Names...)
	}
	return names
}

// sensesOf returns the channels that a text has words for.
func sensesOf(text markup.Text) (senses markup.Sense) {
	for _, span := range text {
		if span.Sense == 0 {
			senses |= markup.Vision
		}
		senses |= span.Sense
	}
	return senses
}
