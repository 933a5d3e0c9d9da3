package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/english"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/markup"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var say = Verb{
	Name:    "say",
	Grammar: []string{"say <text>"},
	Talk:    true,
	Help:    `Say something to those around you. A quote mark is short for it: 'hello.`,
	Run: func(c *Call) error {
		c.speak(c.Place(), "say", markup.Hearing, `{Actor} {say}, "{1}"`, c.Text)
		c.World.RaiseAround(c.Place(), world.Event{Kind: world.Heard, Thing: c.Actor, Text: c.Text})
		return nil
	},
}

var emote = Verb{
	Name:    "emote",
	Grammar: []string{"emote|me|pose <text>"},
	Talk:    true,
	Help:    `Act something out: "emote waves" shows your name and then "waves". A colon is short for it.`,
	Run: func(c *Call) error {
		// The star keeps an emote from passing for something that really happened.
		sentence := "* {Actor} {1}"
		if strings.HasPrefix(c.Text, "'s ") {
			sentence = "* {Actor}{1}"
		}
		own := strings.Replace(sentence, "{Actor}", "{2}", 1)
		c.Game.narrator.Announce(c.Place(), c.scene([]string{c.Text}), sentence, narrate.Audience{
			Senses: markup.Vision,
			Send: func(v narrate.View, text markup.Text) {
				if v.Viewer == c.Actor {
					text = c.Game.narrator.Render(c.scene([]string{c.Text, capitalized(c.Actor.Appearance(nil).Name)}), own, v)
				}
				c.deliverTalk(v, "emote", text)
			},
		})
		return nil
	},
}

var shout = Verb{
	Name:    "shout",
	Grammar: []string{"shout|yell <text>"},
	Talk:    true,
	Help:    "Shout, so that those in the next rooms hear too, even through a door.",
	Run: func(c *Call) error {
		place := c.Place()
		c.speak(place, "shout", markup.Hearing, `{Actor} {shout}, "{1}"`, c.Text)
		c.World.RaiseAround(place, world.Event{Kind: world.Heard, Thing: c.Actor, Text: c.Text})
		openings := slices.Collect(c.World.Openings(place))
		slices.SortStableFunc(openings, func(a, b world.Opening) int { return before(!a.Muffles(), !b.Muffles()) })
		reached := []*world.Thing{place}
		for _, o := range openings {
			if slices.Contains(reached, o.Far) {
				continue
			}
			reached = append(reached, o.Far)
			if o.Muffles() {
				c.speak(o.Far, "shout", markup.Hearing, `A muffled shout comes from close by: "{1}"`, c.Text)
			} else {
				c.speak(o.Far, "shout", markup.Hearing, `Someone shouts from close by, "{1}"`, c.Text)
			}
		}
		return nil
	},
}

// speak tells a line of talk to those in a place who have one of the senses.
func (c *Call) speak(place *world.Thing, channel string, senses markup.Sense, sentence string, words ...string) {
	c.Game.narrator.Announce(place, c.scene(words), sentence, narrate.Audience{
		Senses: senses,
		Send:   func(v narrate.View, text markup.Text) { c.deliverTalk(v, channel, text) },
	})
}

func (c *Call) deliverTalk(v narrate.View, channel string, text markup.Text) {
	c.World.Tell(v.Viewer, wire.Output{Kind: wire.Speech, Text: text})
	if p := c.Game.players[v.Viewer]; p == nil || p.view == nil {
		return
	}
	talker := "someone"
	if v.Viewer == c.Actor || v.Place == c.Place() && v.Band >= world.Dim {
		talker = c.Actor.Appearance(nil).Name.String()
	}
	c.World.Tell(v.Viewer, gmcp.Talk(channel, talker, text.String()))
}

var who = Verb{
	Name:    "who",
	Grammar: []string{"who"},
	Help:    "List who is playing.",
	Run: func(c *Call) error {
		var names []string
		for _, p := range c.Game.roster {
			names = append(names, p.Name())
		}
		slices.Sort(names)
		c.TellActor("Playing now: {1}.", english.List(names, "and"))
		return nil
	},
}

var quit = Verb{
	Name:    "quit",
	Grammar: []string{"quit|logout"},
	Help:    "Leave the game. You keep your belongings, and come back to the same place.",
	Exact:   true,
	Run: func(c *Call) error {
		if c.Player != nil {
			c.Player.leaving = true
		}
		return nil
	},
}
