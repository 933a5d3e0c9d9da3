package narrate

import (
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Narrator tells scenes to the players who perceive them. What it tells is
// undone with the action.
type Narrator struct {
	world   *world.World
	builder markup.Builder
}

// New returns a narrator for a world.
func New(w *world.World) *Narrator { return &Narrator{world: w} }

// View returns how a viewer sees their own place.
func (n *Narrator) View(viewer *world.Thing) View {
	place := viewer.Place()
	return View{viewer, place, n.world.Band(viewer, place)}
}

// Render returns a sentence as one viewer would have it.
func (n *Narrator) Render(s *Scene, sentence string, v View) markup.Text {
	s.Write(n.builder.Reset(), sentence, v)
	return n.builder.Text()
}

// Tell gives one viewer a sentence. Creatures are told nothing.
func (n *Narrator) Tell(viewer *world.Thing, s *Scene, sentence string) {
	if viewer.IsPlayer() {
		n.world.Tell(viewer, wire.Output{Text: n.Render(s, sentence, n.View(viewer))})
	}
}

// Audience says who in a place is told.
type Audience struct {
	// Senses holds the channels that carry the news. Those with a part in the
	// scene feel it, and need none.
	Senses markup.Sense
	// Aboard adds those in a vessel that stands there, if the scene's Other is that
	// vessel or is in it.
	Aboard bool
	// Skip, if set, leaves some out.
	Skip func(viewer *world.Thing) bool
	// Send, if set, delivers the text in place of a plain line.
	Send func(v View, text markup.Text)
}

// Announce tells a sentence to the players in a place.
func (n *Narrator) Announce(place *world.Thing, s *Scene, sentence string, audience Audience) {
	if place == nil {
		return
	}
	n.announceTo(place, place, s, sentence, audience)
	if inner := s.Other.Thing; audience.Aboard && inner != nil {
		if !inner.IsVessel() {
			inner = inner.Place()
		}
		if inner != nil && inner != place && inner.Within(place) {
			n.announceTo(inner, place, s, sentence, audience)
		}
	}
}

// announceTo tells those who are in one place what happens in it, or in another around it.
func (n *Narrator) announceTo(within, place *world.Thing, s *Scene, sentence string, audience Audience) {
	// Bystanders who see alike share one text.
	var shared [world.Lit + 1]markup.Text
	for _, viewer := range within.Occupants() {
		if !viewer.IsPlayer() || audience.Skip != nil && audience.Skip(viewer) {
			continue
		}
		v := View{viewer, place, n.world.Band(viewer, place)}
		if within != place && !n.SeesOut(viewer, place) {
			v.Band = world.Black
		}
		text := shared[v.Band]
		switch {
		case s.mentions(viewer):
			text = n.Render(s, sentence, v)
		case !v.Perceives(audience.Senses):
			continue
		case text == nil:
			text = n.Render(s, sentence, v)
			shared[v.Band] = text
		}
		if audience.Send != nil {
			audience.Send(v, text)
		} else {
			n.world.Tell(viewer, wire.Output{Text: text})
		}
	}
}

// SeesOut reports whether sight passes from a passenger to a place around their vessel.
func (n *Narrator) SeesOut(passenger, place *world.Thing) bool {
	for vessel := passenger.Place(); vessel != place; vessel = vessel.Place() {
		if out, _ := n.world.Exit(vessel, world.Out); !out.Clear() {
			return false
		}
	}
	return n.View(passenger).Band > world.Black
}

// Perceives reports whether the viewer has one of the senses, and the light to use it.
func (v View) Perceives(senses markup.Sense) bool {
	if v.Band == world.Black {
		senses &^= markup.Vision
	}
	return v.Viewer.Has(senses)
}
