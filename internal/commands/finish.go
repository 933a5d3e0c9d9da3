package commands

import (
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Afterwards has something done once the action in hand and all its hooks are over,
// unless that is undone. It is for a change of its own, such as a follower's step or a kick.
func (g *Game) Afterwards(followUp func()) {
	waiting := len(g.followUps)
	g.World.OnUndo(func() { g.followUps = g.followUps[:waiting] })
	g.followUps = append(g.followUps, followUp)
}

// Bounds that keep a script which marches a leader to and fro from holding the loop.
const (
	// maxFurtherFollowUps is how many may come of those that an action itself asked for.
	maxFurtherFollowUps = 400
	maxNoticings        = 8
)

// finishAction sends an action's witnesses their text and their GMCP, and makes it final.
func (g *Game) finishAction() { g.deliver(g.gatherWitnesses(), false) }

// gatherWitnesses runs what comes after an action, and returns the players whose view it
// may have altered. Each has been shown a new place or a change of light by then.
func (g *Game) gatherWitnesses() []*Player {
	searched := 0 // of the changes, for gains
	for round := 1; ; round++ {
		g.runFollowUps()
		g.witnesses = g.witnesses[:0]
		g.World.Witnesses(func(body *world.Thing) {
			if p := g.players[body]; p != nil {
				g.witnesses = append(g.witnesses, p)
			}
		})
		if round > maxNoticings {
			return g.witnesses
		}
		// Listeners to what players notice may change the world in turn.
		changes := len(g.World.Changes())
		g.tellFeaturesOfWitnesses()
		for _, p := range g.witnesses {
			p.noticeSurroundings()
		}
		g.reportGains(g.World.Changes()[searched:changes])
		searched = changes
		if len(g.World.Changes()) == changes && len(g.followUps) == 0 {
			return g.witnesses
		}
	}
}

func (g *Game) runFollowUps() {
	for left := len(g.followUps) + maxFurtherFollowUps; left > 0 && len(g.followUps) > 0; left-- {
		next := g.followUps[0]
		g.followUps = g.followUps[1:]
		g.guard(next)
	}
	g.followUps = nil
}

// deliver sends what was told, and the witnesses' GMCP: with refresh, all of it afresh.
func (g *Game) deliver(witnesses []*Player, refresh bool) {
	for _, told := range g.World.Told() {
		if p := g.players[told.To]; p != nil {
			p.witness(told.Output)
			if p.shownPrompt != "" && told.Output.Kind != wire.Message {
				g.prompted = append(g.prompted, p) // it is drawn again, and time may have changed its figures
			}
		}
	}
	digested := false
	for _, p := range witnesses {
		switch {
		case p.view == nil:
		case p.behind:
			p.staleView = true
		case refresh:
			g.guard(p.refreshView)
		default:
			if !digested {
				g.digest.Read(g.World.Changes())
				digested = true
			}
			g.guard(func() { p.view.Update(&g.digest) })
			if p.panelRevision != p.Body.Revision() {
				p.sendPanels(false)
			}
		}
	}
	for _, p := range witnesses {
		p.refreshPrompt()
	}
	for _, p := range g.prompted {
		p.refreshPrompt()
	}
	g.prompted = g.prompted[:0]
	g.World.Finish()
	g.scripts.EndAction()
}
