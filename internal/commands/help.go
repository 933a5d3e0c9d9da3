package commands

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/markup"
)

var help = Verb{
	Name:    "help",
	Grammar: []string{"help|commands|verbs", "help <text>"},
	Help:    "List the commands, or explain one.",
	Run: func(c *Call) error {
		b, role, topic := c.Write(), c.Game.roleOf(c.Actor), strings.ToLower(c.Text)
		for _, ch := range c.Game.lexicon.chapters {
			var names []string
			for _, verb := range ch.verbs {
				if verb.Role > role {
					continue
				}
				if names = append(names, verb.Name); verb.Name == topic {
					b.Add(verb.Help)
				}
			}
			if topic == "" && len(names) > 0 {
				b.AddLine().Pen(0, markup.Bold).Add(ch.title).Pen(0, 0).Add(": ").Add(strings.Join(names, ", "))
			}
		}
		if b.Len() == 0 {
			return c.Refuse("There is no help on that. HELP lists the commands.")
		}
		c.Show(b)
		return nil
	},
}
