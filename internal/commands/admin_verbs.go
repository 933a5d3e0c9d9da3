package commands

import (
	"errors"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// adminVerbs makes a verb of each power.
func adminVerbs() []*Verb {
	verbs := []*Verb{{
		Name: "admin", Grammar: []string{"admin"}, Help: "List what an admin can do.", Role: account.Admin,
		Run: func(c *Call) error {
			for _, power := range Powers() {
				c.TellActor("admin {1}: {2}.", inGame(power).Usage(), power.Help)
			}
			return nil
		},
	}}
	for _, power := range Powers() {
		verbs = append(verbs, inGame(power).verb())
	}
	return verbs
}

// inGame takes away the arguments that are only for the shell: a password would
// be echoed and logged, and an admin in the game has no say over the server's files.
func inGame(p Power) Power {
	p.Args = strings.TrimSpace(strings.NewReplacer("[PASSWORD]", "", "[FILE]", "").Replace(p.Args))
	return p
}

func (p Power) verb() *Verb {
	rest := " <text>"
	if p.Name == "passwd" {
		rest = " <word>" // a line that matches is logged
	}
	v := &Verb{Name: "admin " + p.Name, Help: p.Help + ": " + p.Usage() + ".", Role: account.Admin, Exact: true}
	if p.forBuilders {
		v.Role = account.Builder
	}
	v.Grammar, v.Verbatim = []string{v.Name, v.Name + rest}, strings.Contains(p.Args, "...")
	if p.bare {
		v.Name, v.Grammar = p.Name, append([]string{p.Name, p.Name + rest}, v.Grammar...)
	}
	v.Run = func(c *Call) error {
		order := Order{By: c.Player.Name(), Power: p.Name, Args: append(c.Words, strings.Fields(c.Text)...)}
		if err := p.Check(order.Args); err != nil {
			return c.Refuse("{1}", Sentence(err))
		}
		switch p.Name {
		case "passwd":
			askNewPassword(c.Player, func(chosen string) {
				order.Args = append(order.Args, chosen)
				c.Player.give(order, v.Role)
			})
		case "delete", "stop":
			confirm(c.Player, "Really "+freeText(append([]string{p.Name}, order.Args...))+"?", func() { c.Player.give(order, v.Role) })
		default:
			c.Player.give(order, v.Role)
		}
		return nil
	}
	return v
}

func confirm(p *Player, question string, confirmed func()) {
	p.dialogue = &Dialogue{Prompt: markup.Plain(question + " (yes or no) "), Answer: func(c *Call, line string) error {
		if !strings.EqualFold(strings.TrimSpace(line), "yes") {
			return c.Refuse("Nothing was done.")
		}
		confirmed()
		return nil
	}}
}

// give has the player's order carried out once their verb is over.
func (p *Player) give(order Order, needs account.Role) {
	p.afterwards = func() { p.carryOut(order, needs) }
}

func (p *Player) carryOut(order Order, needs account.Role) {
	if p.Account().Role < needs { // it may have been taken away at a prompt
		p.showOutcome("", errors.New("you are no longer an admin"))
		return
	}
	answer, err := p.game.Administer(order)
	if errors.Is(err, ErrForHost) && p.game.host != nil {
		p.game.host.Administer(order, p.showOutcome)
	} else {
		p.showOutcome(answer, err)
	}
}

// showOutcome needs no action around it, so a Host may call it.
func (p *Player) showOutcome(answer string, err error) {
	if err != nil {
		answer = Sentence(err)
	}
	p.send(wire.Output{Text: markup.Text{{Text: answer, Style: markup.Pre}}})
}

// Sentence makes an error that was worded for people into a sentence.
func Sentence(err error) string {
	return strings.TrimSuffix(english.Capitalize(err.Error()), ".") + "."
}
