package commands

import (
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

var (
	commandPrompt = markup.Plain("> ")
	pagerPrompt   = messages.Add("pager.prompt", "(Enter for more, q to stop) >")
)

func (p *Player) prompt() {
	p.shownPrompt = ""
	settings := p.Settings()
	switch d := p.dialogue; {
	case d != nil && d.Secret:
		p.send(wire.Output{Kind: wire.SecretPrompt, Text: spaced(d.Prompt)})
	case d != nil:
		p.send(wire.Output{Kind: wire.Prompt, Text: spaced(d.Prompt)})
	case len(p.unread) > 0:
		p.send(wire.Output{Kind: wire.Prompt, Text: spaced(p.render(pagerPrompt))})
	case settings.NoPrompt:
		p.send(wire.Output{Kind: wire.Prompt}) // it takes the place of the last one
	case p.promptFormat(&settings) == "":
		p.send(wire.Output{Kind: wire.Prompt, Text: commandPrompt})
	default:
		p.shownPrompt = p.ownPrompt()
		p.send(wire.Output{Kind: wire.Prompt, Text: markup.Plain(p.shownPrompt)})
	}
}

// spaced parts a prompt from what the player types after it.
func spaced(prompt markup.Text) markup.Text {
	if len(prompt) == 0 {
		return nil
	}
	return new(markup.Builder).AddText(prompt).Add(" ").Text()
}

// refreshPrompt replaces a prompt whose figures something else has changed.
func (p *Player) refreshPrompt() {
	if p.shownPrompt != "" && !p.behind && p.Body.Holder() != nil && p.shownPrompt != p.ownPrompt() {
		p.prompt()
	}
}
