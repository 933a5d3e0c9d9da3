package world

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// Told is output for one body, held until the action that caused it is sure.
type Told struct {
	To     *Thing
	Output wire.Output
}

// pending is all that has happened since the last Finish.
type pending struct {
	changes []Change
	edits   []edit
	told    []Told
	hooks   []Hook
	// retemplated holds the things whose templates a reload has changed, and what was next to them.
	retemplated []*Thing
	search      uint64 // numbers the searches that mark things as visited
}

type savepoint struct{ changes, edits, told, hooks int }

// set is the one door for changing a thing. It returns the change, which is valid
// until the next, for a caller that can say more about it than the states do.
func (w *World) set(t *Thing, next state) *Change {
	if wearer := cmp.Or(t.wearer(), next.wearer()); wearer != nil && t.wearer() != next.wearer() {
		return w.refit(wearer, t, next)
	}
	return w.replace(t, next)
}

// refit is set for a thing that is put on or taken off, which may change its wearer too.
func (w *World) refit(wearer, t *Thing, next state) *Change {
	if w.options.Refitting != nil && !w.outfitting {
		w.options.Refitting(w, wearer, next.kind.Template)
	}
	before := wearer.Influence()
	w.noteChange(wearer, 0)
	wearersChange := len(w.pending.changes) - 1
	change := w.replace(t, next)
	w.pending.changes[wearersChange].noteInfluence(before)
	return change
}

func (w *World) replace(t *Thing, next state) *Change {
	influence := t.Influence()
	change := Change{Thing: t, What: t.aspectsUntil(&next), before: t.state, after: t.prev, shone: t.exists && t.shine() > 0}
	if next.holder != t.holder {
		w.wakeTimersOf(t.Root()) // those that waited there may be leaving
	}
	var last *Thing
	if next.holder != nil {
		last = Spot{next.holder, next.slot}.read().last
	}
	if last == t {
		last = t.prev
	}
	w.apply(t, next, last)
	change.shone = change.shone || t.shine() > 0
	change.noteInfluence(influence)
	w.pending.changes = append(w.pending.changes, change)
	return &w.pending.changes[len(w.pending.changes)-1]
}

// noteChange tells the readers of changes of one that is kept outside the thing's state.
func (w *World) noteChange(t *Thing, what Aspect) {
	w.pending.changes = append(w.pending.changes, Change{Thing: t, What: what, before: t.state, after: t.prev})
}

// apply replaces a state and keeps all that is derived from it true. If the
// thing moves, it comes to follow after.
func (w *World) apply(t *Thing, next state, after *Thing) {
	w.version++
	moves := t.movesTo(&next)
	remade := t.exists != next.exists || t.kind != next.kind
	reshaped := remade || t.parts != next.parts
	wearer := t.wearer()
	if t.exists {
		w.unindex(t)
		w.addLoad(t.Spot(), -t.Mass(), -t.shine())
		if remade {
			t.kind.remove(t)
			delete(w.things, t.id)
		}
	}
	if moves {
		t.unlink()
	}
	t.state = next
	if moves {
		t.link(after)
	}
	if t.exists {
		if remade {
			t.kind.add(t)
			w.things[t.id] = t
		}
		w.addLoad(t.Spot(), t.Mass(), t.shine())
		w.index(t)
	}
	if reshaped {
		w.derive(t)
	}
	if wearer != t.wearer() || remade {
		for _, living := range [...]*Thing{wearer, t.wearer()} {
			if living != nil {
				w.derive(living)
			}
		}
	}
}

// Tell queues output for a body. It is dropped if the action is undone.
func (w *World) Tell(to *Thing, output wire.Output) {
	w.pending.told = append(w.pending.told, Told{to, output})
}

// Changes returns the changes since the last Finish, oldest first.
func (w *World) Changes() []Change { return w.pending.changes }

// Told returns the output since the last Finish, oldest first.
func (w *World) Told() []Told { return w.pending.told }

// Finish makes the changes so far final, and leaves them for Save.
func (w *World) Finish() {
	p := &w.pending
	for i := range p.changes {
		w.markUnsaved(&p.changes[i])
	}
	for _, e := range p.edits {
		if e.table != nil {
			w.unsaved.addRow(e.row)
		}
	}
	p.retemplated = nil
	w.forget(savepoint{})
}

// Try runs an action and then the hooks that it set off. On an error or a
// panic in either, all that they changed and said is undone.
func (w *World) Try(action func() error) (err error) {
	sp := w.savepoint()
	weighing := w.scale.depth
	defer func() {
		if cause := recover(); cause != nil {
			w.scale.depth = weighing
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			w.rollback(sp)
		}
	}()
	if err := action(); err != nil {
		return err
	}
	return w.deliver(sp.hooks)
}

// DryRun is Try, but undoes the action even if it succeeds.
func (w *World) DryRun(action func() error) error {
	defer w.rollback(w.savepoint())
	return w.Try(action)
}

// Undoable makes a change that an error undoes. Unlike Try, it leaves the hooks for the action to deliver.
func (w *World) Undoable(change func() error) error {
	sp := w.savepoint()
	err := change()
	if err != nil {
		w.rollback(sp)
	}
	return err
}

func (w *World) savepoint() savepoint {
	p := &w.pending
	return savepoint{len(p.changes), len(p.edits), len(p.told), len(p.hooks)}
}

// rollback goes back in order, since what is derived from a state depends on the
// templates of its moment.
func (w *World) rollback(sp savepoint) {
	p := &w.pending
	for i := len(p.edits) - 1; i >= sp.edits; i-- {
		w.undoChangesAfter(p.edits[i].changes)
		p.edits[i].undo()
	}
	w.undoChangesAfter(sp.changes)
	w.forget(sp)
}

func (w *World) undoChangesAfter(kept int) {
	p := &w.pending
	for i := len(p.changes) - 1; i >= kept; i-- {
		c := &p.changes[i]
		w.apply(c.Thing, c.before, c.after)
	}
	p.changes = truncate(p.changes, kept)
}

func (w *World) forget(sp savepoint) {
	p := &w.pending
	p.changes = truncate(p.changes, sp.changes)
	p.edits = truncate(p.edits, sp.edits)
	p.told = truncate(p.told, sp.told)
	p.hooks = truncate(p.hooks, sp.hooks)
}

// keptCapacity is the most room that an empty list holds on to after a large action.
const keptCapacity = 16_384

func truncate[T any](list []T, n int) []T {
	if n == 0 && cap(list) > keptCapacity {
		return nil
	}
	clear(list[n:])
	return list[:n]
}

// OnUndo has undo called if the action in hand is undone. It is how state that is
// neither a thing's nor a table's rolls back with the rest.
func (w *World) OnUndo(undo func()) { w.noteEdit(row{}, undo) }

func (w *World) noteEdit(r row, undo func()) {
	w.pending.edits = append(w.pending.edits, edit{r, len(w.pending.changes), undo})
}
