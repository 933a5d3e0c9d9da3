package narrate

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Narrator tells scenes to the players who perceive them, in the world's own wording
// where it has one. What it tells is undone with the action.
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

func sentenceOf(w *world.World, m *message.Message) message.Sentence {
	if reworded, ok := w.Set().Messages[m]; ok {
		return reworded
	}
	return m.Sentence
}

// IsSilenced reports whether the world has reworded a message as nothing.
func (n *Narrator) IsSilenced(m *message.Message) bool { return len(sentenceOf(n.world, m)) == 0 }

// Write appends a message as one viewer would have it.
func (n *Narrator) Write(b *markup.Builder, s *Scene, v View, m *message.Message, words Words) {
	sentence := sentenceOf(n.world, m)
	t := teller{Builder: b, Scene: *s, View: v, world: n.world}
	t.reflexive = len(sentence) > 0 && strings.HasPrefix(sentence[0].Text, "You ")
	t.write(sentence, words)
}

// WriteSentence is Write for a sentence that is in no catalogue, as a script's is.
func (n *Narrator) WriteSentence(b *markup.Builder, s *Scene, v View, sentence message.Sentence, words Words) {
	t := teller{Builder: b, Scene: *s, View: v, world: n.world}
	t.write(sentence, words)
}

// Render returns a message as one viewer would have it. It is empty if the world has silenced it.
func (n *Narrator) Render(s *Scene, v View, m *message.Message, words Words) markup.Text {
	n.Write(n.builder.Reset(), s, v, m, words)
	return n.builder.Text()
}

// Tell gives one viewer a message. Creatures are told nothing.
func (n *Narrator) Tell(viewer *world.Thing, s *Scene, m *message.Message, words Words) {
	if viewer.IsPlayer() {
		n.send(viewer, n.Render(s, n.View(viewer), m, words))
	}
}

func (n *Narrator) send(viewer *world.Thing, text markup.Text) {
	if len(text) > 0 {
		n.world.Tell(viewer, wire.Output{Text: text})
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
	// Except is left out, and so is anyone for whom Only, if set, is false.
	Except *world.Thing
	Only   func(viewer *world.Thing) bool
	// Send, if set, delivers Announce's text in place of a plain line.
	Send func(v View, text markup.Text)
}

// Announce tells a message to the players in a place.
func (n *Narrator) Announce(place *world.Thing, s *Scene, audience Audience, m *message.Message, words Words) {
	// Bystanders who perceive alike share one text.
	var shared [world.Lit + 1]struct {
		text   markup.Text
		senses markup.Sense
	}
	n.EachViewer(place, s, audience, func(v View) {
		alike := &shared[v.Band]
		text := alike.text
		if s.Aimed || s.mentions(v.Viewer) {
			text = n.Render(s, v, m, words)
		} else if text == nil || alike.senses != v.Viewer.Senses() {
			text = n.Render(s, v, m, words)
			alike.text = text
			alike.senses = v.Viewer.Senses()
		}
		if audience.Send != nil {
			audience.Send(v, text)
		} else {
			n.send(v.Viewer, text)
		}
	})
}

// EachViewer visits the players who perceive a scene in a place, which may be nil.
func (n *Narrator) EachViewer(place *world.Thing, s *Scene, audience Audience, visit func(View)) {
	if place == nil {
		return
	}
	n.eachViewerIn(place, place, s, audience, visit)
	inner := s.Other.Thing
	if !audience.Aboard || inner == nil {
		return
	}
	if !inner.IsVessel() {
		inner = inner.Place()
	}
	if inner != nil && inner != place && inner.Within(place) {
		n.eachViewerIn(inner, place, s, audience, visit)
	}
}

// eachViewerIn visits those who are in one place and perceive what happens in it, or in another around it.
func (n *Narrator) eachViewerIn(within, place *world.Thing, s *Scene, audience Audience, visit func(View)) {
	for _, viewer := range within.Occupants() {
		if !viewer.IsPlayer() || viewer == audience.Except || audience.Only != nil && !audience.Only(viewer) {
			continue
		}
		v := View{viewer, place, n.world.Band(viewer, place)}
		if within != place && !n.SeesOut(viewer, place) {
			v.Band = world.Black
		}
		if s.mentions(viewer) || v.Perceives(audience.Senses) {
			visit(v)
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
