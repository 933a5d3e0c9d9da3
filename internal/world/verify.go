package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Verify recomputes all that is derived and checks every invariant.
func (w *World) Verify() error {
	var errs []error
	var total mass.Mass
	listed := 0
	reached := 0
	stacks := 0
	nums := map[int32]bool{}
	offspring := map[offspringKey]int64{}
	for _, k := range w.sortedKinds() {
		var count int64
		for i, t := range k.things {
			listed++
			count += t.count
			total += t.ownMass()
			if t.kind != k || int(t.kindIndex) != i || w.things[t.id] != t || !t.exists {
				errs = append(errs, t.fault("is misfiled"))
			}
			if t.IsPlace() && (t.Num() < 1 || nums[t.Num()]) {
				errs = append(errs, t.fault("has no number of its own"))
			}
			nums[t.Num()] = true
			if k.Stackable && t.holder != nil {
				stacks++
			}
			if k.Living && t.origin.holder != nil {
				offspring[offspringKey{t.origin.holder, k}]++
			}
			errs = append(errs, w.verifyState(t), w.partsTable.verify(t), w.varsTable.verify(t))
			if t.holder == nil {
				sum, err := t.recount()
				reached += sum.things
				errs = append(errs, err)
			}
		}
		if count != k.total || count > MaxCount {
			errs = append(errs, fmt.Errorf("there are %d of %s, but the total says %d", count, k.ID, k.total))
		}
	}
	for _, list := range w.indexes.stacks {
		stacks -= len(list)
	}
	if listed != len(w.things) || reached != listed {
		errs = append(errs, fmt.Errorf("of %d things, %d have a template and %d a place", len(w.things), listed, reached))
	}
	if total != w.totalMass {
		errs = append(errs, errors.New("the world's total mass is wrong"))
	}
	if stacks != 0 {
		errs = append(errs, errors.New("the world's index of stacks is wrong"))
	}
	if !maps.Equal(offspring, w.indexes.offspring) {
		errs = append(errs, errors.New("the world's index of creatures is wrong"))
	}
	return errors.Join(errs...)
}

func (t *Thing) fault(problem string) error {
	return fmt.Errorf("thing %s (%s) %s", t.id, t.kind.ID, problem)
}

func (w *World) verifyState(t *Thing) error {
	switch {
	case t.count < 1:
		return t.fault("has a count below 1")
	case t.holder == nil && t.kind.Kind == content.Thing && !t.IsPlayer():
		return t.fault("is nowhere")
	case t.holder != nil && (t.IsRoom() || t.kind.Kind == content.Window || !t.holder.exists):
		return t.fault("has a holder that it cannot have")
	case t.holder != nil && t.kind.Stackable && !slices.Contains(w.indexes.stacks[t.stackKey()], t):
		return t.fault("is missing from the index of stacks")
	case t.kind.Kind != content.Thing && t.slot != fitted && w.only(t.kind.Kind, t.kind.ID) != t:
		return t.fault("exists twice")
	case t.Influence() != w.freshInfluence(t):
		return t.fault("has an influence that differs from a fresh one")
	case (t.Influence().Due == 0) != (w.clock.alarms[t.id] == 0):
		return t.fault("has lost its alarm, or has one too many")
	case w.hasStaleBand(t):
		return t.fault("has a cached light that differs from a fresh one")
	case t.originsLoop():
		return t.fault("stems from itself")
	}
	if doorway := w.foreignDoorway(&t.state); doorway != "" && w.doorIn(doorway) != t {
		return t.fault("shares its doorway")
	}
	return nil
}

func (t *Thing) originsLoop() bool {
	for range MaxNesting {
		t = t.origin.holder
		if t == nil {
			return false
		}
	}
	return true
}

// tally is what a thing comes to, with all that it holds.
type tally struct {
	things, height int
	mass           mass.Mass
	shine          content.Lux
}

// recount adds a thing up afresh, and compares each of its kept totals.
func (t *Thing) recount() (tally, error) {
	sum := tally{things: 1, mass: t.ownMass()}
	if !t.IsPlace() {
		sum.shine = t.Glow() * content.Lux(min(t.count, maxGlowingCount))
	}
	var occupants, equipment []*Thing
	for slot := range slots {
		var fresh shelf
		for c := range (Spot{t, slot}).Things() {
			part, err := c.recount()
			if err != nil {
				return sum, err
			}
			if c.Spot() != (Spot{t, slot}) || c.prev != fresh.last || c.prev != nil && c.prev.arrival >= c.arrival {
				return sum, c.fault("is out of order in its holder")
			}
			fresh.last = c
			fresh.size++
			fresh.fill += part.mass
			fresh.shine += part.shine
			sum.things += part.things
			sum.height = max(sum.height, part.height+1)
			if c.isOccupant() {
				occupants = insertByArrival(occupants, c)
			}
			if c.use != Carried {
				equipment = insertByArrival(equipment, c)
			}
		}
		kept := Spot{t, slot}.read()
		if kept.last != fresh.last || kept.size != fresh.size || kept.fill != fresh.fill || kept.shine != fresh.shine {
			return sum, t.fault("has totals that differ from a fresh sum")
		}
		if slot == fitted || !t.kind.IgnoreMass {
			sum.mass += fresh.fill
		}
		if slot == On || slot == In && !t.IsPlace() && t.letsLightThrough() {
			sum.shine += fresh.shine
		}
	}
	if !slices.Equal(occupants, t.Occupants()) || !slices.Equal(equipment, t.Equipment()) || t.height() < sum.height {
		return sum, t.fault("has a wrong index of what it holds")
	}
	return sum, nil
}

// Snapshot returns the record of every thing, part, variable and timer, in order, so
// that two worlds can be compared.
func (w *World) Snapshot() []Record {
	return slices.Concat(w.thingRecords(), recordsOf(w.clock.timers), recordsOf(w.found))
}
