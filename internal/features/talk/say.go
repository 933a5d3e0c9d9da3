package talk

import (
	"regexp"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// speech is how words are told: near, in the speaker's own place, and afar, through the
// open side of a vessel.
type speech struct {
	channel    string
	near, afar *message.Message
}

var (
	saying = speech{
		"say",
		messages.Add("say.done", `{Actor} {say}, "{words}"`, "words"),
		messages.Add("say.afar", `{Whence}, {actor} {say}, "{words}"`, "words", "whence"),
	}
	sayingTo = speech{
		"say",
		messages.Add("say.to", `{Actor} {say} to {other}, "{words}"`, "words"),
		messages.Add("say.to_afar", `{Whence}, {actor} {say} to {other}, "{words}"`, "words", "whence"),
	}
	shouting = speech{
		"shout",
		messages.Add("shout.done", `{Actor} {shout}, "{words}"`, "words"),
		messages.Add("shout.afar", `{Whence}, {actor} {shout}, "{words}"`, "words", "whence"),
	}
)

func (s speech) voice() commands.Voice {
	return commands.Voice{Channel: s.channel, Senses: markup.Hearing}
}

// utter says the call's text to all in earshot.
func (s speech) utter(c *commands.Call) {
	here := c.Place()
	s.voice().Tell(c, s.near, c.Text)
	for _, place := range earshot(here) {
		for _, hearer := range hearersIn(place) {
			v := narrate.View{Viewer: hearer, Place: place, Band: c.World.Eye(hearer).Sees(c.Actor)}
			if place.Place() == here {
				v.Band = c.World.Band(hearer, here)
			}
			s.voice().TellViewer(c, v, s.afar, c.Text, whence(c, hearer, nil))
		}
	}
	c.World.RaiseAround(here, world.Hook{Kind: world.Heard, Thing: c.Actor, Text: c.Text})
}

var say = &commands.Verb{
	Name:    "say",
	Grammar: []string{"say|speak <speech>"},
	Marks:   `'"`,
	Help:    `Say something to those around you, or to one of them: "say hello", "say to bo hello". A quote mark is short for it: 'hello.`,
	Needs:   commands.AVoice,
	Run: func(c *commands.Call) error {
		c.Other, c.Text = commands.NamedAfter(c.Eye(), "to", c.Text, (*world.Thing).IsLiving)
		c.Text = unquoted(c.Text)
		if c.Other == nil {
			saying.utter(c)
		} else {
			sayingTo.utter(c)
		}
		return nil
	},
}

// unquoted takes off quote marks around the whole of a text, which gets them anyway.
func unquoted(text string) string {
	if parts := quoted.FindStringSubmatch(text); parts != nil {
		return parts[1]
	}
	return text
}

const quoteMarks = `"“”„`

var quoted = regexp.MustCompile(`^[` + quoteMarks + `]([^` + quoteMarks + `]+)[` + quoteMarks + `]$`)

var (
	whispered      = messages.Add("whisper.done", `{Actor} {whisper} to {other}, "{words}"`, "words")
	whisperSeen    = messages.Add("whisper.seen", "{Actor} {whisper} something to {other}.")
	whisperWhat    = messages.Add("whisper.what", "Say what to whisper to {other}.")
	whisperAlone   = messages.Add("whisper.nobody", "A whisper needs someone else to hear it.")
	whisperTooFar  = messages.Add("whisper.too_far", "{Other} {are} not close enough for a whisper.")
	whisperToDeaf  = messages.Add("whisper.deaf", "{Other} cannot hear you.")
	whisperIgnored = messages.Add("whisper.ignored", "{Other} {are} not listening to you.")
)

var whisper = &commands.Verb{
	Name: "whisper",
	Grammar: []string{
		"whisper <someone> <speech>",
		"whisper to <someone> <speech>",
	},
	Help:  "Say something that only one person here can hear. Others see that you whisper.",
	Needs: commands.AVoice,
	Menu:  commands.Menu{ForThings: func(c *commands.Call) bool { return c.Other.IsPlayer() && c.Other != c.Actor }},
	Run: func(c *commands.Call) error {
		switch {
		case c.Text == "":
			return c.Refuse(whisperWhat)
		case c.Other == c.Actor || !c.Other.IsLiving():
			return c.Refuse(whisperAlone)
		case c.Other.Place() != c.Place():
			return c.Refuse(whisperTooFar)
		case !c.Other.Has(markup.Hearing):
			return c.Refuse(whisperToDeaf)
		case commands.Ignores(c.Other, c.Actor):
			return c.Refuse(whisperIgnored)
		}
		voice := commands.Voice{Channel: "whisper"}
		for _, party := range [...]*world.Thing{c.Actor, c.Other} {
			voice.TellViewer(c, c.Game.Narrator.View(party), whispered, commands.AfterName(c.Text))
		}
		looksOn := func(viewer *world.Thing) bool { return viewer != c.Other && !commands.Ignores(viewer, c.Actor) }
		c.TellIn(c.Place(), narrate.Audience{Senses: markup.Vision, Except: c.Actor, Only: looksOn}, whisperSeen)
		return nil
	},
}

var (
	shoutNextDoor = messages.Add("shout.next_door", `Someone shouts {whence}, "{words}"`, "words", "whence")
	shoutMuffled  = messages.Add("shout.muffled", `A muffled shout comes {whence}: "{words}"`, "words", "whence")
)

var shout = &commands.Verb{
	Name:    "shout",
	Grammar: []string{"shout|yell <speech>"},
	Help:    "Shout, so that those in the next rooms hear too, even through a door.",
	Needs:   commands.AVoice,
	Run: func(c *commands.Call) error {
		shouting.utter(c)
		for place, opening := range withinAShout(c.World, c.Place()) {
			m := shoutNextDoor
			if opening.Muffles() {
				m = shoutMuffled
			}
			for _, hearer := range hearersIn(place) {
				v := narrate.View{Viewer: hearer, Place: place}
				shouting.voice().TellViewer(c, v, m, c.Text, whence(c, hearer, opening.Boundary))
			}
		}
		return nil
	},
}
