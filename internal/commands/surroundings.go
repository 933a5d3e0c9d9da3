package commands

import (
	"cmp"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Arrive shows an actor, if a player, the place that they have come to. One who is moved
// without it is shown the place once the action is over.
func Arrive(c *Call) {
	if c.Player != nil {
		c.Player.NoteSurroundings()
		c.Game.Call(c.Actor).Report(Arrived, nil)
	}
}

// NoteSurroundings says that the player has been shown their place as it is now.
func (p *Player) NoteSurroundings() {
	arrival, band := p.Body.Arrival(), p.game.World.Eye(p.Body).Band
	if p.arrival != arrival || p.band != band {
		shown := p.edit()
		shown.arrival = arrival
		shown.band = band
	}
}

// noticeSurroundings tells a player what an action has changed around them unasked: their
// place, or its light. It also takes up a change of their settings.
func (p *Player) noticeSurroundings() {
	if p.Body.Holder() == nil {
		return
	}
	if p.Settings().Display != p.display {
		p.configure()
	}
	before, now := p.band, p.game.World.Eye(p.Body).Band
	switch {
	case p.arrival != p.Body.Arrival():
		Arrive(p.game.Call(p.Body))
	case before != now:
		p.NoteSurroundings()
		p.game.Call(p.Body).Report(LightChanged, Fields{"before": int64(before), "now": int64(now)})
	}
}

// admits reports whether a player can be in a place.
func (g *Game) admits(place, body *world.Thing) bool {
	return place.IsHabitable() && !g.IsClosedTo(body, place)
}

// IsClosedTo reports whether a place is in a draft zone and the mover is not staff.
func (g *Game) IsClosedTo(mover, place *world.Thing) bool {
	w := g.World
	zone := w.ZoneOf(place)
	if zone == nil || !zone.Draft || zone == w.ZoneOf(w.Start()) || g.RoleOf(mover) >= account.Builder {
		return false
	}
	return mover.IsPlayer() || w.ZoneOf(mover) != zone
}

// BandBeyond returns how well a viewer sees a neighbouring place that sight reaches.
func (g *Game) BandBeyond(viewer, far *world.Thing) world.Band {
	if g.IsClosedTo(viewer, far) {
		return world.Black
	}
	return g.World.Band(viewer, far)
}

var (
	worldShifts = messages.Add("session.shifted", "The world shifts around you.")
	vanishes    = messages.Add("session.vanish", "{Actor} {vanish}.")
)

// Rescue moves a player whose place has been taken away or closed to them, and moves
// them back if it returns before they have gone anywhere.
func (g *Game) Rescue(p *Player) {
	w, body := g.World, p.Body
	belongs := cmp.Or(w.LastPlace(body), w.Successor(body.Holder()))
	move := func() { w.Relocate(body, belongs) }
	switch {
	case belongs == body.Holder() && g.admits(belongs, body):
		return
	case g.admits(belongs, body):
	case g.admits(body.Holder(), body):
		return
	case g.admits(w.Refuge(body), body):
		move = func() { w.Displace(body, w.Refuge(body), belongs) }
	default:
		move = func() { w.Displace(body, w.Start(), belongs) }
	}
	g.mustChange(func() error {
		c := g.Call(body)
		c.TellActor(worldShifts)
		if g.admits(body.Holder(), body) {
			c.TellOthers(vanishes)
		}
		move()
		c.TellOthers(appears)
		return nil
	})
}

// stopWaitingForPlace leaves a displaced player where they are if play, and not an
// edit, has opened their place again, as by putting down the boat that they were in.
func (g *Game) stopWaitingForPlace(p *Player) {
	if place := g.World.LastPlace(p.Body); place != nil && g.admits(place, p.Body) {
		g.World.ForgetDisplacement(p.Body)
	}
}
