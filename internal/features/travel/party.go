package travel

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// tie is a follower's hold on a leader, whom they know only by appearance.
type tie struct {
	Leader  string `json:"leader"` // a thing's id
	KnownAs string `json:"known_as"`
}

var following = commands.SessionPart[tie]{Name: "following"}

func tieOf(g *commands.Game, follower *world.Thing) tie { return following.Of(g.PlayerOf(follower)) }

func knownAs(t *world.Thing) string { return t.Appearance(nil).The.String() }

// parties holds each leader's followers, in the order that they joined, by the leader's
// id. It is derived from the ties, so that a step need not search everyone's.
var parties = commands.NewState(func(*commands.Game, world.Source) (map[string][]*world.Thing, error) {
	return map[string][]*world.Thing{}, nil
})

// followersOf returns a slice that is replaced, never changed.
func followersOf(g *commands.Game, leader *world.Thing) []*world.Thing {
	return parties.Of(g)[leader.ID()]
}

// setTie has a player follow a leader, or with a zero tie nobody.
func setTie(g *commands.Game, follower *world.Thing, next tie) {
	p := g.PlayerOf(follower)
	if before := following.Of(p).Leader; before != "" {
		isFollower := func(t *world.Thing) bool { return t == follower }
		setFollowers(g, before, slices.DeleteFunc(slices.Clone(parties.Of(g)[before]), isFollower))
	}
	if next.Leader != "" {
		setFollowers(g, next.Leader, append(slices.Clip(parties.Of(g)[next.Leader]), follower))
	}
	following.Set(p, next)
}

func setFollowers(g *commands.Game, leader string, followers []*world.Thing) {
	all := parties.Of(g)
	set := func(followers []*world.Thing) {
		if len(followers) == 0 {
			delete(all, leader)
		} else {
			all[leader] = followers
		}
	}
	before := all[leader]
	g.World.OnUndo(func() { set(before) })
	set(followers)
}

// membersUnder returns a leader and all who follow, at any remove.
func membersUnder(g *commands.Game, leader *world.Thing) []*world.Thing {
	members := []*world.Thing{leader}
	for i := 0; i < len(members); i++ {
		members = append(members, followersOf(g, members[i])...)
	}
	return members
}

// headOf returns the member of someone's party who follows nobody.
func headOf(g *commands.Game, member *world.Thing) *world.Thing {
	for {
		leader := g.World.Thing(tieOf(g, member).Leader)
		if leader == nil {
			return member
		}
		member = leader
	}
}

// disband cuts every tie to and from a body that leaves play.
func disband(c *commands.Call) error {
	setTie(c.Game, c.Actor, tie{})
	for _, follower := range followersOf(c.Game, c.Actor) {
		setTie(c.Game, follower, tie{})
	}
	return nil
}

func resumeFollowing(c *commands.Call) error {
	setTie(c.Game, c.Actor, following.Of(c.Player))
	return nil
}
