package help

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var motdKey = &content.WorldKey[markup.Text]{
	Name:  "motd",
	Shape: content.Text(),
	Help:  "The message of the day. Players are shown it as they log in, and by the command motd.",
}

var motd = &commands.Verb{
	Name:    "motd",
	Grammar: []string{"motd"},
	Help:    "Show the message of the day again.",
	Run:     showMotd,
}

func showMotd(c *commands.Call) error {
	c.Show(c.Reply().AddText(c.World.Current(motdKey.Of(c.World.Set()))))
	return nil
}

// motdChapters has the command only for a world with something to show.
func motdChapters(set *content.Set) []commands.Chapter {
	if len(motdKey.Of(set)) == 0 {
		return nil
	}
	return []commands.Chapter{{Title: chapterTitle, Aside: true, Verbs: []*commands.Verb{motd}}}
}
