package world

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// scale notes each fill that a change touches, so that the change can be judged
// by its net effect.
type scale struct {
	depth     int    // of nested calls to AsOne
	weighing  uint64 // the one in hand
	weighings uint64 // how many have begun
	loaded    []loadedSpot
}

// suspend sets the weighing in hand aside, and returns it for resume.
func (sc *scale) suspend() scale {
	outer := *sc
	sc.depth = 0
	sc.loaded = nil
	return outer
}

func (sc *scale) resume(outer scale) {
	if sc.weighings != outer.weighings {
		for _, p := range outer.loaded {
			p.spot.shelf().weighing = outer.weighing
		}
	}
	sc.depth = outer.depth
	sc.weighing = outer.weighing
	sc.loaded = outer.loaded
}

// loadedSpot is a spot whose fill the weighing in hand has changed, and its fill before.
type loadedSpot struct {
	spot   Spot
	before mass.Mass
}

// UnitMass returns the thing's own mass, for one of a stack.
func (t *Thing) UnitMass() mass.Mass {
	each := t.kind.Mass
	if t.traits != nil && t.traits.Mass != nil {
		each = *t.traits.Mass
	}
	if t.influence != nil {
		each += t.influence.Mass
	}
	return each
}

func (t *Thing) ownMass() mass.Mass { return t.UnitMass() * mass.Mass(t.count) }

// Mass returns what the thing weighs, with what is in and on it.
func (t *Thing) Mass() mass.Mass {
	total := t.ownMass()
	if t.held == nil {
		return total
	}
	total += t.held.shelves[fitted].fill
	if t.kind.IgnoreMass {
		return total
	}
	return total + t.held.shelves[In].fill + t.held.shelves[On].fill
}

// Fill returns the mass of what is directly in the spot.
func (s Spot) Fill() mass.Mass { return s.read().fill }

// Capacity returns the most fill that the spot takes, or mass.Unlimited.
func (s Spot) Capacity() mass.Mass {
	switch s.Slot {
	case In:
		return s.Holder.capacity()
	case On:
		return s.Holder.kind.SurfaceCapacity
	}
	return mass.Unlimited
}

// OwnCapacity returns the capacity of the thing's inside without any influence.
func (t *Thing) OwnCapacity() mass.Mass {
	if t.traits != nil && t.traits.Capacity != nil {
		return *t.traits.Capacity
	}
	return t.kind.Capacity
}

func (t *Thing) capacity() mass.Mass {
	own := t.OwnCapacity()
	if t.influence == nil || own == mass.Unlimited {
		return own
	}
	return max(own+t.influence.Capacity, 0)
}

// SetCapacity gives a thing's inside a capacity of its own; nil restores its template's.
// What no longer fits stays inside.
func (w *World) SetCapacity(t *Thing, capacity *mass.Mass) {
	if !samePointee(t.readTraits().Capacity, capacity) {
		w.editTraits(t, ChangedInfluence, func(tr *traits) { tr.Capacity = capacity })
	}
}

// addLoad adds mass and light to a spot, and carries the effect up through its holders.
func (w *World) addLoad(s Spot, weight mass.Mass, light content.Lux) {
	for s.Holder != nil && (weight != 0 || light != 0) {
		h, shelf := s.Holder, s.shelf()
		if w.scale.depth > 0 && shelf.weighing != w.scale.weighing {
			shelf.weighing = w.scale.weighing
			w.scale.loaded = append(w.scale.loaded, loadedSpot{s, shelf.fill})
		}
		massBefore := h.Mass()
		shineBefore := h.shine()
		shelf.fill += weight
		shelf.shine += light
		s = h.Spot()
		weight = h.Mass() - massBefore
		light = h.shine() - shineBefore
	}
}

// AsOne makes several changes wholly or not at all, and judges their mass
// together: they are refused if any fill rises and ends above its capacity.
func (w *World) AsOne(change func() error) error { return w.weighed(change, w.options.UseMass) }

// forced makes changes that no holder can refuse.
func (w *World) forced(change func()) {
	_ = w.weighed(func() error { change(); return nil }, false) // the change cannot fail, and is not judged
}

func (w *World) weighed(change func() error, judge bool) error {
	sc := &w.scale
	sp := w.savepoint()
	totalBefore := w.totalMass
	if sc.depth == 0 {
		sc.weighings++
		sc.weighing = sc.weighings
		sc.loaded = truncate(sc.loaded, 0)
	}
	sc.depth++
	err := change()
	sc.depth--
	if err == nil && w.totalMass > max(totalBefore, mass.Max) {
		err = &Refusal{Reason: BeyondCounting}
	}
	if err == nil && sc.depth == 0 {
		err = w.readScale(judge)
	}
	if err != nil {
		w.rollback(sp)
	}
	return err
}

func (w *World) readScale(judge bool) error {
	for _, p := range w.scale.loaded {
		fill := p.spot.Fill()
		capacity := p.spot.Capacity()
		if judge && fill > p.before && fill > capacity {
			return &Refusal{Reason: TooHeavy, At: p.spot, Added: fill - p.before, Excess: fill - max(capacity, p.before)}
		}
		if fill != p.before {
			w.Raise(Hook{Kind: Weighed, Self: p.spot.Holder})
		}
	}
	return nil
}

// checkInfluencedMass refuses templates under whose influences the world's mass has overflowed.
func (w *World) checkInfluencedMass(plan *Plan) error {
	if !w.hasInfluencedMass {
		return nil
	}
	var total mass.Mass
	fits := true
	w.eachAltered(plan, func(t *Thing) {
		own, ok := t.UnitMass().Times(t.count)
		fits = fits && ok && own <= mass.Max-total
		total += own
	})
	if !fits || w.totalMass > mass.Max {
		return errTooMassive(plan)
	}
	return nil
}

func errTooMassive(plan *Plan) error {
	return fmt.Errorf("with these masses the things in the world would weigh more than %s", mass.Max.Format(plan.set.MassUnit))
}

// SetMass gives a thing a mass of its own, in place of its template's.
func (w *World) SetMass(t *Thing, each mass.Mass) error {
	if total, ok := (each + t.Influence().Mass).Times(t.count); each < 0 || !ok || w.totalMass-t.ownMass()+total > mass.Max {
		return &Refusal{Reason: BeyondCounting, Thing: t}
	}
	return about(t, w.AsOne(func() error {
		w.editTraits(t, ChangedMass, func(tr *traits) { tr.Mass = &each })
		return nil
	}))
}
