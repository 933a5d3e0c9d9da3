package prefs

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Host is what changing a password needs of the server.
type Host interface {
	// ChangePassword replaces a character's password, if old is the present one. It
	// returns at once, and calls done on the loop.
	ChangePassword(name, old, chosen string, done func(err error))
}

var (
	presentPassword = messages.Add("password.ask_present", "Present password:")
	passwordChanged = messages.Add("password.done", "Your password has been changed.")
	noPasswords     = messages.Add("password.none", "There are no passwords here.")
)

var password = &commands.Verb{
	Name:      "password",
	Grammar:   []string{"password|passwd"},
	Help:      "Change your password. You are asked for the old one, and then twice for the new.",
	Needs:     commands.APlayer,
	Exact:     true,
	Essential: true,
	Run: func(c *commands.Call) error {
		host, ok := c.Game.Host.(Host)
		if !ok {
			return c.Refuse(noPasswords)
		}
		c.Player.AskPassword(presentPassword, func(c *commands.Call, old string) error {
			c.Player.AskNewPassword(func(c *commands.Call, chosen string) error { return changePassword(c, host, old, chosen) })
			return nil
		})
		return nil
	},
}

func changePassword(c *commands.Call, host Host, old, chosen string) error {
	if err := account.CheckReadable(old); err != nil {
		return &commands.WordedRefusal{Text: markup.Plain(commands.Sentence(err))}
	}
	p, changed := c.Player, c.Render(passwordChanged)
	done := func(err error) {
		if err != nil {
			p.Notify(markup.Plain(commands.Sentence(err)))
		} else {
			p.Notify(changed)
		}
	}
	c.Game.Afterwards(func() { host.ChangePassword(p.Name(), old, chosen, done) })
	return nil
}

var goodbye = messages.Add("quit.done", "Goodbye. Your belongings will be waiting for you.")

var quit = &commands.Verb{
	Name:      "quit",
	Grammar:   []string{"quit|logout"},
	Help:      "Leave the game. You keep your belongings, and come back to the same place.",
	Needs:     commands.APlayer,
	Exact:     true,
	Essential: true,
	Run: func(c *commands.Call) error {
		p, farewell := c.Player, c.Render(goodbye).String()
		c.Game.Afterwards(func() { p.Leave(farewell) })
		return nil
	},
}
