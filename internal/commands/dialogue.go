package commands

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Dialogue takes a player's next line in place of the parser.
type Dialogue struct {
	Prompt markup.Text
	// Secret hides what is typed.
	Secret bool
	// Answer runs like a verb. It may start another Dialogue.
	Answer func(c *Call, line string) error
}

// Ask starts a dialogue, unless the action in hand is undone.
func (p *Player) Ask(d Dialogue) { p.edit().dialogue = &d }

func (p *Player) answer(line string) {
	d := p.dialogue
	p.dialogue = nil
	_ = p.game.Attempt(p.Body, func(c *Call) error { return d.Answer(c, line) }) // the player has been told
}

var (
	newPassword       = messages.Add("password.ask_new", "New password:")
	newPasswordAgain  = messages.Add("password.ask_again", "New password again:")
	passwordUnchanged = messages.Add("password.unchanged", "The password is unchanged.")
	passwordsDiffer   = messages.Add("password.mismatch", "The two do not match, so the password is unchanged.")
	passwordUnfit     = messages.Add("password.unfit", "{Why} It is unchanged.", "why")
)

// AskPassword asks for a hidden line. An empty one calls the whole thing off.
func (p *Player) AskPassword(prompt *message.Message, answer func(c *Call, password string) error) {
	p.Ask(Dialogue{Prompt: p.render(prompt), Secret: true, Answer: func(c *Call, line string) error {
		if line == "" {
			return c.Refuse(passwordUnchanged)
		}
		return answer(c, line)
	}})
}

// AskNewPassword asks twice. It judges nothing before the last answer, so that a password
// that was typed ahead never runs as a command.
func (p *Player) AskNewPassword(chose func(c *Call, password string) error) {
	p.AskPassword(newPassword, func(_ *Call, chosen string) error {
		p.AskPassword(newPasswordAgain, func(c *Call, again string) error {
			if again != chosen {
				return c.Refuse(passwordsDiffer)
			}
			if err := account.CheckPassword(chosen); err != nil {
				return c.Refuse(passwordUnfit, Sentence(err))
			}
			return chose(c, chosen)
		})
		return nil
	})
}
