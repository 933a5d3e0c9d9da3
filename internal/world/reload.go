package world

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Outcome is what a reload did that its plan does not show.
type Outcome struct {
	Renames []Rename
	// Moved holds the templates of the spawn entries that took over from others.
	Moved []string
}

// revision is the reload in hand.
type revision struct {
	Outcome
	// dropped holds the keys of the dropped entries, by their template.
	dropped map[string][]string
	added   additions
}

// Reload swaps in a plan that was made against the set in force, wholly or not
// at all. It costs what has changed, and must be the first change since Finish.
func (w *World) Reload(plan *Plan) (Outcome, error) {
	r := &revision{}
	r.Renames = w.findRenames(plan)
	if err := w.checkTotals(plan, r.Renames); err != nil {
		return Outcome{}, err
	}
	w.revision = r
	defer func() { w.revision = nil }()
	if err := w.Try(func() error { return w.revise(plan) }); err != nil {
		return Outcome{}, err
	}
	w.noteAdditions(r.added)
	return r.Outcome, nil
}

func (w *World) revise(plan *Plan) error {
	w.OnUndo(func() { w.rederive(plan) })
	w.noteRetemplated(plan)
	holders := w.entriesOfChanged(plan)
	previous := w.plan.set
	w.swapPlan(plan)
	rescripted := map[kindKey]bool{}
	for _, template := range plan.changed {
		if k := w.kinds[keyOf(template)]; k != nil {
			rescripted[keyOf(template)] = k.scriptSum != scriptSumOf(template)
			w.retemplate(k, template)
		}
	}
	w.retire(plan.gone)
	w.applyRenames(w.revision.Renames)
	w.rederive(plan)
	if err := w.checkInfluencedMass(plan); err != nil {
		return err
	}
	w.noteDropped(holders)
	w.finishStates(previous)
	if err := w.complete(rescripted); err != nil {
		return err
	}
	w.wakeUnheardTimers()
	w.noteRetemplated(plan)
	return nil
}

func (w *World) swapPlan(plan *Plan) {
	previous := w.plan
	rehung := maps.Clone(w.indexes.rehung)
	unsaved := w.unsaved
	w.OnUndo(func() {
		w.plan = previous
		w.numbered = nil
		w.indexes.rehung = rehung
		w.pending.retemplated = nil
		w.unsaved.kinds = unsaved.kinds
		w.unsaved.dropped = unsaved.dropped
		w.version++
	})
	w.plan = plan
	w.numbered = nil
	w.version++
}

// noteRetemplated notes, for Witnesses, what a plan changes and what that adjoins just now.
func (w *World) noteRetemplated(plan *Plan) {
	note := func(key kindKey) {
		k := w.kinds[key]
		if k == nil {
			return
		}
		w.pending.retemplated = append(w.pending.retemplated, k.things...)
		for _, t := range k.things {
			if t.IsBoundary() {
				sides := w.Sides(t)
				w.pending.retemplated = append(w.pending.retemplated, sides[:]...)
			}
		}
		for _, g := range w.plan.gaps[key.id] {
			w.pending.retemplated = append(w.pending.retemplated, w.Room(g.far))
		}
	}
	for _, template := range plan.changed {
		note(keyOf(template))
	}
	for _, key := range plan.gone {
		note(key)
	}
}

// checkTotals refuses a plan under which the world's mass would overflow.
func (w *World) checkTotals(plan *Plan, renames []Rename) error {
	type reweighed struct {
		*kind
		each mass.Mass
	}
	var kinds []reweighed
	total := w.totalMass
	note := func(key kindKey, next *content.Template) {
		if k := w.kinds[key]; k != nil {
			kinds = append(kinds, reweighed{k, next.Mass})
			total -= k.Mass * mass.Mass(k.total) // exact even if the sum overflowed while the world was loaded
		}
	}
	for _, template := range plan.changed {
		note(keyOf(template), template)
	}
	for _, r := range renames {
		note(kindKey{r.To.Kind, r.From}, r.To)
	}
	for _, k := range kinds {
		added, ok := k.each.Times(k.total)
		total += added
		if !ok || total > mass.Max {
			return errTooMassive(plan)
		}
	}
	return nil
}

// retemplate gives the things of a kind a new version of their template.
func (w *World) retemplate(k *kind, template *content.Template) {
	kept := keepingLimits(template, k.Template)
	if k.missing {
		for _, t := range k.things {
			w.reopen(t)
		}
	}
	next := k
	if !sameDerivations(k.Template, kept) {
		next = &kind{Template: kept, formerIDs: k.formerIDs}
		w.fileKind(keyOf(template), next)
		w.OnUndo(func() { w.swapKind(next, k) })
		w.swapKind(k, next)
	}
	w.editKind(next, func() { next.Template, next.scriptSum, next.missing = kept, scriptSumOf(template), false })
}

// swapKind moves things to another version of their kind. Nothing that is saved
// about them changes, so it records no Change.
func (w *World) swapKind(from, to *kind) {
	for _, t := range slices.Clone(from.things) {
		s := t.state
		s.kind = to
		w.apply(t, s, nil)
	}
}

// sameDerivations reports whether totals and indexes are the same under two templates.
func sameDerivations(a, b *content.Template) bool {
	return a.Mass == b.Mass && a.IgnoreMass == b.IgnoreMass && a.Light == b.Light && a.Switchable == b.Switchable &&
		a.Closeable == b.Closeable && a.Transparent == b.Transparent && a.Living == b.Living &&
		a.Enterable == b.Enterable && a.Stackable == b.Stackable && (a.Script == nil) == (b.Script == nil)
}

// retire has the kinds whose templates are gone carry on as they last were.
func (w *World) retire(gone []kindKey) {
	for _, key := range gone {
		k := w.kinds[key]
		if k == nil || k.missing {
			continue
		}
		// Only what a database keeps carries on, so that a restart changes nothing.
		sum := k.scriptSum
		w.retemplate(k, k.record().template(w.plan.set))
		k = w.kinds[key]
		w.editKind(k, func() { k.missing, k.scriptSum = true, sum })
	}
}

// complete makes what the changed templates add, and mends what they undermine.
func (w *World) complete(rescripted map[kindKey]bool) error {
	for _, template := range w.plan.changed {
		if k := w.kinds[keyOf(template)]; k != nil {
			for _, t := range k.things {
				w.number(t)
				w.startTimers(t, rescripted[keyOf(template)])
			}
		}
		if err := w.makeOnce(template); err != nil {
			return err
		}
	}
	// Rooms go first, so that a holder has moved before anything moves into it.
	for _, section := range [...]content.Kind{content.Room, content.Thing} {
		for _, template := range w.plan.changed {
			if template.Kind != section {
				continue
			}
			if err := w.spawnAddedContents(template); err != nil {
				return err
			}
		}
	}
	w.reseatDoors()
	w.startZoneTimers()
	// Hooks hear nothing of a load: no action of anyone's caused it.
	w.pending.hooks = truncate(w.pending.hooks, 0)
	return nil
}

// makeOnce makes a room, window or written door that has never been made.
func (w *World) makeOnce(template *content.Template) error {
	if template.Kind == content.Thing || template.Kind == content.Door && w.plan.homes[template.ID] == "" {
		return nil
	}
	if k := w.kinds[keyOf(template)]; k != nil && (k.stored || len(k.things) > 0) {
		return nil
	}
	_, err := w.create(w.newState(template, 1))
	return err
}

// Rebuild makes a written door or a window again after it was destroyed.
func (w *World) Rebuild(template *content.Template) (*Thing, error) {
	home := w.plan.homes[template.ID]
	if w.only(template.Kind, template.ID) != nil || template.Kind != content.Window && (home == "" || w.doorIn(home) != nil) {
		return nil, &Refusal{Reason: AlreadyThere}
	}
	return w.create(w.newState(template, 1))
}

// spawnAddedContents gives the written things of a template the entries that are new. It
// passes over copies, such as the bag in every character's first kit.
func (w *World) spawnAddedContents(template *content.Template) error {
	k := w.kinds[keyOf(template)]
	if k == nil || len(template.Spawns) == 0 && template.VesselDoor == "" {
		return nil
	}
	for _, t := range slices.Clone(k.things) {
		if !t.isWritten() {
			continue
		}
		if err := w.spawnContents(t); err != nil {
			return fmt.Errorf("spawning in %s: %w", k.ID, err)
		}
		w.reviewSupplies(t)
	}
	return nil
}

// reseatDoors files the rehung doors under their doorways' present keys, and
// takes down any whose doorway is gone or has another door in it.
func (w *World) reseatDoors() {
	clear(w.indexes.rehung)
	for _, door := range slices.SortedFunc(maps.Keys(w.indexes.away), byArrival) {
		if doorway := w.foreignDoorway(&door.state); doorway != "" && w.doorIn(doorway) == nil {
			w.indexes.rehung[doorway] = door
		} else if room := w.things[door.traits.HungIn]; !room.kind.missing {
			w.takeDown(door, room)
		}
	}
}
