package world

import "slices"

// Destroy removes a whole thing from the world, unless it vetoes. What is in and
// on it spills into its holder.
func (w *World) Destroy(t *Thing) error { return w.DestroyPart(t, t.count) }

// DestroyPart is Destroy for up to count of a stack.
func (w *World) DestroyPart(t *Thing, count int64) error {
	switch {
	case !t.exists || count < 1:
		return &Refusal{Reason: Destroyed, Thing: t}
	case t.IsRoom():
		return &Refusal{Reason: Indestructible, Thing: t}
	case t.IsPlayer():
		w.Relocate(t, w.Refuge(t))
		return nil
	}
	return about(t, w.weighed(func() error {
		for _, kind := range []HookKind{CanDestroy, Destroying} {
			if err := w.ask(Hook{Kind: kind, Self: t}); err != nil || !t.exists {
				return err
			}
		}
		w.erase(t, count)
		return nil
	}, false))
}

// Surrender hands count of a thing to a creature that keeps no stock. It has to
// be free to leave its holder, and is then destroyed; or, if it returns and is no
// stack, sent home.
func (w *World) Surrender(t *Thing, count int64, to *Thing) error {
	from := t.holder
	return about(t, w.AsOne(func() error {
		for _, e := range [...]Hook{{Kind: CanMove, Self: t, Other: to}, {Kind: CanRelease, Self: from, Thing: t}} {
			if err := w.ask(e); err != nil {
				return err
			}
		}
		switch {
		case !t.exists || t.holder != from || count > t.count:
			return &Refusal{Reason: Destroyed}
		case t.kind.Fixed:
			return &Refusal{Reason: Fixed}
		case t.Returns() && !t.IsStack() && w.sendHome(t):
			return nil
		}
		return w.DestroyPart(t, count)
	}))
}

// Refuge returns the room that a body falls to.
func (w *World) Refuge(t *Thing) *Thing {
	if t.InPlay() {
		return t.Root()
	}
	return w.Start()
}

func (w *World) erase(t *Thing, count int64) {
	from := t.Spot()
	if count >= t.count {
		w.spill(t, from)
	}
	w.takeAway(t, count)
	w.noteDeparture(t, from, nil)
	if t.IsLiving() && t.origin.holder.Exists() {
		w.reviewSupply(t.origin.holder, t.kind)
	}
}

func (w *World) spill(t *Thing, into Spot) {
	for slot := range slots {
		for _, c := range slices.Collect(Spot{t, slot}.Things()) {
			switch {
			case slot == fitted || into.Holder == nil:
				w.erase(c, c.count)
			case c.IsPlayer() && (into.Slot != In || !into.Holder.IsPlace()):
				w.transfer(c, 1, w.Refuge(c).Inside())
			default:
				w.transfer(c, c.count, into)
			}
		}
	}
}

// removeSurplus removes a thing that there is one too many of, with what spawned in
// it. Whatever else it holds spills out.
func (w *World) removeSurplus(t *Thing) {
	for slot := range slots {
		for _, c := range slices.Collect(Spot{t, slot}.Things()) {
			if c.AtOrigin() && !c.isKept() {
				w.removeSurplus(c)
			}
		}
	}
	w.erase(t, t.count)
}
