package world

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Load returns the world that was saved, brought up to date with a plan. If
// nothing was saved, that is a new world. Bodies are left where they were.
func Load(plan *Plan, saved Source, now time.Time, options Options) (*World, error) {
	w := &World{
		options: options, noters: notersOf(options.Attributes), plan: plan, now: now, sky: EndlessNoon, version: 1,
		things: map[string]*Thing{}, kinds: map[kindKey]*kind{}, zones: map[string]*zone{},
		indexes: indexes{
			stacks: map[stackKey][]*Thing{}, offspring: map[offspringKey]int64{},
			away: map[*Thing]bool{}, rehung: map[string]*Thing{},
		},
	}
	w.clock.alarms = map[string]int64{}
	w.partsTable = &ownedTable{w, partsTable, func(s *state) **tree { return &s.parts }}
	w.varsTable = &ownedTable{w, variablesTable, func(s *state) **tree { return &s.vars }}
	err := errors.Join(w.declareParts(options.Parts), w.declareAttributes(options.Attributes))
	if err != nil {
		return nil, err
	}
	w.found, err = OpenTable[bool](w, saved, foundTable)
	if err != nil {
		return nil, err
	}
	w.clock.timers, err = OpenTable[timer](w, saved, timersTable)
	if err != nil {
		return nil, err
	}
	w.dropped, err = OpenTable[droppedEntries](w, saved, droppedTable)
	if err != nil {
		return nil, err
	}
	w.requeue()
	rescripted, err := w.loadKinds(saved)
	if err != nil {
		return nil, err
	}
	if err := w.loadThings(saved); err != nil {
		return nil, err
	}
	renames := w.findRenames(plan)
	if err := w.checkTotals(plan, renames); err != nil {
		return nil, err
	}
	w.applyRenames(renames)
	if err := w.checkInfluencedMass(plan); err != nil {
		return nil, err
	}
	if err := w.complete(rescripted); err != nil {
		return nil, err
	}
	w.Finish()
	return w, nil
}

// loadKinds returns the kinds whose scripts have changed.
func (w *World) loadKinds(saved Source) (rescripted map[kindKey]bool, err error) {
	rescripted = map[kindKey]bool{}
	err = saved.Each(templatesTable, func(name string, decode func(any) error) error {
		var r templateRecord
		if err := decode(&r); err != nil || r.Section > content.Window {
			return fmt.Errorf("template %q is damaged: %v", name, err)
		}
		key := kindKey{r.Section, r.ID}
		k := &kind{stored: true, scriptSum: r.ScriptSum, formerIDs: r.FormerIDs}
		w.kinds[key] = k
		if !w.plan.has(key) {
			k.Template = r.template(w.plan.set)
			k.missing = true
			return nil
		}
		k.Template = keepingLimits(w.plan.set.Templates[r.ID], &content.Template{Parts: r.Parts})
		k.scriptSum = scriptSumOf(k.Template)
		if k.scriptSum != r.ScriptSum {
			rescripted[key] = true
		}
		if !reflect.DeepEqual(k.record(), &r) {
			w.unsaved.addKind(k)
		}
		return nil
	})
	return rescripted, err
}

func (w *World) loadThings(saved Source) error {
	type loaded struct {
		thing  *Thing
		record thingRecord
	}
	var all []*loaded
	err := saved.Each(thingsTable, func(id string, decode func(any) error) error {
		l := &loaded{thing: &Thing{id: id}}
		if err := decode(&l.record); err != nil {
			return fmt.Errorf("thing %s: %w", id, err)
		}
		all = append(all, l)
		w.things[id] = l.thing
		return w.restore(l.thing, &l.record)
	})
	if err != nil {
		return err
	}
	if err := w.partsTable.load(saved, w.readPart); err != nil {
		return err
	}
	if err := w.varsTable.load(saved, readVariable); err != nil {
		return err
	}
	slices.SortStableFunc(all, func(a, b *loaded) int { return byArrival(a.thing, b.thing) })
	for _, l := range all {
		t := l.thing
		t.kind.add(t)
		t.origin.holder = w.things[l.record.Origin]
		holder := w.things[l.record.Holder]
		switch {
		case holder == nil && l.record.Holder != "":
			return fmt.Errorf("thing %s (%s) is in %s, which does not exist", t.id, t.kind.ID, l.record.Holder)
		case holder != nil && (holder == t || holder.Within(t)):
			return fmt.Errorf("thing %s (%s) is inside itself", t.id, t.kind.ID)
		case holder != nil:
			t.holder = holder
			t.link(t.Spot().read().last)
			w.addLoad(t.Spot(), t.Mass(), t.shine())
		}
		w.index(t)
	}
	for _, l := range all {
		w.derive(l.thing)
	}
	return nil
}

// restore gives a thing all of its state but the references to others.
func (w *World) restore(t *Thing, r *thingRecord) error {
	k := w.kinds[kindKey{r.Section, r.Template}]
	if k == nil || r.Count < 1 || r.Slot >= slots || r.Lock < Open || r.Lock > Fastened || r.Use > Wielded {
		return fmt.Errorf("thing %s (%s) is damaged", t.id, r.Template)
	}
	t.state = state{
		kind: k, exists: true, slot: r.Slot, arrival: r.Arrival, count: r.Count,
		lock: r.Lock, use: r.Use, lit: r.Lit, used: r.Used, origin: origin{rank: r.Rank},
	}
	if r.Traits != nil {
		t.traits = r.Traits.normalized()
	}
	w.lastArrival = max(w.lastArrival, t.arrival)
	w.lastRoomNum = max(w.lastRoomNum, t.Num())
	return nil
}

// SavedRooms returns the ids of the rooms that were saved, dormant ones included.
func SavedRooms(saved Source) (ids []string, err error) {
	err = saved.Each(templatesTable, func(key string, _ func(any) error) error {
		if id, isRoom := strings.CutPrefix(key, kindKey{section: content.Room}.String()); isRoom {
			ids = append(ids, id)
		}
		return nil
	})
	return ids, err
}
