package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Rename is the passing of one template's things to another.
type Rename struct {
	From string
	To   *content.Template
	// Late is set if the new template was in the world by itself first.
	Late bool
}

// findRenames returns what becomes of the kinds that a plan lacks. Each goes to
// the template that names it under `was`, or else to a new one that has an id
// which it once had: that is a rename being undone.
func (w *World) findRenames(plan *Plan) (renames []Rename) {
	if !plan.adds && len(plan.gone) == 0 && len(plan.set.Renamed) == 0 {
		return nil
	}
	for key, k := range w.kinds {
		if plan.has(key) {
			continue
		}
		heir := plan.heir(key)
		for i := len(k.formerIDs) - 1; i >= 0 && heir == nil; i-- {
			former := plan.heir(kindKey{key.section, k.formerIDs[i]})
			if former != nil && !w.inUse(former) {
				heir = former
			}
		}
		if heir != nil {
			renames = append(renames, Rename{key.id, heir, k.missing && w.inUse(heir)})
		}
	}
	slices.SortFunc(renames, func(a, b Rename) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To.Kind, b.To.Kind))
	})
	return renames
}

func (w *World) inUse(template *content.Template) bool {
	k := w.kinds[keyOf(template)]
	return k != nil && !k.missing
}

func (w *World) applyRenames(renames []Rename) {
	for _, r := range renames {
		if r.Late && w.revision != nil {
			w.removeDoubles(r)
		}
	}
	done := map[string]Rename{}
	for _, r := range renames {
		if w.rename(w.kinds[kindKey{r.To.Kind, r.From}], r.To) {
			done[r.From] = r
		}
	}
	if len(done) > 0 {
		w.renameSpawnRecords(done)
	}
	w.reviewFormerIDs()
}

// removeDoubles removes what spawned under a new id in the place of things that
// now take that id, unless a player has it.
func (w *World) removeDoubles(r Rename) {
	if r.To.Kind != content.Thing {
		return
	}
	for _, t := range slices.Collect(w.Clones(r.To)) {
		if t.exists && t.isUnclaimed() && t.spawnedBeside(r.From) {
			w.removeSurplus(t)
		}
	}
}

// spawnedBeside reports whether the holder whose entry made the thing has had an entry of a template too.
func (t *Thing) spawnedBeside(templateID string) bool {
	for holder := t.origin.holder; holder.Exists(); holder = holder.origin.holder {
		for path := range holder.readTraits().Spawned {
			if templateAt(path) == templateID {
				return true
			}
		}
	}
	return false
}

// rename moves the things of a kind to its heir. A room or boundary whose heir
// has been made already stays dormant, since there can be only one.
func (w *World) rename(k *kind, heir *content.Template) bool {
	if made := w.only(k.Kind, heir.ID); made != nil && k.Kind != content.Thing {
		w.rememberIDs(made.kind, k.ID)
		if k.Kind == content.Room && len(k.things) > 0 {
			w.handOn(k.things[0], made)
		}
		return false
	}
	next := w.kindOf(keepingLimits(heir, k.Template))
	if next.total > MaxCount-k.total {
		return false
	}
	w.rememberIDs(next, append(slices.Clip(k.formerIDs), k.ID)...)
	for _, t := range slices.Clone(k.things) {
		s := t.state
		s.kind = next
		w.set(t, s)
		w.wakeTimersOf(t)
		w.startTimers(t, k.scriptSum != next.scriptSum)
	}
	w.fileKind(keyOf(k.Template), nil)
	w.unsaved.dropped = append(w.unsaved.dropped, keyOf(k.Template))
	return true
}

// handOn moves what was brought into a dormant room to the room that has taken
// its place. Bodies are left to whoever looks after players.
func (w *World) handOn(dormant, heir *Thing) {
	for _, t := range slices.Collect(dormant.Inside().Things()) {
		if !t.AtOrigin() && !t.IsPlayer() {
			w.forced(func() { w.transfer(t, t.count, heir.Inside()) })
		}
	}
}

func (w *World) rememberIDs(k *kind, ids ...string) {
	for _, id := range ids {
		if id != k.ID && !slices.Contains(k.formerIDs, id) {
			w.editKind(k, func() { k.formerIDs = append(slices.Clip(k.formerIDs), id) })
		}
	}
}

// reviewFormerIDs remembers those under `was`, and forgets those that have been
// given to other templates.
func (w *World) reviewFormerIDs() {
	set := w.plan.set
	for _, former := range slices.Sorted(maps.Keys(set.Renamed)) {
		if k := w.kinds[keyOf(set.Templates[set.Renamed[former]])]; k != nil {
			w.rememberIDs(k, former)
		}
	}
	if !w.plan.adds {
		return
	}
	for _, k := range w.kinds {
		reused := func(id string) bool { return w.plan.has(kindKey{k.Kind, id}) }
		if !k.missing && slices.ContainsFunc(k.formerIDs, reused) {
			w.editKind(k, func() { k.formerIDs = slices.DeleteFunc(slices.Clone(k.formerIDs), reused) })
		}
	}
}

func (w *World) renameSpawnRecords(renames map[string]Rename) {
	for _, t := range w.All() {
		for _, former := range slices.Sorted(maps.Keys(t.readTraits().Spawned)) {
			path, late := renamedPath(former, renames)
			if path == former {
				continue
			}
			w.editTraits(t, ChangedNotes, func(tr *traits) {
				entries := tr.Spawned[path] + tr.Spawned[former]
				if late { // both records are of the same entries
					entries = max(tr.Spawned[path], tr.Spawned[former])
				}
				tr.Spawned = withEntry(withEntry(tr.Spawned, path, entries), former, 0)
			})
		}
	}
}

func renamedPath(path string, renames map[string]Rename) (renamed string, late bool) {
	ids := strings.Split(path, pathSeparator)
	for i, id := range ids {
		if r, ok := renames[id]; ok {
			ids[i] = r.To.ID
			late = late || r.Late
		}
	}
	return strings.Join(ids, pathSeparator), late
}
