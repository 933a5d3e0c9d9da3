package world

import (
	"github.com/oxidusd/oxidusd/internal/content"
)

// supply is a holder's entries of one template, taken together.
type supply struct {
	entry content.Spawn // the first that respawns
	rank  int
	short int64
}

// supplyOf reports false if no entry of that template respawns in the holder.
func (w *World) supplyOf(holder *Thing, k *kind) (supply, bool) {
	var s supply
	rank := 0
	for _, e := range holder.entries() {
		if e.Thing != k.ID {
			continue
		}
		if e.Respawn > 0 {
			if s.short == 0 {
				s.entry = e
				s.rank = rank
			}
			s.short += e.Count
		}
		rank++
	}
	if s.short == 0 {
		return s, false
	}
	if k.Living {
		s.short -= w.indexes.offspring[offspringKey{holder, k}]
		return s, true
	}
	for _, spot := range [...]Spot{holder.Inside(), holder.Top()} {
		for t := range spot.Things() {
			if t.kind == k {
				s.short -= t.count
				if s.short <= 0 {
					return s, true
				}
			}
		}
	}
	return s, true
}

// reviewSupply starts a holder's respawn timer when it falls short, and stops
// it when it no longer is.
func (w *World) reviewSupply(holder *Thing, k *kind) {
	if !w.plan.respawns[k.ID] || holder.isPortableCopy() {
		return
	}
	s, ok := w.supplyOf(holder, k)
	if !ok {
		return
	}
	t := timer{Owner: holder.id, Job: respawnJob, Name: k.ID}
	if s.short > 0 {
		w.ensureTimer(t, s.entry.Respawn)
	} else {
		w.clock.timers.Delete(t.key())
	}
}

// reviewSupplies reviews each entry of a holder, and those nested in them.
func (w *World) reviewSupplies(holder *Thing) {
	nests := false
	for _, e := range holder.entries() {
		if k := w.kinds[kindKey{content.Thing, e.Thing}]; k != nil && e.Respawn > 0 {
			w.reviewSupply(holder, k)
		}
		nests = nests || len(e.Spawns) > 0
	}
	for slot := In; nests && slot < slots; slot++ {
		for t := range (Spot{holder, slot}).Things() {
			if t.AtOrigin() && t.held != nil {
				w.reviewSupplies(t)
			}
		}
	}
}

// respawn tops up a holder as far as max and capacity allow, and tries again
// later for the rest.
func (w *World) respawn(holder *Thing, templateID string) {
	k := w.kinds[kindKey{content.Thing, templateID}]
	if k == nil || k.missing {
		return
	}
	s, ok := w.supplyOf(holder, k)
	if !ok {
		return
	}
	if s.entry.Max > 0 {
		s.short = min(s.short, s.entry.Max-k.inPlay())
	}
	if !holder.heldByPlayer() && holder.refills() {
		for count := s.short; count > 0; count = min(count, s.short) {
			if w.AsOne(func() error { return w.spawnEntry(holder, s.entry, s.rank, count, true) }) == nil {
				s.short -= count
			} else {
				count /= 2
			}
		}
	}
	w.reviewSupply(holder, k)
}

// isPortableCopy reports whether a holder is, or spawned in, something that no
// room's entry made and that players can have any number of. If such a purse
// refilled, each would be a mint.
func (t *Thing) isPortableCopy() bool {
	for t.origin.holder.Exists() {
		t = t.origin.holder
	}
	return t.IsPlayer() || t.IsPortable()
}

// refills reports whether a holder's entries respawn just now. Of the holders
// that a respawn makes again and again, only those that it counts do.
func (t *Thing) refills() bool {
	home := t.origin.holder
	if !home.Exists() {
		return !t.isPortableCopy()
	}
	if entry, _ := t.entry(); entry.Respawn == 0 || t.IsLiving() {
		return home.refills()
	}
	var wanted int64
	for _, e := range home.entries() {
		if e.Thing == t.kind.ID {
			wanted += e.Count
		}
	}
	for earlier := t.prev; earlier != nil && wanted > 0; earlier = earlier.prev {
		if earlier.kind == t.kind {
			wanted--
		}
	}
	return t.AtOrigin() && wanted > 0 && home.refills()
}

// isReplaced reports whether respawns have made up for a thing that is away from where it spawned.
func (w *World) isReplaced(t *Thing) bool {
	if entry, _ := t.entry(); entry.Respawn == 0 || t.IsLiving() || t.AtOrigin() {
		return false
	}
	s, _ := w.supplyOf(t.origin.holder, t.kind)
	return s.short <= 0
}

func (k *kind) inPlay() int64 {
	var count int64
	for _, t := range k.things {
		if t.InPlay() {
			count += t.count
		}
	}
	return count
}

func (t *Thing) heldByPlayer() bool {
	carrier := t.Carrier()
	return carrier != nil && (carrier.IsPlayer() || carrier.heldByPlayer())
}
