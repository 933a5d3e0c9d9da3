package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// posedLivings gathers those of a place who have a pose, so that each pose gets one sentence.
type posedLivings struct {
	poses  []commands.Pose // in the order that they were first seen
	byPose map[commands.Pose]*narrate.Alike
}

// add takes a thing if it is a living whose pose can be made out, and reports whether it did.
func (p *posedLivings) add(c *commands.Call, t *world.Thing, band world.Band) bool {
	if !t.IsLiving() || band < world.Dim {
		return false
	}
	pose := c.Game.PoseOf(t)
	if pose.Message == nil {
		return false
	}
	if p.byPose == nil {
		p.byPose = map[commands.Pose]*narrate.Alike{}
	}
	if p.byPose[pose] == nil {
		p.byPose[pose] = &narrate.Alike{}
		p.poses = append(p.poses, pose)
	}
	p.byPose[pose].Add(narrate.Whole(t))
	return true
}

func (p *posedLivings) write(c *commands.Call, b *markup.Builder, band world.Band, linked bool) {
	for _, pose := range p.poses {
		c.About(pose.On, nil).WriteLine(b, pose.Message, listOf(c, p.byPose[pose].Refs, band, linked))
	}
}
