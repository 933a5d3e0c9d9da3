package commands

import (
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// FallBehind says that the client has too much to read. Until CatchUp it is sent
// nothing of what happens, and the player is given no input.
func (p *Player) FallBehind() { p.behind = true }

var fellBehind = messages.Add("session.fell_behind",
	"Your link fell behind, so you missed {count line}. <link>LOOK</link> shows how things stand.", "count")

// CatchUp tells the player what they missed, and sends their client all state afresh.
func (p *Player) CatchUp() {
	if p.missedLines > 0 {
		p.Notify(p.render(fellBehind, p.missedLines))
	}
	if p.staleView && p.view != nil {
		p.send(gmcp.MapChanged())
		p.game.guard(p.view.Refresh)
	}
	p.behind = false
	p.sendPanels(false)
	p.missedLines = 0
	p.staleView = false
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

// sendState sends a message that CatchUp makes up for, if the client is behind.
func (p *Player) sendState(output wire.Output) {
	if p.behind {
		p.staleView = true
		return
	}
	p.send(output)
}
