package talk

import (
	"iter"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// earshot returns the other places that a voice fills: those that only open
// vessels' sides part from a place.
func earshot(place *world.Thing) []*world.Thing {
	outermost := place
	for isOpenVessel(outermost) && outermost.Place() != nil {
		outermost = outermost.Place()
	}
	return appendOpenPlaces(nil, outermost, place)
}

func isOpenVessel(t *world.Thing) bool { return t.IsVessel() && t.Gate().Lock() == world.Open }

func appendOpenPlaces(places []*world.Thing, place, except *world.Thing) []*world.Thing {
	if place != except {
		places = append(places, place)
	}
	for _, t := range place.Occupants() {
		if isOpenVessel(t) && t.Place() == place {
			places = appendOpenPlaces(places, t, except)
		}
	}
	return places
}

// withinAShout yields the places beyond earshot that a shout reaches, each with the opening that it passes.
func withinAShout(w *world.World, place *world.Thing) iter.Seq2[*world.Thing, world.Opening] {
	return func(yield func(*world.Thing, world.Opening) bool) {
		reached := append(earshot(place), place)
		var openings []world.Opening
		for _, near := range reached {
			openings = slices.AppendSeq(openings, w.Openings(near))
		}
		// A place that has both a clear way and a muffled one hears by the clear.
		slices.SortStableFunc(openings, func(a, b world.Opening) int { return commands.TrueFirst(!a.Muffles(), !b.Muffles()) })
		for _, opening := range openings {
			if slices.Contains(reached, opening.Far) {
				continue
			}
			for _, beyond := range append(earshot(opening.Far), opening.Far) {
				reached = append(reached, beyond)
				if !yield(beyond, opening) {
					return
				}
			}
		}
	}
}

func hearersIn(place *world.Thing) []*world.Thing {
	return slices.DeleteFunc(slices.Clone(place.Occupants()), func(t *world.Thing) bool {
		return !t.IsPlayer() || !t.Has(markup.Hearing)
	})
}

var (
	fromVessel  = messages.Add("from.vessel", "from inside {vessel}", "vessel")
	fromWindow  = messages.Add("from.window", "from beyond {window}", "window")
	fromCloseBy = messages.Add("from.close_by", "from close by")
)

// whence says where a sound of the actor's comes from, by what its hearer knows.
// boundary is what it has passed, or nil.
func whence(c *commands.Call, hearer, boundary *world.Thing) message.Filled {
	eye := c.World.Eye(hearer)
	for vessel := c.Place(); vessel.IsVessel(); vessel = vessel.Place() {
		if vessel.Place() == eye.Place {
			return fromVessel.With(narrate.DefiniteName(eye, vessel))
		}
	}
	if eye.Place.IsVessel() {
		return commands.From(world.Out)
	}
	if boundary != nil && boundary.Template().Kind == content.Window {
		return fromWindow.With(narrate.DefiniteName(eye, boundary))
	}
	for exit := range c.World.ExitsFor(hearer, eye.Place) {
		if exit.To == c.Actor.Root() && exit.Door == boundary {
			return commands.From(exit.Name)
		}
	}
	return fromCloseBy.With()
}
