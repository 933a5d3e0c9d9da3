package world

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Band is how much can be made out.
type Band uint8

// The bands, from darkest.
const (
	Black  Band = iota // nothing
	Shapes             // "someone", "something", and the exits
	Dim                // names and the room's text
	Lit                // details and reading too
)

const (
	shapesFrom = 1 * content.OneLux
	dimFrom    = 5 * content.OneLux
	litFrom    = 20 * content.OneLux

	// A crossing divides light by crossingLoss, and light makes maxCrossings at most.
	crossingLoss = 10
	maxCrossings = 2
)

func (b Band) String() string { return [...]string{"black", "shapes", "dim", "lit"}[b] }

func bandOf(light content.Lux) Band {
	switch {
	case light >= litFrom:
		return Lit
	case light >= dimFrom:
		return Dim
	case light >= shapesFrom:
		return Shapes
	}
	return Black
}

// Glow returns the light that the thing itself gives, or a place's ambient light.
func (t *Thing) Glow() content.Lux {
	if t.influence == nil {
		return t.ownGlow()
	}
	return max(t.ownGlow()+t.influence.Light, 0)
}

func (t *Thing) ownGlow() content.Lux {
	switch {
	case t.kind.Switchable && !t.lit:
		return 0
	case t.traits != nil && t.traits.Light != nil:
		return *t.traits.Light
	}
	return t.kind.Light
}

// IsLit reports whether a switchable source is on.
func (t *Thing) IsLit() bool { return t.kind.Switchable && t.lit }

// maxGlowingCount keeps a hoard of glowing coins from overflowing a sum of light.
const maxGlowingCount = 10_000

// shine returns the light that the thing and all it holds cast on its holder.
func (t *Thing) shine() content.Lux {
	var light content.Lux
	if !t.IsPlace() {
		light = t.Glow() * content.Lux(min(t.count, maxGlowingCount))
	}
	if t.held != nil {
		light += t.held.shelves[On].shine
		if inside := t.held.shelves[In].shine; inside != 0 && !t.IsPlace() && t.letsLightThrough() {
			light += inside
		}
	}
	return light
}

func (t *Thing) ownLight() content.Lux { return t.Glow() + t.Inside().read().shine }

// Light returns a place's own light plus what falls in from its neighbours.
// Each of those counts once, by its best path. There is only one sky, so a place
// that lies under it gets no more of it from next door.
func (w *World) Light(place *Thing) content.Lux {
	type source struct {
		place *Thing
		light content.Lux
	}
	sources := make([]source, 0, 32)
	hasRoof := !place.isRoofless()
	offer := func(from *Thing, passing ...int) {
		light := from.ownLight()
		if hasRoof && from.kind.Outdoors {
			light += w.sky.Light
		}
		for _, thousandths := range passing {
			light = light * content.Lux(thousandths) / (clearGlass * crossingLoss)
		}
		if from == place || light == 0 {
			return
		}
		if i := slices.IndexFunc(sources, func(s source) bool { return s.place == from }); i >= 0 {
			sources[i].light = max(sources[i].light, light)
		} else {
			sources = append(sources, source{from, light})
		}
	}
	for near := range w.Openings(place) {
		if !near.Clear() {
			continue
		}
		offer(near.Far, near.inward)
		for far := range w.Openings(near.Far) {
			offer(far.Far, far.inward, near.inward)
		}
	}
	total := place.ownLight() + w.SkyLight(place)
	for _, s := range sources {
		total += s.light
	}
	return total
}

// Band returns how well a viewer sees what is in a place.
func (w *World) Band(viewer, place *Thing) Band {
	switch {
	case place == nil || !viewer.Has(markup.Vision):
		return Black
	case place.ownLight()+w.SkyLight(place) >= litFrom:
		return Lit
	}
	if place.held == nil {
		return bandOf(w.Light(place))
	}
	if place.held.bandVersion != w.version {
		place.held.band = bandOf(w.Light(place))
		place.held.bandVersion = w.version
	}
	return place.held.band
}

// Switch lights or puts out a switchable source.
func (w *World) Switch(t *Thing, lit bool) {
	next := t.state
	next.lit = lit
	next.used = w.now.Unix()
	w.set(t, next)
}

// SetGlow gives a thing or a place a light of its own; nil restores its template's.
func (w *World) SetGlow(t *Thing, light *content.Lux) {
	if !samePointee(t.readTraits().Light, light) {
		w.editTraits(t, ChangedLight, func(tr *traits) { tr.Light = light })
	}
}
