package commands

import (
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Pose is how a description of a place speaks of a living who is not simply there.
// Livings with equal poses share a sentence.
type Pose struct {
	// Message has those livings as its one word, and On, which may be nil, as its object.
	Message *message.Message
	On      *world.Thing
}

// PoseOf returns the first pose that a feature gives a living, or else the zero Pose.
func (g *Game) PoseOf(living *world.Thing) Pose {
	for _, poseOf := range g.hooks.poses {
		if pose := poseOf(g.World, living); pose.Message != nil {
			return pose
		}
	}
	return Pose{}
}

// NoteSight says that the player knows why they see better or worse than before, as on
// falling asleep, so that they are not told that the light has changed.
func (p *Player) NoteSight() { p.edit().band = p.game.World.Eye(p.Body).Band }

func (g *Game) tellFeaturesOfWitnesses() {
	if len(g.witnesses) == 0 {
		return
	}
	for _, witnessed := range g.hooks.witnessed {
		g.guard(func() { witnessed(g, g.witnesses) })
	}
}
