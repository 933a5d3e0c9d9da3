package world

import (
	"slices"
	"strings"
)

// Character returns who a body is, or the zero value for anything else.
func (t *Thing) Character() Character {
	if !t.IsPlayer() {
		return Character{}
	}
	return *t.traits.Character
}

// Pronouns returns "he", "she", "they" or "it".
func (t *Thing) Pronouns() string {
	switch own := t.Character().Pronouns; {
	case t.IsLiving() && t.Disguised():
		return "they"
	case own != "":
		return own
	case t.kind.Pronouns != "":
		return t.kind.Pronouns
	}
	return "it"
}

// SetCharacter changes a body's name, description or pronouns.
func (w *World) SetCharacter(body *Thing, c Character) {
	w.editTraits(body, func(tr *traits) { tr.Character = &c })
}

// NewBody makes a character's body, out of play, with the player template's contents.
func (w *World) NewBody(name string) (*Thing, error) {
	s := w.newState(w.plan.set.Templates[w.plan.set.Player], 1)
	s.traits = traits{Character: &Character{Name: name}}.sealed()
	body, err := w.bringForth(s)
	if err != nil {
		return nil, err
	}
	return body, w.furnish(body)
}

// LastPlace returns where a body left play, or the start if that is no more.
func (w *World) LastPlace(body *Thing) *Thing {
	if place := w.things[body.traits.LeftFrom]; place != nil && place.habitable() {
		return place
	}
	return w.Start()
}

// habitable reports whether a player can stand in the thing and find a way out.
func (t *Thing) habitable() bool { return t.IsPlace() && t.InPlay() && t.Carrier() == nil }

// Relocate puts a body in a place, which cannot refuse it. It brings one that
// was out of play back.
func (w *World) Relocate(body, place *Thing) {
	if body.holder == place {
		return
	}
	w.wakeTimersOf(body)
	w.forced(func() { w.transfer(body, 1, place.Inside()) })
}

// LeavePlay takes a body out of the world with its belongings. Those that
// return go home instead; it returns them.
func (w *World) LeavePlay(body *Thing) (returned []*Thing) {
	from := body.Spot()
	if from.Holder == nil {
		return nil
	}
	w.forced(func() {
		returned = w.giveBack(body)
		next, tr := body.state, *body.traits
		tr.LeftFrom = from.Holder.id
		next.holder, next.traits = nil, &tr
		w.set(body, next)
		w.noteDeparture(body, from, nil)
	})
	return returned
}

func (w *World) giveBack(body *Thing) (returned []*Thing) {
	for _, t := range slices.Collect(body.Descendants()) {
		if !t.exists || !t.returns() || !t.Within(body) || !w.sendHome(t) {
			continue
		}
		returned = append(returned, t)
		// What the player kept in it is still theirs.
		for _, spot := range [...]Spot{t.Inside(), t.Top()} {
			for _, kept := range slices.Collect(spot.Things()) {
				if !kept.AtOrigin() {
					w.transfer(kept, kept.count, body.Inside())
				}
			}
		}
	}
	return returned
}

// DeleteBody removes a body for good, with all that it carries and has found.
func (w *World) DeleteBody(body *Thing) {
	w.LeavePlay(body)
	w.forced(func() { w.erase(body, 1) })
	w.found.DeleteFunc(func(key string) bool { return strings.HasPrefix(key, body.id+"/") })
}
