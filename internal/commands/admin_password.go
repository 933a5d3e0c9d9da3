package commands

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var passwordVerb = Verb{
	Name:    "password",
	Grammar: []string{"password|passwd"},
	Help:    "Change your password. You are asked for the old one, and then twice for the new.",
	Exact:   true,
	Run: func(c *Call) error {
		p := c.Player
		if p == nil || c.Game.host == nil {
			return c.Refuse("There are no passwords here.")
		}
		askSecret(p, "Present password: ", func(_ *Call, old string) error {
			askNewPassword(p, func(chosen string) {
				if err := account.CheckReadable(old); err != nil {
					p.showOutcome("", err)
					return
				}
				p.game.host.ChangePassword(p.Name(), old, chosen, func(err error) { p.showOutcome("Your password has been changed.", err) })
			})
			return nil
		})
		return nil
	},
}

// askSecret asks for a hidden line. An empty one calls the whole thing off.
func askSecret(p *Player, prompt string, answer func(c *Call, line string) error) {
	p.dialogue = &Dialogue{Prompt: markup.Plain(prompt), Secret: true, Answer: func(c *Call, line string) error {
		if line == "" {
			return c.Refuse("The password is unchanged.")
		}
		return answer(c, line)
	}}
}

// askNewPassword judges nothing before the last answer, so that a password that
// was typed ahead never runs as a command.
func askNewPassword(p *Player, chose func(password string)) {
	askSecret(p, "New password: ", func(_ *Call, chosen string) error {
		askSecret(p, "New password again: ", func(c *Call, again string) error {
			if again != chosen {
				return c.Refuse("The two do not match, so the password is unchanged.")
			}
			if err := account.CheckPassword(chosen); err != nil {
				return c.Refuse("{1} It is unchanged.", Sentence(err))
			}
			chose(chosen)
			return nil
		})
		return nil
	})
}
