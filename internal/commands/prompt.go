package commands

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	commandPrompt = markup.Plain("> ")
	pagerPrompt   = markup.Plain("(Enter for more, q to stop) > ")
)

func (p *Player) prompt() {
	p.shownPrompt = ""
	switch d := p.dialogue; {
	case d != nil && d.Secret:
		p.send(wire.Output{Kind: wire.SecretPrompt, Text: d.Prompt})
	case d != nil:
		p.send(wire.Output{Kind: wire.Prompt, Text: d.Prompt})
	case len(p.unread) > 0:
		p.send(wire.Output{Kind: wire.Prompt, Text: pagerPrompt})
	case p.settings.Prompt == "":
		p.send(wire.Output{Kind: wire.Prompt, Text: commandPrompt})
	default:
		p.shownPrompt = p.ownPrompt()
		p.send(wire.Output{Kind: wire.Prompt, Text: markup.Plain(p.shownPrompt)})
	}
}

// refreshPrompt replaces a prompt whose figures something else has changed.
func (p *Player) refreshPrompt() {
	if p.shownPrompt != "" && p.Body.Holder() != nil && p.shownPrompt != p.ownPrompt() {
		p.prompt()
	}
}

const promptTokens = "{name}, {load}, {capacity}, {room} and {exits}"

func (p *Player) ownPrompt() string {
	c := p.game.call(p.Body)
	eye := c.Eye()
	figure := func(m mass.Mass) string {
		if !c.World.UsesMass() || m == mass.Unlimited {
			return "-"
		}
		return c.massText(m)
	}
	var exits []string
	for exit := range c.World.ExitsFor(p.Body, eye.Place) {
		if exit.To != nil && eye.Band > world.Black {
			exits = append(exits, exit.Name)
		}
	}
	return strings.NewReplacer(
		"{name}", p.Name(),
		"{load}", figure(p.Body.Inside().Fill()),
		"{capacity}", figure(p.Body.Inside().Capacity()),
		"{room}", narrate.Title(eye.Place, eye.Band).String(),
		"{exits}", strings.Join(exits, ", "),
	).Replace(p.settings.Prompt) + " "
}
