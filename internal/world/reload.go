package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Reload swaps in a plan that was made against the set in force. It costs what
// has changed. It must be the first change since Finish, and cannot be undone;
// if it refuses the plan, it does so before changing anything.
func (w *World) Reload(plan *Plan) error {
	if err := w.checkTotals(plan); err != nil {
		return err
	}
	w.noteRecast(plan)
	w.plan = plan
	w.version++
	rescripted := map[kindKey]bool{}
	for _, template := range plan.changed {
		if k := w.kinds[keyOf(template)]; k != nil {
			rescripted[keyOf(template)] = k.scriptSum != scriptSumOf(template)
			w.retemplate(k, template)
		}
	}
	w.retire(plan.gone)
	defer w.noteRecast(plan)
	return w.complete(rescripted)
}

// noteRecast notes, for Witnesses, what a plan changes and what that adjoins just now.
func (w *World) noteRecast(plan *Plan) {
	note := func(key kindKey) {
		k := w.kinds[key]
		if k == nil {
			return
		}
		w.journal.recast = append(w.journal.recast, k.things...)
		for _, t := range k.things {
			if t.IsBoundary() {
				sides := w.Sides(t)
				w.journal.recast = append(w.journal.recast, sides[:]...)
			}
		}
		for _, g := range w.plan.gaps[key.id] {
			w.journal.recast = append(w.journal.recast, w.Room(g.far))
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
func (w *World) checkTotals(plan *Plan) error {
	type reweighed struct {
		*kind
		each mass.Mass
	}
	var kinds []reweighed
	total := w.totalMass
	note := func(key kindKey, next *content.Template) {
		if k := w.kinds[key]; k != nil {
			kinds = append(kinds, reweighed{k, next.Mass})
			total -= k.Mass * mass.Mass(k.total) // exact even if a load's sum has wrapped
		}
	}
	for _, template := range plan.changed {
		note(keyOf(template), template)
	}
	for former, id := range plan.set.Renamed {
		if key := (kindKey{plan.set.Templates[id].Kind, former}); !plan.has(key) {
			note(key, plan.set.Templates[id])
		}
	}
	for _, k := range kinds {
		added, ok := k.each.Times(k.total)
		if total += added; !ok || total > mass.Max {
			return fmt.Errorf("with these masses the things in the world would weigh more than %s", mass.Max.Format(plan.set.MassUnit))
		}
	}
	return nil
}

// retemplate gives the things of a kind a new version of their template.
func (w *World) retemplate(k *kind, template *content.Template) {
	next := &kind{Template: keepingLimits(template, k.Template), scriptSum: scriptSumOf(template)}
	if k.missing {
		for _, t := range k.things {
			w.wakeTimersOf(t)
		}
	}
	if sameDerivations(k.Template, next.Template) {
		k.Template, k.scriptSum, k.missing = next.Template, next.scriptSum, false
		w.unsaved.addKind(k)
		return
	}
	w.kinds[keyOf(template)] = next
	w.unsaved.addKind(next)
	// Nothing saved about the things changes, so this passes by the journal.
	for _, t := range slices.Clone(k.things) {
		s := t.state
		s.kind = next
		w.apply(t, s, nil)
	}
}

// sameDerivations reports whether totals and indexes are the same under two templates.
func sameDerivations(a, b *content.Template) bool {
	return a.Mass == b.Mass && a.IgnoreMass == b.IgnoreMass && a.Light == b.Light && a.Switchable == b.Switchable &&
		a.Closeable == b.Closeable && a.Transparent == b.Transparent && a.Living == b.Living &&
		a.Enterable == b.Enterable && a.Stackable == b.Stackable && (a.Script == nil) == (b.Script == nil)
}

// retire deals with the kinds whose templates are gone: each is renamed, or
// carries on as it last was.
func (w *World) retire(gone []kindKey) {
	for _, key := range gone {
		if k := w.kinds[key]; k != nil && !k.missing {
			// Only what a database keeps carries on, so that a restart changes nothing.
			sum := k.scriptSum
			w.retemplate(k, k.record().template())
			w.kinds[key].missing, w.kinds[key].scriptSum = true, sum
		}
	}
	renamed := map[string]string{}
	for _, former := range slices.Sorted(maps.Keys(w.plan.set.Renamed)) {
		successor := w.plan.set.Templates[w.plan.set.Renamed[former]]
		if k := w.kinds[kindKey{successor.Kind, former}]; k != nil && k.missing && w.rename(k, successor) {
			renamed[former] = successor.ID
		}
	}
	if len(renamed) > 0 {
		w.renameSpawnRecords(renamed)
	}
}

// rename moves the things of a kind to its successor. A room or boundary whose
// successor has already been made stays dormant, since there can be only one.
func (w *World) rename(k *kind, successor *content.Template) bool {
	if k.Kind != content.Thing && w.only(k.Kind, successor.ID) != nil {
		return false
	}
	next := w.kindOf(keepingLimits(successor, k.Template))
	if next.total > MaxCount-k.total {
		return false
	}
	if !next.stored {
		w.unsaved.addKind(next)
	}
	for _, t := range slices.Clone(k.things) {
		s := t.state
		s.kind = next
		w.set(t, s)
		w.wakeTimersOf(t)
		w.startTimers(t, k.scriptSum != next.scriptSum)
	}
	delete(w.kinds, keyOf(k.Template))
	w.unsaved.dropped = append(w.unsaved.dropped, keyOf(k.Template))
	return true
}

func (w *World) renameSpawnRecords(renamed map[string]string) {
	for _, t := range w.All() {
		for _, former := range slices.Sorted(maps.Keys(t.readTraits().Spawned)) {
			ids := strings.Split(former, pathSeparator)
			for i, id := range ids {
				ids[i] = cmp.Or(renamed[id], id)
			}
			if path := strings.Join(ids, pathSeparator); path != former {
				w.editTraits(t, func(tr *traits) {
					tr.Spawned = withEntry(withEntry(tr.Spawned, path, tr.Spawned[path]+tr.Spawned[former]), former, 0)
				})
			}
		}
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
	for _, template := range w.plan.changed {
		if err := w.refurnish(template); err != nil {
			return err
		}
	}
	w.reseatDoors()
	w.startZoneTimers()
	// Hooks hear nothing of a load: no action of anyone's caused it.
	w.journal.events = truncate(w.journal.events, 0)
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
	_, err := w.bringForth(w.newState(template, 1))
	return err
}

// Rebuild makes a written door or a window again after it was destroyed.
func (w *World) Rebuild(template *content.Template) (*Thing, error) {
	home := w.plan.homes[template.ID]
	if w.only(template.Kind, template.ID) != nil || template.Kind != content.Window && (home == "" || w.doorIn(home) != nil) {
		return nil, &Refusal{Reason: AlreadyThere}
	}
	return w.bringForth(w.newState(template, 1))
}

// refurnish gives the written things of a template the entries that are new. It
// passes over copies, such as the bag in every character's first kit.
func (w *World) refurnish(template *content.Template) error {
	k := w.kinds[keyOf(template)]
	if k == nil || len(template.Spawns) == 0 && template.VesselDoor == "" {
		return nil
	}
	for _, t := range slices.Clone(k.things) {
		if !t.isWritten() {
			continue
		}
		if err := w.furnish(t); err != nil {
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

// Stranded reports whether a reload has left a body where nobody can stand.
func (w *World) Stranded(body *Thing) bool { return body.holder != nil && !body.holder.habitable() }

// Rescue takes a stranded body to the nearest room, or the start.
func (w *World) Rescue(body *Thing) { w.Relocate(body, w.refuge(body)) }

// Dormant returns the rooms whose templates are gone, by id.
func (w *World) Dormant() []*Thing {
	var kinds []*kind
	for _, k := range w.kinds {
		if k.missing && k.Kind == content.Room {
			kinds = append(kinds, k)
		}
	}
	var rooms []*Thing
	for _, k := range sortKinds(kinds) {
		rooms = append(rooms, k.things...)
	}
	return rooms
}

// Missing returns, as they last were, the templates that are gone and still have things.
func (w *World) Missing() []*content.Template {
	var kinds []*kind
	for _, k := range w.kinds {
		if k.missing && len(k.things) > 0 {
			kinds = append(kinds, k)
		}
	}
	var templates []*content.Template
	for _, k := range sortKinds(kinds) {
		templates = append(templates, k.Template)
	}
	return templates
}

// Salvage moves all that lies in a dormant room to a spot, which cannot refuse it.
func (w *World) Salvage(room *Thing, to Spot) {
	w.wakeTimersOf(room)
	w.forced(func() { w.spill(room, to) })
}
