package world

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// holding is what is derived from the things that a holder holds.
type holding struct {
	shelves [slots]shelf
	// occupants are the livings, vessels and scripted things directly in or on
	// it, so that finding onlookers does not cost what a cluttered floor does.
	occupants []*Thing
	equipment []*Thing
	// height is at least the depth of the deepest thing below it.
	height int
	// band is a place's light as of a version of the world, for all who look meanwhile.
	band        Band
	bandVersion uint64
}

// shelf is one slot's things, as a linked list, and their totals.
type shelf struct {
	first, last *Thing
	size        int
	fill        mass.Mass
	shine       content.Lux
	weighing    uint64 // the last weighing that noted it
}

// indexes finds things by what their states say.
type indexes struct {
	stacks    map[stackKey][]*Thing
	offspring map[offspringKey]int64 // living creatures, by where they spawned
	away      map[*Thing]bool        // doors that hang away from home
	rehung    map[string]*Thing      // those whose doorways still exist, by doorway
}

// stackKey is the same for stacks that merge.
type stackKey struct {
	spot   Spot
	kind   *kind
	lit    bool
	use    Use
	traits string
	// parts and vars are the sums of the trees, if the stack has any.
	parts, vars string
}

type offspringKey struct {
	holder *Thing
	kind   *kind
}

func (s Spot) read() shelf {
	if s.Holder.held == nil {
		return shelf{}
	}
	return s.Holder.held.shelves[s.Slot]
}

func (s Spot) shelf() *shelf {
	if s.Holder.held == nil {
		s.Holder.held = &holding{}
	}
	return &s.Holder.held.shelves[s.Slot]
}

func (t *Thing) link(after *Thing) {
	if t.holder == nil {
		return
	}
	s := t.Spot().shelf()
	t.prev = after
	if after == nil {
		t.next = s.first
		s.first = t
	} else {
		t.next = after.next
		after.next = t
	}
	if t.next == nil {
		s.last = t
	} else {
		t.next.prev = t
	}
	s.size++
	for h, height := t.holder, t.height()+1; h != nil && h.height() < height; h, height = h.holder, height+1 {
		h.held.height = height
	}
}

func (t *Thing) unlink() {
	if t.holder == nil {
		return
	}
	s := t.Spot().shelf()
	if t.prev == nil {
		s.first = t.next
	} else {
		t.prev.next = t.next
	}
	if t.next == nil {
		s.last = t.prev
	} else {
		t.next.prev = t.prev
	}
	t.prev = nil
	t.next = nil
	s.size--
}

func (t *Thing) height() int {
	if t.held == nil {
		return 0
	}
	return t.held.height
}

// measureHeight makes height exact. That costs what the thing holds, so it is
// done only when the estimate would refuse a move.
func (t *Thing) measureHeight() int {
	if t.held == nil {
		return 0
	}
	t.held.height = 0
	for slot := range slots {
		for c := range (Spot{t, slot}).Things() {
			t.held.height = max(t.held.height, c.measureHeight()+1)
		}
	}
	return t.held.height
}

// Occupants returns the livings, vessels and scripted things directly in or on
// the thing, in order of arrival. It is valid until the next change.
func (t *Thing) Occupants() []*Thing {
	if t.held == nil {
		return nil
	}
	return t.held.occupants
}

func (t *Thing) isOccupant() bool { return t.IsLiving() || t.IsVessel() || t.kind.Script != nil }

// merges is false for a thing that was a holder before a reload and still holds something.
func (t *Thing) merges() bool {
	return t.kind.Stackable && !t.IsPlayer() && t.Inside().Len() == 0 && t.Top().Len() == 0
}

func (s *state) stackKey() stackKey {
	key := stackKey{spot: Spot{s.holder, s.slot}, kind: s.kind, lit: s.lit, use: s.use, parts: s.parts.sum(), vars: s.vars.sum()}
	if s.traits != nil {
		encoded, _ := json.Marshal(s.traits) // plain data, which always encodes
		key.traits = string(encoded)
	}
	return key
}

func (w *World) index(t *Thing) { w.reindex(t, 1, insertByArrival) }

func (w *World) unindex(t *Thing) { w.reindex(t, -1, removeByArrival) }

// reindex adds the thing to each index that its state puts it in, or takes it out.
func (w *World) reindex(t *Thing, sign int64, update func([]*Thing, *Thing) []*Thing) {
	t.kind.total += sign * t.count
	w.totalMass += mass.Mass(sign) * t.ownMass()
	if t.kind.Living && t.origin.holder != nil {
		key := offspringKey{t.origin.holder, t.kind}
		w.indexes.offspring[key] += sign
		if w.indexes.offspring[key] == 0 {
			delete(w.indexes.offspring, key)
		}
	}
	if t.holder == nil {
		w.indexRehung(t, sign > 0)
		return
	}
	held := t.holder.held
	if t.isOccupant() {
		held.occupants = update(held.occupants, t)
	}
	if t.use != Carried {
		held.equipment = update(held.equipment, t)
	}
	if t.kind.Stackable {
		key := t.stackKey()
		w.indexes.stacks[key] = update(w.indexes.stacks[key], t)
		if len(w.indexes.stacks[key]) == 0 {
			delete(w.indexes.stacks, key)
		}
	}
}

func byArrival(a, b *Thing) int { return cmp.Compare(a.arrival, b.arrival) }

func insertByArrival(list []*Thing, t *Thing) []*Thing {
	i, _ := slices.BinarySearchFunc(list, t, byArrival)
	return slices.Insert(list, i, t)
}

func removeByArrival(list []*Thing, t *Thing) []*Thing {
	i, _ := slices.BinarySearchFunc(list, t, byArrival)
	return slices.Delete(list, i, i+1)
}
