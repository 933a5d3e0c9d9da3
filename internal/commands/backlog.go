package commands

import (
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// FallBehind says that the client has too much to read. Until CatchUp it is sent
// nothing of what happens, and the player is given no input.
func (p *Player) FallBehind() { p.behind = true }

// CatchUp tells the player what they missed, and sends their client all state afresh.
func (p *Player) CatchUp() {
	missed, stale := p.missedLines, p.staleView
	p.behind, p.missedLines, p.staleView = false, 0, false
	if missed > 0 {
		notice := "Your link fell behind, so you missed " + countOf(missed, "line") + ". LOOK shows how things stand."
		p.send(wire.Output{Text: markup.Plain(notice)})
	}
	if stale && p.view != nil {
		p.view.Refresh()
	}
	p.refreshPrompt()
}

// witness sends what an action has told the player, unless their client is behind.
func (p *Player) witness(output wire.Output) {
	switch {
	case !p.behind:
		p.send(output)
	case output.Kind != wire.Message:
		p.missedLines++
	}
}
