package world

import "slices"

// Purge removes a thing and all that is in and on it, without asking any hook. It spares
// players and what is Kept, which spill out, and sends home what returns. What stands where
// a room's entry put it is only emptied of what has been added, since nothing would replace it.
func (w *World) Purge(t *Thing) {
	w.forced(func() { w.purge(t, t.AtOrigin() && t.isWritten()) })
}

func (w *World) purge(t *Thing, stays bool) {
	if !t.exists || t.IsPlayer() || t.isKept() {
		return
	}
	lasts := stays || t.Returns()
	for _, spot := range [...]Spot{t.Inside(), t.Top()} {
		for _, held := range slices.Collect(spot.Things()) {
			w.purge(held, lasts && held.AtOrigin())
		}
	}
	switch {
	case stays:
	case t.Returns():
		w.sendHome(t)
	default:
		w.erase(t, t.count)
	}
}
