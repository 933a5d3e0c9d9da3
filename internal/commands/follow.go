package commands

import (
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxParty bounds a leader and all who follow, at any remove, and so the work of one step.
const maxParty = 20

// parties is who follows whom. It lasts as long as they are in play.
type parties struct {
	leaders   map[*world.Thing]tie
	followers map[*world.Thing][]*world.Thing
	trails    []trail
}

// tie is a follower's hold on a leader, whom they know only by appearance.
type tie struct {
	leader  *world.Thing
	knownAs string
}

// trail is a leader's step, and the followers who saw it begin.
type trail struct {
	leader    *world.Thing
	arrival   uint64 // before the step
	exit      world.Exit
	followers []*world.Thing
}

func newParties() parties {
	return parties{leaders: map[*world.Thing]tie{}, followers: map[*world.Thing][]*world.Thing{}}
}

// tie has a follower follow a leader, or with a zero tie nobody. It is undone with the action.
func (g *Game) tie(follower *world.Thing, next tie) {
	p, before := &g.parties, g.parties.leaders[follower]
	old, joined := p.followers[before.leader], p.followers[next.leader]
	g.World.OnUndo(func() {
		p.setLeader(follower, before)
		p.setFollowers(next.leader, joined)
		p.setFollowers(before.leader, old)
	})
	p.setLeader(follower, next)
	p.setFollowers(before.leader, slices.DeleteFunc(slices.Clone(old), func(t *world.Thing) bool { return t == follower }))
	p.setFollowers(next.leader, append(slices.Clip(p.followers[next.leader]), follower))
}

func (p *parties) setLeader(follower *world.Thing, t tie) {
	if t.leader == nil {
		delete(p.leaders, follower)
	} else {
		p.leaders[follower] = t
	}
}

func (p *parties) setFollowers(leader *world.Thing, followers []*world.Thing) {
	if leader == nil || len(followers) == 0 {
		delete(p.followers, leader)
	} else {
		p.followers[leader] = followers
	}
}

func (g *Game) untie(follower *world.Thing) { g.tie(follower, tie{}) }

// disband cuts every tie to and from a body that leaves play.
func (g *Game) disband(body *world.Thing) {
	g.untie(body)
	for _, follower := range g.parties.followers[body] {
		g.untie(follower)
	}
}

// members returns a leader and all who follow, at any remove.
func (p *parties) members(leader *world.Thing) []*world.Thing {
	members := []*world.Thing{leader}
	for i := 0; i < len(members); i++ {
		members = append(members, p.followers[members[i]]...)
	}
	return members
}

func (p *parties) head(member *world.Thing) *world.Thing {
	for p.leaders[member].leader != nil {
		member = p.leaders[member].leader
	}
	return member
}

func knownAs(t *world.Thing) string { return t.Appearance(nil).The.String() }

var follow = Verb{
	Name:    "follow",
	Grammar: []string{"follow <someone>", "follow"},
	Help: fmt.Sprintf("Go wherever someone goes, as long as you see them leave and can take the same way. "+
		"Darkness or a new disguise throws you off. A party has at most %d.", maxParty),
	Run: func(c *Call) error {
		parties, leader := &c.Game.parties, c.Other
		current, own := parties.leaders[c.Actor], parties.members(c.Actor)
		switch {
		case leader == nil && current.leader == nil:
			return c.Refuse("You are following nobody. Say whom to follow.")
		case leader == nil:
			c.TellActor("You are following {1}.", current.knownAs)
			return nil
		case leader == c.Actor:
			return unfollow.Run(c)
		case !leader.IsLiving():
			return c.Refuse("{Other} {are} not going anywhere.")
		case c.Eye().Sees(leader) < world.Dim:
			return c.Refuse("It is too dark to keep anyone in sight.")
		case c.Game.ignores(leader, c.Actor):
			return c.Refuse("{Other} will not have you along.")
		case slices.Contains(own, leader):
			return c.Refuse("{Other} {are} following you. You would go round in circles.")
		case parties.head(leader) != parties.head(c.Actor) && len(own)+len(parties.members(parties.head(leader))) > maxParty:
			return c.Refuse("That party is as large as a party can be.")
		}
		c.Game.tie(c.Actor, tie{leader, knownAs(leader)})
		c.Tell("{Actor} {start} to follow {other}.")
		return nil
	},
}

var unfollow = Verb{
	Name:    "unfollow",
	Grammar: []string{"unfollow", "unfollow <text>", "stop following"},
	Help:    "Stop following.",
	Run: func(c *Call) error {
		current := c.Game.parties.leaders[c.Actor]
		if current.leader == nil {
			return c.Refuse("You are following nobody.")
		}
		c.Game.untie(c.Actor)
		c.TellActor("You stop following {1}.", current.knownAs)
		if current.leader.Place() == c.Place() {
			c.tellPlace(c.Place(), markup.Vision, func(viewer *world.Thing) bool { return viewer == current.leader }, "{Actor} {stop} following you.")
		}
		return nil
	},
}

var lose = Verb{
	Name:    "lose",
	Grammar: []string{"lose|ditch <someone>", "lose|ditch", "lose|ditch all|followers"},
	Help:    "Shake off someone who follows you, or everyone. IGNORE keeps a player from starting again.",
	Run: func(c *Call) error {
		followers := c.Game.parties.followers[c.Actor]
		switch {
		case c.Other != nil && !slices.Contains(followers, c.Other):
			return c.Refuse("{Other} {are} not following you.")
		case c.Other != nil:
			c.TellActor("You shake off {other}.")
			followers = []*world.Thing{c.Other}
		case len(followers) == 0:
			return c.Refuse("Nobody is following you.")
		default:
			c.TellActor("You shake off {1}.", countOf(len(followers), "follower"))
		}
		for _, follower := range followers {
			c.dismiss(follower)
		}
		return nil
	},
}

func (c *Call) dismiss(follower *world.Thing) {
	c.Game.call(follower).TellActor("You can no longer follow {1}.", c.Game.parties.leaders[follower].knownAs)
	c.Game.untie(follower)
}

// leaveTrail comes before the actor takes an exit, while their lamp still lights the place.
func (c *Call) leaveTrail(exit world.Exit) {
	parties := &c.Game.parties
	if len(parties.followers) == 0 {
		return
	}
	t := trail{leader: c.Actor, arrival: c.Actor.Arrival(), exit: exit}
	for _, follower := range parties.followers[c.Actor] {
		if follower.Place() == c.Place() && c.World.Eye(follower).Band >= world.Dim && parties.leaders[follower].knownAs == knownAs(c.Actor) {
			t.followers = append(t.followers, follower)
		}
	}
	if len(t.followers) > 0 {
		t.exit.From = c.Place()
		parties.trails = append(parties.trails, t)
	}
}

// followTrails runs once the leader's step and all that it set off are done, so
// a door that slams behind the leader stops the rest. Each follower leaves a
// trail for their own.
func (g *Game) followTrails() {
	// A script that marches a leader to and fro must not keep the loop here.
	for i := 0; i < min(len(g.parties.trails), maxParty*maxParty); i++ {
		t := g.parties.trails[i]
		if t.leader.Holder() != t.exit.To || t.leader.Arrival() == t.arrival {
			continue // it was undone, or went on from there
		}
		for _, follower := range t.followers {
			if c := g.call(follower); c.Place() == t.exit.From && c.Player.link != nil {
				c.attempt(func() error { return c.followThrough(t) })
			}
		}
	}
	g.parties.trails = nil
}

func (c *Call) followThrough(t trail) error {
	name := c.Game.parties.leaders[c.Actor].knownAs
	if t.exit.Name == "" {
		c.TellActor("You follow {1}.", name)
		return c.about(t.exit.To, nil).board()
	}
	exit, ok := c.World.Exit(t.exit.From, t.exit.Name) // as it is now
	if !ok || !c.World.Knows(c.Actor, exit) {
		return c.Refuse("You cannot find the way that {1} took.", name)
	}
	c.TellActor("You follow {1}.", name)
	return c.travel(exit)
}
