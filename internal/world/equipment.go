package world

import (
	"cmp"

	"github.com/oxidusd/oxidusd/internal/content"
)

// WearSlots says how many things a slot holds, where that is more than one.
var WearSlots = &content.Section[int64]{
	Name:  "slots",
	Noun:  "slot",
	Shape: content.Whole(1),
	Help:  "How many things can be worn in a slot at once, under its name. The default is 1. It may be in any file.",
}

// Use is how a living holds one of its things.
type Use uint8

// The uses. Their numbers are stored in databases.
const (
	Carried Use = iota
	Worn
	Wielded
)

// Use returns how the thing is held.
func (t *Thing) Use() Use { return t.use }

// Equipment returns what a living wears and wields. It is valid until the next change.
func (t *Thing) Equipment() []*Thing {
	if t.held == nil {
		return nil
	}
	return t.held.equipment
}

// Equip changes how a living holds a thing, or one of a stack, and returns that.
// A slot takes what WearSlots allows, and the wielding hand one thing.
func (w *World) Equip(t *Thing, use Use) (*Thing, error) {
	refuse := func(reason Reason, by *Thing) (*Thing, error) {
		return nil, &Refusal{Reason: reason, Thing: t, Count: 1, By: by}
	}
	switch {
	case !t.exists || t.holder == nil || !t.holder.IsLiving() || t.slot != In:
		return refuse(NotCarried, nil)
	case use == Worn && t.kind.Wear == "":
		return refuse(NotWearable, nil)
	case use == t.use:
		return refuse(AlreadyThere, nil)
	case use == Carried && w.resident(t, t.Spot()) != nil:
		return w.place(t, t.count, t.Spot()), nil
	}
	if other := w.inTheWay(t, use); other != nil {
		return refuse(SlotTaken, other)
	}
	next := t.state
	next.use = use
	if t.count == 1 {
		w.set(t, next)
		return t, nil
	}
	w.lastArrival++
	next.count = 1
	next.arrival = w.lastArrival
	return w.split(t, next), nil
}

// inTheWay returns one of the things that fill the slot or the hand that t needs, or nil if there is room.
func (w *World) inTheWay(t *Thing, use Use) *Thing {
	room := int64(1)
	if use == Worn {
		declared, _ := WearSlots.Find(w.Set(), t.kind.Wear)
		room = cmp.Or(declared, room)
	}
	for _, other := range t.holder.Equipment() {
		if other.use == use && (use == Wielded || other.kind.Wear == t.kind.Wear) {
			room -= other.count
		}
		if room <= 0 {
			return other
		}
	}
	return nil
}
