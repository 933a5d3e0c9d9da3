package admin

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

var powerLine = messages.Add("admin.power", "admin {usage}: {help}.", "usage", "help")

// verbs makes a verb of each power, and one that lists them.
func verbs() []*commands.Verb {
	all := []*commands.Verb{{
		Name:    "admin",
		Grammar: []string{"admin"},
		Help:    "List what an admin can do.",
		Role:    account.Admin,
		Run: func(c *commands.Call) error {
			for _, power := range Powers() {
				c.TellActor(powerLine, power.inGame().Usage(), power.Help)
			}
			return nil
		},
	}}
	for _, power := range Powers() {
		all = append(all, power.inGame().verb())
	}
	return all
}

// inGame takes away the arguments that are only for the shell: a password would
// be echoed and logged, and an admin in the game has no say over the server's files.
func (p Power) inGame() Power {
	p.Args = strings.TrimSpace(strings.NewReplacer("[PASSWORD]", "", "[FILE]", "").Replace(p.Args))
	return p
}

func (p Power) role() account.Role {
	if p.forBuilders {
		return account.Builder
	}
	return account.Admin
}

func (p Power) verb() *commands.Verb {
	slot := " <text>"
	if p.takesAnyWords() {
		slot = " <line>"
	} else if p.Name == "passwd" {
		slot = " <word>" // a line that matches is logged
	}
	name := "admin " + p.Name
	grammar := []string{name, name + slot}
	if p.bare {
		name = p.Name
		grammar = append([]string{name, name + slot}, grammar...)
	}
	return &commands.Verb{
		Name:    name,
		Grammar: grammar,
		Help:    p.Help + ": " + p.Usage() + ".",
		Role:    p.role(),
		Exact:   true,
		Run:     p.takeOrder,
	}
}

var (
	reallySure  = messages.Add("admin.confirm", "Really {order}? (yes or no)", "order")
	nothingDone = messages.Add("admin.not_confirmed", "Nothing was done.")
	demoted     = messages.Add("admin.demoted", "You are no longer an admin.")
)

// takeOrder asks first for what a line should not hold, and whether what cannot be taken back is meant.
func (p Power) takeOrder(c *commands.Call) error {
	order := Order{By: c.Player.Name(), Power: p.Name, Args: append(c.Words, strings.Fields(c.Text)...)}
	if err := p.Check(order.Args); err != nil {
		return &commands.WordedRefusal{Text: markup.Plain(commands.Sentence(err))}
	}
	switch p.Name {
	case "passwd":
		c.Player.AskNewPassword(func(c *commands.Call, chosen string) error {
			order.Args = append(order.Args, chosen)
			return p.carryOut(c, order)
		})
	case "delete", "stop":
		prompt := c.Render(reallySure, freeText(append([]string{p.Name}, order.Args...)))
		c.Player.Ask(commands.Dialogue{Prompt: prompt, Answer: func(c *commands.Call, line string) error {
			if !strings.EqualFold(strings.TrimSpace(line), "yes") {
				return c.Refuse(nothingDone)
			}
			return p.carryOut(c, order)
		}})
	default:
		return p.carryOut(c, order)
	}
	return nil
}

func (p Power) carryOut(c *commands.Call, order Order) error {
	g, admin := c.Game, c.Player
	if admin.Account().Role < p.role() { // it may have been taken away at a prompt
		return c.Refuse(demoted)
	}
	if p.run == nil {
		host, ok := g.Host.(Host)
		if !ok {
			return &commands.WordedRefusal{Text: outcome("", ErrForHost)}
		}
		done := func(answer string, err error) { admin.Notify(outcome(answer, err)) }
		g.Afterwards(func() { host.Administer(order, done) })
		return nil
	}
	answer, err := p.run(g, order)
	if err != nil {
		return &commands.WordedRefusal{Text: outcome("", err)}
	}
	// The answer comes last, after any kick that it reports.
	g.Afterwards(func() { g.World.Tell(admin.Body, wire.Output{Text: outcome(answer, nil)}) })
	return nil
}

func outcome(answer string, err error) markup.Text {
	if err != nil {
		answer = commands.Sentence(err)
	}
	return markup.Text{{Text: answer, Style: markup.Pre}}
}
