package travel

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// trail is a leader's step, and the followers who saw it begin.
type trail struct {
	leader    *world.Thing
	arrival   uint64     // the leader's, before the step
	exit      world.Exit // without a name, it leads into a vessel
	followers []*world.Thing
}

// leaveTrail comes before the actor takes an exit, while their lamp still lights the
// place. Followers take it once the step and all that it set off are done, so a door
// that slams behind the leader stops the rest. Each leaves a trail for their own.
func leaveTrail(c *commands.Call, exit world.Exit) {
	g := c.Game
	var followers []*world.Thing
	for _, follower := range followersOf(g, c.Actor) {
		eye := c.World.Eye(follower)
		if eye.Place == c.Place() && eye.Band >= world.Dim && tieOf(g, follower).KnownAs == knownAs(c.Actor) {
			followers = append(followers, follower)
		}
	}
	if len(followers) == 0 {
		return
	}
	t := trail{leader: c.Actor, arrival: c.Actor.Arrival(), exit: exit, followers: followers}
	t.exit.From = c.Place()
	g.Afterwards(func() { t.lead(g) })
}

func (t trail) lead(g *commands.Game) {
	if t.leader.Holder() != t.exit.To || t.leader.Arrival() == t.arrival {
		return // the step was refused, or they have gone on from there
	}
	for _, follower := range t.followers {
		p := g.PlayerOf(follower)
		if p != nil && p.Link() != nil && follower.Place() == t.exit.From {
			_ = g.Attempt(follower, t.take) // a follower who cannot has been told why
		}
	}
}

var (
	follows   = messages.Add("follow.step", "You follow {leader}.", "leader")
	trailLost = messages.Add("follow.lost", "You cannot find the way that {leader} took.", "leader")
)

func (t trail) take(c *commands.Call) error {
	leader := following.Of(c.Player).KnownAs
	if t.exit.Name == "" {
		c.TellActor(follows, leader)
		return c.About(t.exit.To, nil).Do("enter")
	}
	exit, ok := c.World.Exit(t.exit.From, t.exit.Name) // as it is now
	if !ok || !c.World.Knows(c.Actor, exit) {
		return c.Refuse(trailLost, leader)
	}
	c.TellActor(follows, leader)
	return goBy(c, exit)
}
