package prefs

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Host is what passwords need of the server. Its methods that have a done return
// at once, and call it on the loop.
type Host interface {
	// ChangePassword replaces a character's password, if old is the present one.
	ChangePassword(name, old, chosen string, done func(err error))
	// CheckPassword gives done an error unless typed is the character's password.
	CheckPassword(name, typed string, done func(err error))
}

var (
	presentPassword = messages.Add("password.ask_present", "Present password:")
	passwordChanged = messages.Add("password.done", "Your password has been changed.")
	othersRevoked   = messages.Add("password.revoked",
		"Your SSH keys and other sessions went with the old one, in case they were not yours.")
	noPasswords = messages.Add("password.none", "There are no passwords here.")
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
		return refusalOf(err)
	}
	p := c.Player
	b := c.Reply()
	c.WriteLine(b, passwordChanged)
	if a := p.Account(); len(a.Keys) > 0 || len(a.LiveSessions(c.World.Now())) > 0 {
		c.WriteLine(b, othersRevoked)
	}
	changed := b.Text()
	done := func(err error) { tellOutcome(p, changed, err) }
	c.Game.Afterwards(func() { host.ChangePassword(p.Name(), old, chosen, done) })
	return nil
}

func refusalOf(err error) error {
	return &commands.WordedRefusal{Text: markup.Plain(commands.Sentence(err))}
}

// tellOutcome is for work that ends after its command has.
func tellOutcome(p *commands.Player, success markup.Text, err error) {
	if err != nil {
		p.Notify(markup.Plain(commands.Sentence(err)))
	} else {
		p.Notify(success)
	}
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
		a := p.Account()
		a.EndSession(a.LastSession)
		c.Game.Accounts.Put(a)
		c.Game.Afterwards(func() { p.Quit(farewell) })
		return nil
	},
}
