package commands

import "github.com/oxidusd/oxidusd/internal/world"

// settle ends an action: its witnesses get their text and their GMCP.
func (g *Game) settle() {
	g.followUp()
	g.settleWith(g.findWitnesses(), false)
}

func (g *Game) findWitnesses() []*Player {
	g.witnesses = g.witnesses[:0]
	g.World.Witnesses(func(body *world.Thing) {
		if p := g.players[body]; p != nil {
			g.witnesses = append(g.witnesses, p)
		}
	})
	return g.witnesses
}

// settleWith is settle for given witnesses. With refresh, their GMCP is sent whole.
func (g *Game) settleWith(players []*Player, refresh bool) {
	w := g.World
	for _, p := range players {
		p.noticeSurroundings()
	}
	for _, told := range w.Told() {
		if p := g.players[told.To]; p != nil {
			p.witness(told.Output)
		}
	}
	digested := false
	for _, p := range players {
		switch {
		case p.view == nil:
		case p.behind:
			p.staleView = true
		case refresh:
			p.view.Refresh()
		default:
			if !digested {
				g.digest.Read(w.Changes())
				digested = true
			}
			p.view.Update(&g.digest)
		}
	}
	for _, p := range players {
		if !p.behind {
			p.refreshPrompt()
		}
	}
	w.Finish()
	g.scripts.EndAction()
}
