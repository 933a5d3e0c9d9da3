package calendar

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	sunRises = messages.Add("sky.dawn", "The sun rises.")
	sunSets  = messages.Add("sky.dusk", "The sun sets.")
)

// playersPerTick keeps a crowd from holding up the loop.
const playersPerTick = 8

// news is a change of the sky, on its way to the players.
type news struct {
	untold []*commands.Player
	// sun is what those under the sky are told, if anything.
	sun *message.Message
}

func (n *news) isSpreading() bool { return len(n.untold) > 0 }

// changeSky visits no room and no player. It only notes who is to be told.
func (n *news) changeSky(g *commands.Game, sky world.Sky) {
	before := g.World.Sky()
	if sky == before {
		return
	}
	g.World.SetSky(sky)
	if sky.Light == before.Light && sky.Moment.Period() == before.Moment.Period() {
		return
	}
	n.untold = slices.Clone(g.Players())
	switch {
	case sky.Moment.IsNight() == before.Moment.IsNight():
		n.sun = nil
	case sky.Moment.IsNight():
		n.sun = sunSets
	default:
		n.sun = sunRises
	}
}

// spread tells the next few players.
func (n *news) spread(g *commands.Game) {
	if !n.isSpreading() {
		return
	}
	count := min(len(n.untold), playersPerTick)
	next := n.untold[:count]
	n.untold = n.untold[count:]
	g.Relight(next, n.announce)
	clear(next) // so that those who log out can be freed
}

func (n *news) announce(c *commands.Call) {
	if n.sun != nil && c.Actor.IsOutdoors() && c.Actor.Has(markup.Vision) {
		c.TellActor(n.sun)
	}
}
