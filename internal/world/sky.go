package world

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Sky is the time of day, as far as light and descriptions depend on it. It is never
// saved, and no room holds a copy, so a change costs the same in a world of any size.
type Sky struct {
	// Light falls on every room that is outdoors.
	Light  content.Lux
	Moment markup.Times
}

// EndlessNoon is the sky of a world without a clock.
var EndlessNoon = Sky{Light: 1000 * content.OneLux, Moment: markup.Day | markup.Hour(12)}

// Sky returns the sky as it was last set.
func (w *World) Sky() Sky { return w.sky }

// SetSky hands the world the sky, between actions. It makes no Change, so the caller
// tells whoever would notice.
func (w *World) SetSky(sky Sky) {
	if sky.Light != w.sky.Light {
		w.version++
	}
	w.sky = sky
}

// Current returns a builder's text as it reads at this time of day.
func (w *World) Current(text markup.Text) markup.Text { return text.At(w.sky.Moment) }

// SkyLight returns the light that the sky casts straight on a place.
func (w *World) SkyLight(place *Thing) content.Lux {
	if place.isRoofless() {
		return w.sky.Light
	}
	return 0
}

// isRoofless is true of a room that is outdoors, and of a vessel there that has
// nothing to close, such as a rowing boat.
func (t *Thing) isRoofless() bool {
	for t != nil && t.IsVessel() && !t.Gate().kind.Closeable {
		t = t.Place()
	}
	return t != nil && t.kind.Outdoors
}

// IsOutdoors reports whether the thing is a room under the sky, or is in one and not
// shut in a vessel.
func (t *Thing) IsOutdoors() bool {
	place := t.Place()
	for place != nil && place.IsVessel() && place.Gate().Lock() == Open {
		place = place.Place()
	}
	return t.kind.Outdoors || place != nil && place.kind.Outdoors
}

// hasStaleBand reports whether a place would answer with a band that its light no longer has.
func (w *World) hasStaleBand(t *Thing) bool {
	return t.IsPlace() && t.held != nil && t.held.bandVersion == w.version && t.held.band != bandOf(w.Light(t))
}
