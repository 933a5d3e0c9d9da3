package travel

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// passage is how onlookers are told of one manner of going through an exit.
type passage struct {
	// These have the way taken as their word. climbs is for up and down.
	leaves, climbs *message.Message
	// from has where from as its word, and arrives is for when that cannot be told.
	arrives, from *message.Message
}

var (
	byNamedWay  = messages.Add("go.by_name", "by the {exit}", "exit")
	byInOrOut   = messages.Add("go.in_or_out", "this place")
	byHiddenWay = messages.Add("go.by_hidden_way", "by some hidden way")
)

func (p passage) tellDeparture(c *commands.Call, exit world.Exit) {
	m := p.leaves
	if exit.Name == "up" || exit.Name == "down" {
		m = p.climbs
	}
	c.TellIn(exit.From, thoseWhoKnow(c, exit, true), m, wayTaken(exit))
	if exit.Hidden != content.NotHidden {
		c.TellIn(exit.From, thoseWhoKnow(c, exit, false), m, byHiddenWay.With())
	}
}

func wayTaken(exit world.Exit) any {
	if _, isCompass := content.DirectionNamed(exit.Name); isCompass {
		return exit.Name
	}
	if exit.Name == "in" || exit.Name == world.Out {
		return byInOrOut.With()
	}
	return byNamedWay.With(exit.Name)
}

func (p passage) tellArrival(c *commands.Call, exit world.Exit) {
	back, ok := c.World.WayBack(exit)
	if !ok {
		c.TellIn(exit.To, thoseWhoKnow(c, back, true), p.arrives)
		return
	}
	c.TellIn(exit.To, thoseWhoKnow(c, back, true), p.from, commands.From(back.Name))
	if back.Hidden != content.NotHidden {
		c.TellIn(exit.To, thoseWhoKnow(c, back, false), p.arrives)
	}
}

// thoseWhoKnow is the onlookers who know of an exit, or else those who do not.
func thoseWhoKnow(c *commands.Call, exit world.Exit, know bool) narrate.Audience {
	audience := narrate.Audience{Senses: markup.Vision, Except: c.Actor}
	if exit.Hidden != content.NotHidden {
		audience.Only = knowing(c.World, exit, know)
	}
	return audience
}

func knowing(w *world.World, exit world.Exit, know bool) func(viewer *world.Thing) bool {
	return func(viewer *world.Thing) bool { return w.Knows(viewer, exit) == know }
}
