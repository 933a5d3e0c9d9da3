package world

import (
	"maps"

	"github.com/oxidusd/oxidusd/internal/content"
)

// A file may be read before it is all written, and be sound as far as it goes.
// What spawns once would then be wrong for good. So when a file has only grown at
// its end, what the reload before made from it is brought up to date.

// additions is what a reload spawned. It is not saved.
type additions struct {
	counts map[entryKey]int64
	things []*Thing
}

// entryKey is the nth entry at a path of a holder's.
type entryKey struct {
	holder *Thing
	path   string
	nth    int
}

// noteSpawned records an entry's count, if a reload is in hand.
func (w *World) noteSpawned(key entryKey, count int64) {
	if w.revision == nil {
		return
	}
	if w.revision.added.counts == nil {
		w.revision.added.counts = map[entryKey]int64{}
	}
	w.revision.added.counts[key] = count
}

// noteAdditions comes at the end of a reload.
func (w *World) noteAdditions(added additions) {
	for i := range w.pending.changes {
		if c := &w.pending.changes[i]; !c.before.exists {
			added.things = append(added.things, c.Thing)
		}
	}
	if len(w.plan.extended) == 0 && len(w.plan.changed) > 0 {
		w.newest = additions{}
	}
	if w.newest.counts == nil {
		w.newest.counts = map[entryKey]int64{}
	}
	maps.Copy(w.newest.counts, added.counts)
	w.newest.things = append(w.newest.things, added.things...)
}

// shortfall returns how many more an entry would have spawned, had its file been whole.
func (w *World) shortfall(key entryKey, count int64) int64 {
	spawned, isNew := w.newest.counts[key]
	if w.revision == nil || !isNew || !w.plan.extended[key.holder.kind.Pos.File] {
		return 0
	}
	return max(count-spawned, 0)
}

// finishStates gives new things the lock and light that the rest of their file
// writes, unless those have been changed since.
func (w *World) finishStates(previous *content.Set) {
	if len(w.plan.extended) == 0 {
		return
	}
	for _, t := range w.newest.things {
		before := previous.Templates[t.kind.ID]
		if !t.exists || before == nil || !w.plan.extended[t.kind.Pos.File] {
			continue
		}
		next := t.state
		if t.lock == writtenLock(before) {
			next.lock = writtenLock(t.kind.Template)
		}
		if t.lit == before.Lit {
			next.lit = t.kind.Lit
		}
		if next != t.state {
			w.set(t, next)
		}
	}
}
