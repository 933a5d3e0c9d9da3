package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/features/talk/social"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var emote = Verb{
	Name:    "emote",
	Grammar: []string{"emote|me|pose <text>"},
	Help:    `Act something out: "emote waves" shows a star, your name and then "waves". A colon is short for it.`,
	Talk:    true,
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

func socialVerbs() []*Verb {
	var verbs []*Verb
	for _, s := range social.All() {
		verb := &Verb{
			Name: s.Name, Help: "A social: a gesture for those around you.", Talk: true, Yields: true,
			Run: func(c *Call) error { return c.gesture(s) },
		}
		if s.Alone != "" {
			verb.Grammar = []string{s.Name}
		}
		verb.Grammar = append(verb.Grammar, s.Name+" <someone>", s.Name+" at|to|with|for <someone>")
		verbs = append(verbs, verb)
	}
	return verbs
}

func (c *Call) gesture(s social.Social) error {
	switch {
	case c.Other == nil:
		c.speak(c.Place(), "emote", s.Senses, s.Alone)
		return nil
	case c.Other == c.Actor:
		c.speak(c.Place(), "emote", s.Senses, strings.Replace(s.Aimed, "{other}", "{itself}", 1))
		return nil
	case s.Touches:
		if err := c.mustReach(c.Other); err != nil {
			return err
		}
	}
	// To an onlooker, a target that only the actor can see is "something".
	unseen := strings.Replace(s.Aimed, "{other}", narrate.Shape(c.Other), 1)
	c.Game.narrator.Announce(c.Place(), c.scene(nil), s.Aimed, narrate.Audience{
		Senses: s.Senses,
		Aboard: true,
		Send: func(v narrate.View, text markup.Text) {
			if c.World.Eye(v.Viewer).Sees(c.Other) < world.Dim {
				text = c.Game.narrator.Render(c.scene(nil), unseen, v)
			}
			if v.Viewer == c.Actor || s.Touches || v.Perceives(s.Senses) {
				c.deliverTalk(v, "emote", text)
			}
		},
	})
	return nil
}

var describe = Verb{
	Name:    "describe",
	Grammar: []string{"describe", "describe <text>", "describe me|myself|self <text>", "describe me|myself|self as <text>"},
	Help: fmt.Sprintf(`Write what others see when they look at you, in up to %d characters. "describe" alone shows it, and "describe clear" removes it.`,
		maxDescriptionRunes),
	Verbatim: true,
	Run: func(c *Call) error {
		character := c.Actor.Character()
		switch strings.ToLower(c.Text) {
		case "", "me", "myself", "self":
			if character.Description == "" {
				return c.Refuse(`You have no description. Write one, as in "describe Tall, with ink on both cuffs."`)
			}
			c.TellActor("Your description:\n  {1}", character.Description)
			return nil
		case "clear":
			character.Description = ""
			c.TellActor("Your description is removed.")
		default:
			if err := cmp.Or(c.refuseIfMuted(), c.limited(post.CheckLength(c.Text, maxDescriptionRunes))); err != nil {
				return err
			}
			character.Description = c.Text
			c.TellActor("Your description is saved.")
		}
		c.World.SetCharacter(c.Actor, character)
		return nil
	},
}

const maxDescriptionRunes = 1000

var pronouns = Verb{
	Name:    "pronouns",
	Grammar: []string{"pronouns", "pronouns <word>"},
	Help:    "Choose how the game speaks of you: he, she, they or it.",
	Run: func(c *Call) error {
		character := c.Actor.Character()
		if len(c.Words) > 0 {
			character.Pronouns, _, _ = strings.Cut(c.Words[0], "/")
			if !slices.Contains([]string{"he", "she", "they", "it"}, character.Pronouns) {
				return c.Refuse("The choices are he, she, they and it.")
			}
			c.World.SetCharacter(c.Actor, character)
		}
		c.TellActor(`The game speaks of you as "{1}".`, cmp.Or(character.Pronouns, c.Actor.Pronouns()))
		return nil
	},
}
