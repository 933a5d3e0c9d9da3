package commands

import (
	"encoding/json"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// Memento is what a player's session keeps through a restart in place. The new
// game must have the player's name in Options.Lingering.
type Memento struct {
	Name     string                     `json:"name"`
	Supports gmcp.Supports              `json:"supports,omitempty"`
	TextBox  bool                       `json:"text_box,omitempty"`
	Watched  []string                   `json:"watched,omitempty"` // the ids whose lists the client holds
	It       []string                   `json:"it,omitempty"`
	Errand   string                     `json:"errand,omitempty"`
	Waiting  []shorthand.Command        `json:"waiting,omitempty"`
	Last     []shorthand.Command        `json:"last,omitempty"`
	Parts    map[string]json.RawMessage `json:"parts,omitempty"`
	// Secret is set if the next line answers a hidden prompt, and must not be run.
	Secret bool `json:"secret,omitempty"`
}

// Suspend returns the player's Memento, and changes nothing.
func (p *Player) Suspend() Memento {
	m := Memento{
		Name:     p.Name(),
		Supports: p.supports,
		TextBox:  p.hasTextBox,
		Errand:   p.errand,
		Waiting:  p.waiting,
		Last:     slices.Clone(p.last),
		Parts:    map[string]json.RawMessage{},
		Secret:   p.dialogue != nil && p.dialogue.Secret,
	}
	for name, value := range p.parts {
		if encoded, err := json.Marshal(value); err == nil {
			m.Parts[name] = encoded
		}
	}
	if p.view != nil {
		m.Watched = p.view.Watched()
	}
	for _, t := range p.it {
		m.It = append(m.It, t.ID())
	}
	return m
}

var interrupted = messages.Add("session.interrupted", "The server restarted in the middle of that. Please begin it again.")

// Resume is Join for a link that has come through a restart: nobody is told anything.
func (g *Game) Resume(m Memento, client wire.Client, link Link) (*Player, error) {
	if g.Player(m.Name) == nil {
		return g.Join(m.Name, client, link)
	}
	p, _, err := g.attach(m.Name, client, link)
	if err != nil {
		return nil, err
	}
	p.restore(m)
	p.setClient(client)
	if p.view != nil {
		for _, id := range m.Watched {
			g.guard(func() { p.view.Watch(id) })
		}
	}
	g.Call(p.Body).Report(Resumed, nil)
	g.finishAction()
	return p, nil
}

func (p *Player) restore(m Memento) {
	p.supports = m.Supports
	p.hasTextBox = m.TextBox
	p.errand = m.Errand
	p.waiting = m.Waiting
	p.last = m.Last
	p.parts = map[string]any{}
	for name, encoded := range m.Parts {
		p.parts[name] = encoded
	}
	for _, id := range m.It {
		if t := p.game.World.Thing(id); t != nil {
			p.it = append(p.it, t)
		}
	}
	p.awaitDraftLine()
	if m.Secret {
		p.dialogue = &Dialogue{Secret: true, Answer: func(c *Call, _ string) error { return c.Refuse(interrupted) }}
	}
	if p.promptFormat(new(p.Settings())) != "" {
		p.shownPrompt = p.ownPrompt()
	}
	p.NoteSurroundings()
}
