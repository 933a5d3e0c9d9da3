package world

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Senses returns the channels that a living perceives.
func (t *Thing) Senses() markup.Sense {
	if t.influence == nil {
		return t.kind.Senses
	}
	return (t.kind.Senses | t.influence.Gains) &^ t.influence.Loses
}

// Has reports whether a living has a sense.
func (t *Thing) Has(sense markup.Sense) bool { return t.Senses()&sense != 0 }

// Appearance returns how the thing is named and described from a place, which
// matters only to a boundary with sides and may be nil.
func (t *Thing) Appearance(from *Thing) *content.Appearance {
	if t.traits != nil && len(t.traits.Overlays) > 0 {
		return t.traits.look
	}
	if disguise := t.disguise(); disguise != nil {
		return disguise
	}
	if t.IsPlayer() {
		return t.traits.look
	}
	if len(t.kind.Sides) > 0 {
		if side := t.side(from); side != nil {
			return &side.Appearance
		}
	}
	return &t.kind.Appearance
}

// Disguised reports whether an overlay or a worn disguise hides who the thing is.
func (t *Thing) Disguised() bool { return len(t.Overlays()) > 0 || t.disguise() != nil }

func (t *Thing) disguise() *content.Appearance {
	equipment := t.Equipment()
	for i := len(equipment) - 1; i >= 0; i-- {
		if e := equipment[i]; e.use == Worn && e.kind.Disguise != nil {
			return e.kind.Disguise
		}
	}
	return nil
}

func (c *Character) appearance() *content.Appearance {
	name := markup.Plain(c.Name)
	word := strings.ToLower(c.Name)
	var long markup.Text
	if c.Description != "" {
		// Quoted and indented, a player's own words cannot pass for the game's.
		long = markup.Plain("You see " + c.Name + ":\n  \"" + strings.ReplaceAll(c.Description, "\n", "\n  ") + `"`)
	}
	return &content.Appearance{
		Name: name, The: name, Plural: name, Long: long,
		Keywords: []content.Keyword{{Word: word, Plural: word, Authored: true}}, Primary: word,
	}
}

// Eye answers what one viewer perceives. It is valid until the next change.
type Eye struct {
	World  *World
	Viewer *Thing
	Place  *Thing
	// Band is how well the viewer sees its own place.
	Band Band
}

// Eye returns a viewer's perception as it is now.
func (w *World) Eye(viewer *Thing) Eye {
	place := viewer.Place()
	return Eye{w, viewer, place, w.Band(viewer, place)}
}

// Sees returns how well the viewer makes out a thing: Black if not at all.
// What can be handled in the dark, such as its own things and the doors, is
// never less than Dim.
func (e Eye) Sees(t *Thing) Band {
	switch {
	case !t.exists || e.Place == nil:
		return Black
	case t == e.Viewer || t == e.Place:
		return max(e.Band, Dim)
	case t.holder == e.Place && t.slot == In:
		return e.Band
	case t.IsBoundary():
		return e.seesBoundary(t)
	case t.holder == nil:
		return Black
	case t.holder.IsLiving() && t.holder != e.Viewer:
		if band := e.Sees(t.holder); t.use != Carried && band >= Dim {
			return band
		}
		return Black
	}
	return e.SeesInto(t.Spot())
}

// Sight is how a viewer stands to what is in a spot. It is zero if that is unseen.
type Sight struct {
	Band Band
	// Reached is set if nothing shut is in the way, and Carried if the spot is
	// among the viewer's belongings.
	Reached, Carried bool
}

// SeesInto returns how well the viewer makes out what is in a spot.
func (e Eye) SeesInto(s Spot) Band { return e.SightOf(s).Band }

// SightOf returns how the viewer stands to what is in a spot.
func (e Eye) SightOf(s Spot) Sight {
	switch {
	case s == e.Place.Inside():
		return Sight{Band: e.Band, Reached: true}
	case s == e.Viewer.Inside():
		return Sight{Band: max(e.Band, Dim), Reached: true, Carried: true}
	case s.Holder == e.Place || s.Holder.holder == nil:
		return Sight{}
	}
	return e.Deeper(e.SightOf(s.Holder.Spot()), s)
}

// Deeper is SightOf for a caller who has the sight of where the spot's holder is.
func (e Eye) Deeper(sight Sight, s Spot) Sight {
	h := s.Holder
	switch gate := h.Gate(); {
	case sight.Band < Dim || h.IsLiving():
		return Sight{}
	case s.Slot != In:
		return sight
	case !gate.letsLightThrough():
		return Sight{}
	case gate.Lock() != Open && sight.Carried:
		// What is shut away cannot be made out by touch, only by the light.
		sight.Band = e.Band
		sight.Reached = false
	case gate.Lock() != Open:
		sight.Reached = false
	}
	if h.IsVessel() {
		sight.Band = e.World.Band(e.Viewer, h)
	}
	if sight.Band < Dim {
		return Sight{}
	}
	return sight
}

func (e Eye) seesBoundary(t *Thing) Band {
	if t.slot == fitted {
		if band := e.Sees(t.holder); band >= Dim {
			return band
		}
		return Black
	}
	if t.kind.Kind == content.Window {
		if sides := e.World.Sides(t); sides[0] == e.Place || sides[1] == e.Place {
			return max(e.Band, Dim)
		}
		return Black
	}
	if _, ok := e.ExitThrough(t); ok {
		return max(e.Band, Dim)
	}
	return Black
}

// ExitThrough returns the exit, known to the viewer, that a door hangs in.
func (e Eye) ExitThrough(door *Thing) (Exit, bool) {
	for exit := range e.World.ExitsFor(e.Viewer, e.Place) {
		if exit.Door == door {
			return exit, true
		}
	}
	return Exit{}, false
}

// Barrier returns what keeps the viewer's hands from a thing that it sees: a
// shut container or another living. It is nil if the thing is in reach.
func (e Eye) Barrier(t *Thing) *Thing {
	if t == e.Place {
		return nil
	}
	var barrier *Thing
	for s := t.Spot(); s.Holder != nil && s.Holder != e.Place && s.Holder != e.Viewer; s = s.Holder.Spot() {
		if h := s.Holder; h.IsLiving() || s.Slot == In && h.Gate().Lock() != Open {
			barrier = h
		}
	}
	return barrier
}

// Survey calls visit for each thing that the viewer makes out at all: its own
// things, then those in the place, then the boundaries.
func (e Eye) Survey(visit func(t *Thing, band Band)) {
	for _, s := range [...]Spot{e.Viewer.Inside(), e.Place.Inside()} {
		e.surveySpot(s, e.SightOf(s), visit)
	}
	byTouch := max(e.Band, Dim)
	if e.Place.IsVessel() {
		visit(e.Place, byTouch)
	}
	for exit := range e.World.ExitsFor(e.Viewer, e.Place) {
		if exit.Door != nil && exit.Door != e.Place {
			visit(exit.Door, byTouch)
		}
	}
	for window := range e.World.Windows(e.Place) {
		visit(window, byTouch)
	}
}

func (e Eye) surveySpot(s Spot, sight Sight, visit func(*Thing, Band)) {
	band := sight.Band
	if band == Black {
		return
	}
	for t := range s.Things() {
		if t != e.Viewer {
			visit(t, band)
		}
	}
	for t := range s.Things() {
		switch {
		case t.held == nil || t == e.Viewer || band < Dim:
		case t.IsLiving():
			for _, shown := range t.Equipment() {
				visit(shown, band)
			}
		default:
			for slot := range slots {
				if inner := (Spot{t, slot}); inner.Len() > 0 {
					e.surveySpot(inner, e.Deeper(sight, inner), visit)
				}
			}
		}
	}
}

// Reachable calls visit for each thing that a living can reach among its own
// belongings, each holder before its contents.
func (t *Thing) Reachable(visit func(*Thing)) {
	if t.held == nil {
		return
	}
	for _, s := range [...]Spot{t.Inside(), t.Top()} {
		if s.Slot == In && t.Lock() != Open {
			continue
		}
		for c := range s.Things() {
			visit(c)
			if !c.IsLiving() {
				c.Reachable(visit)
			}
		}
	}
}

// Wealth returns the coins that a living can reach, by denomination; nil if none.
func (t *Thing) Wealth() (wealth map[string]int64) {
	t.Reachable(func(c *Thing) {
		if c.kind.Currency == "" {
			return
		}
		if wealth == nil {
			wealth = map[string]int64{}
		}
		wealth[c.kind.Currency] += c.count
	})
	return wealth
}
