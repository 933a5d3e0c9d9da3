package narrate

import (
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Scene is who and what a sentence is about. See message.Sentence for its fields.
//
// Left alone, a name is definite for the actor. For onlookers it is indefinite
// if it is an object that can be carried, or is among someone's belongings.
type Scene struct {
	Actor   *world.Thing
	Objects []Ref
	Other   Ref
	// Self is the thing whose script tells the sentence.
	Self *world.Thing
	// OneOfMany leaves the object indefinite for the actor too.
	OneOfMany bool
	// Handled says that the actor had the objects in hand, and so needs no light to name them.
	Handled bool
	// Aimed says that Other is not handled, only aimed at, as by a wave. Each viewer
	// then makes it out as well as they can, and an actor who is their own aim is "herself".
	Aimed bool
}

// Words fill a sentence's other fields, and are never parsed. Each is a string, an int,
// an int64, a mass.Mass, a markup.Text, a Sensed, a Phrase or a message.Filled.
//
// They are passed beside the Scene, since in it each would be moved to the heap.
type Words = []any

// Phrase is a word that writes itself, as a list of things does. A verb after it agrees with it.
type Phrase func(b *markup.Builder) (plural bool)

// Sensed is a builder's text, of which each viewer gets what their senses can.
type Sensed markup.Text

// View is where one viewer stands and how well they see there. What the actor
// handles is in the open, so it is seen as well as the place is.
type View struct {
	Viewer, Place *world.Thing
	Band          world.Band
}

// Perceives reports whether the viewer has one of the senses, and the light to use it.
func (v View) Perceives(senses markup.Sense) bool {
	if v.Band == world.Black {
		senses &^= markup.Vision
	}
	return v.Viewer.Has(senses)
}

// mentions reports whether a viewer has a part in the scene, and so words of their own.
func (s *Scene) mentions(viewer *world.Thing) bool {
	isObject := len(s.Objects) > 0 && viewer == s.Objects[0].Thing
	return isObject || viewer == s.Actor || viewer == s.Self || viewer == s.Other.Thing
}
