package prefs

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
)

var nothingToRepeat = messages.Add("again.nothing", "There is nothing to repeat.")

var again = &commands.Verb{
	Name:    "again",
	Grammar: []string{"again|!"},
	Help:    "Do your last line again.",
	Needs:   commands.APlayer,
	Exact:   true,
	// A line that has something to repeat is written out before it gets here.
	Run: func(c *commands.Call) error { return c.Refuse(nothingToRepeat) },
}

var (
	aliasDefined = messages.Add("alias.done", `"{word}" now stands for: {commands}`, "word", "commands")
	aliasIs      = messages.Add("alias.list", `"{word}" stands for: {commands}`, "word", "commands")
	noSuchAlias  = messages.Add("alias.none", "You have no such alias. HELP ALIAS says how to make one.")
	aliasRemoved = messages.Add("unalias.done", `"{word}" is no longer an alias.`, "word")
)

var alias = &commands.Verb{
	Name: "alias",
	Grammar: []string{
		"alias <word> <line>",
		"alias <word>",
		"alias|aliases",
	},
	Help: fmt.Sprintf(`Make a word of your own for one or more commands: "alias stash open bag;put $1 in bag;close bag". `+
		`$1 to $9 are the words typed after it, and $* is all of them; without these, they go on the end. \; is a plain semicolon. `+
		`You can have %d aliases of %d characters. "alias" alone lists them.`, shorthand.MaxAliases, shorthand.MaxAliasRunes),
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		if c.Text == "" {
			return listAliases(c)
		}
		aliases, err := c.Player.Expander().Define(c.Words[0], c.Text)
		if err != nil {
			return err
		}
		setAliases(c.Player, aliases)
		c.TellActor(aliasDefined, c.Words[0], c.Text)
		return nil
	},
}

func setAliases(p *commands.Player, aliases map[string]string) {
	settings := p.Settings()
	settings.Aliases = aliases
	p.SetSettings(settings)
}

func listAliases(c *commands.Call) error {
	b, aliases := c.Reply(), c.Player.Settings().Aliases
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		if len(c.Words) == 0 || c.Words[0] == name {
			c.WriteLine(b, aliasIs, name, aliases[name])
		}
	}
	if b.Len() == 0 {
		return c.Refuse(noSuchAlias)
	}
	c.Page(b)
	return nil
}

var unalias = &commands.Verb{
	Name:    "unalias",
	Grammar: []string{"unalias <word>"},
	Help:    "Remove an alias.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		name, aliases := c.Words[0], maps.Clone(c.Player.Settings().Aliases)
		if _, ok := aliases[name]; !ok {
			return c.Refuse(noSuchAlias)
		}
		delete(aliases, name)
		setAliases(c.Player, aliases)
		c.TellActor(aliasRemoved, name)
		return nil
	},
}
