package commands

// Relight shows some players, and their clients, a change of light that no action has
// made, as that of the sky. announce comes first for each, to say what the cause is.
// Players who have left play are passed over.
func (g *Game) Relight(players []*Player, announce func(c *Call)) {
	for _, p := range players {
		if g.PlayerOf(p.Body) != p {
			continue
		}
		g.mustChange(func() error {
			announce(g.Call(p.Body))
			return nil
		})
		p.noticeSurroundings()
		g.finishAction()
	}
	g.digest.ReadRelighting()
	for _, p := range players {
		switch {
		case g.PlayerOf(p.Body) != p || p.view == nil:
		case p.behind:
			p.staleView = true
		default:
			g.guard(func() { p.view.Update(&g.digest) })
			p.sendPanels(false)
		}
	}
}
