package script

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// turns is who is yet to have their turn in the round of one entry.
type turns struct {
	of        agendaEntry
	things    []*world.Thing // of the template in hand
	templates []*content.Template
}

// keepRound runs a routine once: a pack's for good, and a template's for its next thing.
func (r *Runner) keepRound(entry agendaEntry, due appointment) error {
	placed := r.index().routines.byKey[due.Routine]
	switch {
	case placed == nil:
		r.agenda.setAside(nil)
		return nil
	case placed.templates == nil:
		r.endRound(entry, placed)
		return r.runRoutine(placed, nil)
	}
	self := r.nextInRound(entry, due, placed)
	if self == nil {
		r.endRound(entry, placed)
		return nil
	}
	due.Template = self.Template().ID
	due.Thing = self.ID()
	r.agenda.table.Put(entry.key, due)
	return r.runRoutine(placed, self)
}

func (r *Runner) runRoutine(placed *placedRoutine, self *world.Thing) error {
	return r.world.Try(func() error {
		f := r.frame(placed.procedure, self)
		result, err := f.run(f.withSelf(), nil)
		if err != nil {
			return err
		}
		return f.verdict(result)
	})
}

// nextInRound returns the next thing that is in play, or nil.
func (r *Runner) nextInRound(entry agendaEntry, due appointment, placed *placedRoutine) *world.Thing {
	t := &r.agenda.turns
	if t.of != entry {
		done, _ := slices.BinarySearchFunc(placed.templates, due.Template, func(t *content.Template, id string) int { return strings.Compare(t.ID, id) })
		*t = turns{of: entry, templates: placed.templates[done:]}
	}
	for len(t.things) > 0 || len(t.templates) > 0 {
		if len(t.things) == 0 {
			t.things = r.clonesOf(t.templates[0])
			t.templates = t.templates[1:]
			continue
		}
		next := t.things[0]
		t.things = t.things[1:]
		hasHadTurn := next.Template().ID == due.Template && next.ID() <= due.Thing
		if !hasHadTurn && next.Exists() && next.InPlay() {
			return next
		}
	}
	return nil
}

// endRound keeps a routine's beat, but makes up for no rounds that were missed.
func (r *Runner) endRound(entry agendaEntry, placed *placedRoutine) {
	if placed.period == 0 {
		r.agenda.table.Delete(entry.key)
		return
	}
	now, period := r.world.Now().UnixMilli(), placed.period.Milliseconds()
	next := entry.due + period
	if next <= now {
		next = now + period
	}
	r.agenda.put(entry.key, appointment{Due: next, Routine: placed.key})
}
