package commands

import (
	"reflect"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// Panel is a GMCP message that holds some of a player's state. It is sent at login and
// whenever it differs. That is looked into after each change to the player's parts or
// equipment, after a reload, and once a second.
type Panel struct {
	Name string
	// Of returns the message's body, which must not be changed afterwards. It is nil if the
	// world has no such thing. Two bodies are compared deeply, unless they are a Comparer.
	Of func(c *Call) any
	// Empty is sent when a body has become nil.
	Empty any
	// Follows spares a panel from being worked out when nothing that it shows can have changed.
	Follows Source
}

// Source is what can change a panel. Each includes those after it.
type Source uint8

// The sources.
const (
	Anything Source = iota // such as the time
	TheBody                // the player's parts and equipment
	TheFiles               // a reload
)

// Comparer is a panel's body that can differ from the last in ways that are no news,
// such as the seconds that are left.
type Comparer interface {
	SameAs(earlier any) bool
}

func isSamePanel(body, earlier any) bool {
	if comparer, ok := body.(Comparer); ok && earlier != nil {
		return comparer.SameAs(earlier)
	}
	return reflect.DeepEqual(body, earlier)
}

func panelsOf(features []Feature) (panels []Panel) {
	for _, f := range features {
		panels = append(panels, f.Panels...)
	}
	return panels
}

// hasPanel reports whether a panel has that name, in any case.
func (g *Game) hasPanel(name string) bool {
	return slices.ContainsFunc(g.panels, func(panel Panel) bool { return strings.EqualFold(panel.Name, name) })
}

// sendPanels sends those that differ from what the client holds, or with always all.
func (p *Player) sendPanels(always bool) {
	if p.view == nil || p.behind || p.Body.Holder() == nil {
		return
	}
	g := p.game
	changed := Anything
	switch {
	case always || p.panelSet != g.World.Set():
		changed = TheFiles
	case p.panelRevision != p.Body.Revision():
		changed = TheBody
	}
	p.panelSet = g.World.Set()
	p.panelRevision = p.Body.Revision()
	if p.panels == nil {
		p.panels = make([]any, len(g.panels))
	}
	c := g.Call(p.Body)
	g.guard(func() {
		for i, panel := range g.panels {
			if panel.Follows > changed {
				continue
			}
			body := panel.Of(c)
			if isSamePanel(body, p.panels[i]) && (body == nil || !always) {
				continue
			}
			p.panels[i] = body
			if body == nil {
				body = panel.Empty
			}
			p.send(wire.Output{Kind: wire.Message, Name: panel.Name, Data: body})
		}
	})
}

// refreshView sends all of a client's state again.
func (p *Player) refreshView() {
	p.view.Refresh()
	p.sendPanels(true)
}
