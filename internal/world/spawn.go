package world

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Create makes count things from a template in a spot, with their written
// contents, if they fit. It returns the last of them.
func (w *World) Create(template *content.Template, count int64, to Spot) (*Thing, error) {
	var made *Thing
	err := w.AsOne(func() (err error) {
		if reason := w.createObstacle(template, count, to); reason != "" {
			return &Refusal{Reason: reason, To: to}
		}
		made, err = w.spawn(template, count, to, origin{}, nil, true)
		return err
	})
	if err != nil {
		// The thing that a refusal is about has been undone, so a likeness stands in.
		return nil, about(&Thing{state: w.newState(template, max(count, 1))}, err)
	}
	return made, nil
}

func (w *World) createObstacle(template *content.Template, count int64, to Spot) Reason {
	switch {
	case template.Kind != content.Thing:
		return Fixed
	case !to.Holder.Exists() || !to.Holder.InPlay():
		return NoDestination
	case count < 1 || len(w.things) >= MaxThings || len(w.kindOf(template).things) >= MaxClones:
		return BeyondCounting
	case !template.Stackable && count > int64(MaxThingsInPlace-to.Len()):
		return Crowded
	}
	return w.spotObstacle(&Thing{state: w.newState(template, count)}, to)
}

func (w *World) newState(template *content.Template, count int64) state {
	return state{kind: w.kindOf(template), count: count, lock: writtenLock(template), lit: template.Lit, used: w.now.Unix()}
}

// spawn makes things without asking their holder. With announce, hooks hear of them.
func (w *World) spawn(template *content.Template, count int64, to Spot, from origin, nested []content.Spawn, announce bool) (*Thing, error) {
	each := int64(1)
	if template.Stackable {
		each = count
	}
	var t *Thing
	for range count / each {
		s := w.newState(template, each)
		s.origin = from
		var err error
		t, err = w.create(s)
		if err != nil {
			return nil, err
		}
		if announce {
			t = w.transfer(t, each, to)
		} else {
			t = w.place(t, each, to)
		}
		if err := w.spawnContents(t); err != nil {
			return nil, err
		}
		if len(nested) > 0 {
			if err := (&contentSpawner{world: w}).spawnEntries(pathSeparator, nested, func() []*Thing { return []*Thing{t} }); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

// create makes a thing that is nowhere yet.
func (w *World) create(s state) (*Thing, error) {
	each := s.kind.Mass
	if s.count > 1 { // the influence on one thing is too small to overflow
		each += w.freshInfluence(&Thing{state: s}).Mass
	}
	if added, ok := each.Times(s.count); !ok || added > mass.Max-w.totalMass || s.count > MaxCount-s.kind.total {
		return nil, &Refusal{Reason: BeyondCounting}
	}
	s.exists = true
	t := w.newThing(s)
	w.number(t)
	return t, nil
}

// number gives a place its number for mappers.
func (w *World) number(t *Thing) {
	if t.IsPlace() && t.Num() == 0 {
		w.lastRoomNum++
		w.editTraits(t, ChangedNotes, func(tr *traits) { tr.Num = w.lastRoomNum })
	}
}

func (w *World) spawnEntry(holder *Thing, e content.Spawn, rank int, count int64, announce bool) error {
	template := w.plan.set.Templates[e.Thing]
	to := spotFor(holder, e)
	if template.Kind == content.Door {
		to.Slot = fitted
	}
	t, err := w.spawn(template, count, to, origin{holder, rank}, e.Spawns, announce)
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
	w.outfitting = true
	defer func() { w.outfitting = false }()
	switch e.Placement {
	case content.Worn:
		_, _ = w.Equip(t, Worn)
	case content.Wielded:
		_, _ = w.Equip(t, Wielded)
	}
}
