package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Memento is what a player's session keeps through a restart in place. The new
// game must have the player's name in Options.Lingering.
type Memento struct {
	Name     string              `json:"name"`
	Supports gmcp.Supports       `json:"supports,omitempty"`
	Watched  []string            `json:"watched,omitempty"` // the ids whose lists the client holds
	It       []string            `json:"it,omitempty"`
	Waiting  []shorthand.Command `json:"waiting,omitempty"`
	Last     []shorthand.Command `json:"last,omitempty"`
	Teller   string              `json:"teller,omitempty"`
	// Leader is the id of whom the player follows, and LeaderName how they know them.
	Leader     string `json:"leader,omitempty"`
	LeaderName string `json:"leader_name,omitempty"`
	// Secret is set if the next line answers a hidden prompt, and must not be run.
	Secret bool `json:"secret,omitempty"`
}

// Suspend returns the player's Memento, and changes nothing.
func (p *Player) Suspend() Memento {
	m := Memento{Name: p.Name(), Supports: p.supports, Waiting: p.waiting, Secret: p.dialogue != nil && p.dialogue.Secret}
	m.Last, m.Teller = slices.Clone(p.last), p.lastTeller
	if t := p.game.parties.leaders[p.Body]; t.leader != nil {
		m.Leader, m.LeaderName = t.leader.ID(), t.knownAs
	}
	if p.view != nil {
		m.Watched = p.view.Watched()
	}
	for _, t := range p.it {
		m.It = append(m.It, t.ID())
	}
	return m
}

// Resume is Join for a link that has come through a restart: nobody is told anything.
func (g *Game) Resume(m Memento, client wire.Client, link Link) (*Player, error) {
	if g.Player(m.Name) == nil {
		return g.Join(m.Name, client, link)
	}
	p, _, err := g.attach(m.Name, client, link)
	if err != nil {
		return nil, err
	}
	p.supports, p.waiting, p.last, p.lastTeller = m.Supports, m.Waiting, m.Last, m.Teller
	if leader := g.World.Thing(m.Leader); leader != nil {
		g.tie(p.Body, tie{leader, m.LeaderName})
	}
	if p.settings.Prompt != "" {
		p.shownPrompt = p.ownPrompt()
	}
	p.remember(g.World.Eye(p.Body))
	p.it = thingsWithIDs(g.World, m.It)
	if p.setClient(client); p.view != nil {
		for _, id := range m.Watched {
			p.view.Watch(id)
		}
	}
	if m.Secret {
		p.dialogue = &Dialogue{Secret: true, Answer: func(c *Call, _ string) error {
			return c.Refuse("The server restarted in the middle of that. Please begin it again.")
		}}
	}
	return p, nil
}

func thingsWithIDs(w *world.World, ids []string) []*world.Thing {
	var found []*world.Thing
	for _, id := range ids {
		if t := w.Thing(id); t != nil {
			found = append(found, t)
		}
	}
	return found
}
