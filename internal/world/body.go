package world

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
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
	renamed := c.Name != body.Character().Name
	w.editTraits(body, ChangedLook.when(renamed), func(tr *traits) { tr.Character = &c })
}

// NewBody makes a character's body, out of play, with the player template's contents.
func (w *World) NewBody(name string) (*Thing, error) {
	s := w.newState(w.plan.set.Templates[w.plan.set.Players[0]], 1)
	s.traits = traits{Character: &Character{Name: name}}.normalized()
	body, err := w.create(s)
	if err != nil {
		return nil, err
	}
	return body, w.spawnContents(body)
}

// Become gives a body another template. That one's contents take the place of those that
// the body started with and still has.
func (w *World) Become(body *Thing, template *content.Template) (err error) {
	if body.kind.ID == template.ID {
		return nil
	}
	w.forced(func() {
		for _, t := range slices.Collect(body.Inside().Things()) {
			w.takeBackOutfit(t)
		}
		next := body.state
		next.kind = w.kindOf(template)
		w.set(body, next)
		w.startTimers(body, true)
		err = w.spawnContents(body)
	})
	return err
}

// takeBackOutfit removes what a body's template gave it of a thing, and none that has joined that since.
func (w *World) takeBackOutfit(t *Thing) {
	if !t.AtOrigin() {
		return
	}
	if !t.IsStack() {
		w.removeSurplus(t)
		return
	}
	var written int64
	for _, s := range t.holder.kind.Spawns {
		if s.Thing == t.kind.ID {
			written += s.Count
		}
	}
	if written > 0 {
		w.erase(t, min(written, t.count))
	}
}

// LastPlace returns where a body left play or was displaced from, or nil. Nobody
// may be able to stand there just now.
func (w *World) LastPlace(body *Thing) *Thing {
	id := body.traits.DisplacedFrom
	if body.holder == nil {
		id = body.traits.LeftFrom
	}
	return w.Successor(w.things[id])
}

// Successor returns the room that has taken a dormant one's place by a rename.
// Any other place, and nil, is its own.
func (w *World) Successor(place *Thing) *Thing {
	if place == nil || !place.IsRoom() || !place.kind.missing {
		return place
	}
	if heir := w.plan.heir(keyOf(place.kind.Template)); heir != nil {
		return w.Room(heir.ID)
	}
	for _, id := range place.kind.formerIDs {
		if room := w.Room(id); room != nil && !room.kind.missing {
			return room
		}
	}
	return place
}

// IsHabitable reports whether a player can stand in the thing and find a way out.
func (t *Thing) IsHabitable() bool { return t.IsPlace() && t.InPlay() && t.Carrier() == nil }

// Relocate puts a body in a place, which cannot refuse it. It brings one that
// was out of play back.
func (w *World) Relocate(body, place *Thing) {
	if body.holder != place {
		w.forced(func() { w.transfer(body, 1, place.Inside()) })
	}
}

// Displace puts a body in a place for want of the one where it belongs, which
// stays its LastPlace until it moves again.
func (w *World) Displace(body, place, belongs *Thing) {
	w.Relocate(body, place)
	w.editTraits(body, ChangedNotes, func(tr *traits) { tr.DisplacedFrom = belongs.id })
}

// ForgetDisplacement makes the place where a body stands the one where it belongs.
func (w *World) ForgetDisplacement(body *Thing) {
	if body.traits.DisplacedFrom != "" {
		w.editTraits(body, ChangedNotes, func(tr *traits) { tr.DisplacedFrom = "" })
	}
}

// LeavePlay takes a body out of the world with its belongings. Those that
// return go home instead.
func (w *World) LeavePlay(body *Thing) {
	from := body.Spot()
	if from.Holder == nil {
		return
	}
	w.giveBack(body)
	w.forced(func() {
		next := body.state
		tr := *body.traits
		tr.LeftFrom = cmp.Or(tr.DisplacedFrom, from.Holder.id)
		tr.DisplacedFrom = ""
		next.holder = nil
		next.traits = &tr
		w.set(body, next)
		w.noteDeparture(body, from, nil)
	})
}

// Returned is a thing that went home from a player.
type Returned struct {
	// Name is empty if it was shut away, where they may never have seen it.
	Name string `json:"name,omitempty"`
}

// TakeWentHome returns what has gone home from a body since it was last asked.
func (w *World) TakeWentHome(body *Thing) []Returned {
	returned := body.traits.WentHome
	if len(returned) > 0 {
		w.editTraits(body, ChangedNotes, func(tr *traits) { tr.WentHome = nil })
	}
	return returned
}

func (w *World) giveBack(body *Thing) {
	returning := slices.DeleteFunc(slices.Collect(body.Descendants()), func(t *Thing) bool { return !t.Returns() })
	if len(returning) == 0 {
		return
	}
	names := map[*Thing]string{}
	body.Reachable(func(t *Thing) {
		if t.Returns() {
			names[t] = t.Appearance(nil).The.String()
		}
	})
	returned := slices.Clip(body.traits.WentHome)
	w.forced(func() {
		for _, t := range returning {
			if t.exists && t.Within(body) && w.sendHome(t) {
				returned = append(returned, Returned{names[t]})
				w.unpack(t, body)
			}
		}
	})
	if len(returned) > len(body.traits.WentHome) {
		w.editTraits(body, ChangedNotes, func(tr *traits) { tr.WentHome = returned })
	}
}

// unpack gives a player what they kept in a thing that has gone home.
func (w *World) unpack(t, body *Thing) {
	for _, spot := range [...]Spot{t.Inside(), t.Top()} {
		for _, kept := range slices.Collect(spot.Things()) {
			if !kept.AtOrigin() {
				w.transfer(kept, kept.count, body.Inside())
			}
		}
	}
}

// DeleteBody removes a body for good, with all that it carries and has found.
func (w *World) DeleteBody(body *Thing) {
	w.LeavePlay(body)
	w.forced(func() {
		// The innermost go first, or they would spill into a body that is no more.
		for _, t := range slices.Backward(slices.Collect(body.Descendants())) {
			w.erase(t, t.count)
		}
		w.erase(body, 1)
	})
	w.found.DeleteFunc(func(key string) bool { return strings.HasPrefix(key, body.id+"/") })
}
