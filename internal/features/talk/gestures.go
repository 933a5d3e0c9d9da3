package talk

import (
	"regexp"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// The star keeps an emote from passing for something that really happened.
var (
	emoted    = messages.Add("emote.done", "* {Actor}{words}", "words")
	emotedOwn = messages.Add("emote.own", "* {Name}{words}", "words", "name")
)

// followsName matches an emote that is written straight after the name: "'s hat blows off",
// ", grinning, bows". It leaves out a smiley, a quotation and "...waits".
var followsName = regexp.MustCompile(`^(?:,|[.:;!?]+(?:\pZ|$)|['’‘](?:s|d|ll|ve|re)?(?:[\pZ\pP]|$))`)

var emote = &commands.Verb{
	Name:    "emote",
	Grammar: []string{"emote|me|pose <speech>"},
	Marks:   ":",
	Help:    `Act something out: "emote waves" shows a star, your name and then "waves". A colon is short for it.`,
	Needs:   commands.AVoice,
	Run: func(c *commands.Call) error {
		words := c.Text
		if !followsName.MatchString(words) {
			words = " " + words
		}
		voice := commands.Voice{Channel: "emote", Senses: markup.Vision, NotToActor: true}
		voice.TellViewer(c, c.Game.Narrator.View(c.Actor), emotedOwn, words, c.Actor.Appearance(nil).Name.String())
		voice.Tell(c, emoted, words)
		return nil
	},
}
