package world

import (
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Create makes count things from a template in a spot, with their written
// contents, if they fit. It returns the last of them.
func (w *World) Create(template *content.Template, count int64, to Spot) (*Thing, error) {
	var made *Thing
	err := w.AsOne(func() (err error) {
		if reason := w.uncreatable(template, count, to); reason != "" {
			return &Refusal{Reason: reason, To: to}
		}
		made, err = w.spawn(template, count, to, origin{}, true)
		return err
	})
	if err != nil {
		// The thing that a refusal is about has been undone, so a likeness stands in.
		return nil, about(&Thing{state: w.newState(template, max(count, 1))}, err)
	}
	return made, nil
}

func (w *World) uncreatable(template *content.Template, count int64, to Spot) Reason {
	switch {
	case template.Kind != content.Thing:
		return Fixed
	case !to.Holder.Exists() || !to.Holder.InPlay():
		return NoDestination
	case count < 1:
		return BeyondCounting
	case !template.Stackable && count > int64(MaxThingsInPlace-to.Len()):
		return Crowded
	}
	return w.unfitness(&Thing{state: w.newState(template, count)}, to)
}

func (w *World) newState(template *content.Template, count int64) state {
	return state{kind: w.kindOf(template), count: count, lock: writtenLock(template), lit: template.Lit, used: w.now.Unix()}
}

// spawn makes things without asking their holder. With announce, hooks hear of them.
func (w *World) spawn(template *content.Template, count int64, to Spot, from origin, announce bool) (*Thing, error) {
	each := int64(1)
	if template.Stackable {
		each = count
	}
	var t *Thing
	for range count / each {
		s := w.newState(template, each)
		s.origin = from
		var err error
		if t, err = w.bringForth(s); err != nil {
			return nil, err
		}
		if announce {
			t = w.transfer(t, each, to)
		} else {
			t = w.place(t, each, to)
		}
		if err := w.furnish(t); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// bringForth makes a thing that is nowhere yet.
func (w *World) bringForth(s state) (*Thing, error) {
	if added, ok := s.kind.Mass.Times(s.count); !ok || added > mass.Max-w.totalMass || s.count > MaxCount-s.kind.total {
		return nil, &Refusal{Reason: BeyondCounting}
	}
	s.exists = true
	t := w.make(s)
	w.number(t)
	return t, nil
}

// number gives a place its number for mappers.
func (w *World) number(t *Thing) {
	if t.IsPlace() && t.Num() == 0 {
		w.lastRoomNum++
		w.editTraits(t, func(tr *traits) { tr.Num = w.lastRoomNum })
	}
}

// furnish gives a holder its door and each entry that has not yet spawned there.
func (w *World) furnish(holder *Thing) error { return w.furnishWithin(holder, nil) }

// furnishWithin is furnish with a limit on the entries of each template, which it uses up.
func (w *World) furnishWithin(holder *Thing, allowance map[string]int) error {
	entries, done := holder.entries(), holder.readTraits().Spawned
	if door := holder.kind.VesselDoor; door != "" && holder.Gate() == holder && done[door] == 0 {
		entries = append(slices.Clip(entries), content.Spawn{Thing: door, Count: 1})
	}
	if len(entries) == 0 {
		return nil
	}
	ranks, record := map[string]int{}, map[string]int{}
	for _, e := range entries {
		rank := ranks[e.Thing]
		ranks[e.Thing]++
		if rank < done[e.Thing] || w.plan.set.Templates[e.Thing] == nil {
			continue
		}
		if left, limited := allowance[e.Thing]; limited {
			if left <= 0 {
				continue
			}
			allowance[e.Thing]--
		}
		record[e.Thing] = rank + 1
		if err := w.spawnEntry(holder, e, rank, e.Count, false); err != nil {
			return err
		}
	}
	if len(record) > 0 {
		merged := maps.Clone(record)
		for id, n := range done {
			merged[id] = max(merged[id], n)
		}
		w.editTraits(holder, func(tr *traits) { tr.Spawned = merged })
	}
	return nil
}

func (w *World) spawnEntry(holder *Thing, e content.Spawn, rank int, count int64, announce bool) error {
	template, to := w.plan.set.Templates[e.Thing], spotFor(holder, e)
	if template.Kind == content.Door {
		to.Slot = fitted
	}
	t, err := w.spawn(template, count, to, origin{holder, rank}, announce)
	if err == nil {
		w.equipAsWritten(t, e)
	}
	return err
}

func spotFor(holder *Thing, e content.Spawn) Spot {
	if e.Placement == content.OnTop {
		return holder.Top()
	}
	return holder.Inside()
}

// equipAsWritten leaves the thing merely carried if its slot is taken.
func (w *World) equipAsWritten(t *Thing, e content.Spawn) {
	switch e.Placement {
	case content.Worn:
		_, _ = w.Equip(t, Worn)
	case content.Wielded:
		_, _ = w.Equip(t, Wielded)
	}
}

// entries returns what is written to spawn in the thing: by its template, then
// by the entry that spawned it.
func (t *Thing) entries() []content.Spawn {
	entries := t.kind.Spawns
	if len(entries) > 0 && !t.isWritten() {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e content.Spawn) bool { return e.ByContainer })
	}
	if own, ok := t.entry(); ok && len(own.Spawns) > 0 {
		entries = slices.Concat(entries, own.Spawns)
	}
	return entries
}

// entry returns the entry that spawned the thing, if that is still written.
func (t *Thing) entry() (content.Spawn, bool) {
	if t.origin.holder.Exists() {
		rank := 0
		for _, e := range t.origin.holder.entries() {
			if e.Thing != t.kind.ID {
				continue
			}
			if rank == t.origin.rank {
				return e, true
			}
			rank++
		}
	}
	return content.Spawn{}, false
}

// homeRoom returns the room whose entries the thing stems from. It is nil for a
// character's first kit, and for what staff, scripts and shops make.
func (t *Thing) homeRoom() *Thing {
	for t.Exists() && !t.IsRoom() {
		t = t.origin.holder
	}
	if !t.Exists() {
		return nil
	}
	return t
}

func (t *Thing) isWritten() bool { return t.homeRoom() != nil }

// furnishAll gives the written things of a kind the entries that are new.
// Siblings share one allowance, so that swapping two entries spawns nothing.
func (w *World) furnishAll(k *kind) error {
	allowances := map[*Thing]map[string]int{}
	var holders []*Thing
	for _, t := range k.things {
		if !t.isWritten() {
			continue
		}
		entries := t.entries()
		if len(entries) == 0 && k.VesselDoor == "" {
			continue
		}
		holders = append(holders, t)
		allowance := allowances[t.origin.holder]
		if allowance == nil {
			allowance = map[string]int{}
			allowances[t.origin.holder] = allowance
		}
		for _, e := range entries {
			allowance[e.Thing]++
		}
		for id, n := range t.readTraits().Spawned {
			allowance[id] -= n
		}
	}
	for _, t := range holders {
		if err := w.furnishWithin(t, allowances[t.origin.holder]); err != nil {
			return err
		}
		w.reviewSupplies(t)
	}
	return nil
}
