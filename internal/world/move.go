package world

import "slices"

// Move puts a thing in a spot, wholly or not at all. It returns the thing as it
// is there, which is the resident if it merged with a stack.
func (w *World) Move(t *Thing, to Spot) (*Thing, error) {
	if !t.Exists() {
		return nil, &Refusal{Reason: Destroyed, Thing: t}
	}
	return w.MovePart(t, t.count, to)
}

// MovePart is Move for exactly count of a stack.
func (w *World) MovePart(t *Thing, count int64, to Spot) (*Thing, error) {
	var arrived *Thing
	err := w.AsOne(func() error {
		if err := w.allowMove(t, count, to); err != nil {
			return err
		}
		arrived = w.transfer(t, count, to)
		return nil
	})
	if r := AsRefusal(err); r != nil {
		r.Thing = t
		r.Count = count
		r.To = to
	}
	if err != nil {
		return nil, err
	}
	return arrived, nil
}

// Carry moves a thing as hands do: nothing alive or bulky, and into nothing
// shut. Of a stack it moves as many of count as there are and as fit, and says
// how many that was.
func (w *World) Carry(t *Thing, count int64, to Spot) (arrived *Thing, moved int64, err error) {
	if reason := carryObstacle(t, to); reason != "" {
		return nil, 0, &Refusal{Reason: reason, Thing: t, Count: t.count, To: to, By: to.Holder.Gate()}
	}
	if w.isCluttered(to, t) {
		return nil, 0, &Refusal{Reason: Crowded, Thing: t, Count: t.count, To: to}
	}
	for count = min(count, t.count); ; {
		arrived, err = w.MovePart(t, count, to)
		r := AsRefusal(err)
		if r == nil || r.Reason != TooHeavy || count == 1 || t.UnitMass() == 0 {
			return arrived, count, err
		}
		tooMany := int64((r.Excess + t.UnitMass() - 1) / t.UnitMass())
		count = max(count-tooMany, 1)
	}
}

// isCluttered reports whether a spot has too much in it for a thing to be left
// there by hand. A thing can always go back where it spawned, or onto its own stack.
func (w *World) isCluttered(s Spot, t *Thing) bool {
	things := s.Len()
	if things < MaxLitter || s.Holder.IsPlayer() || s.Holder == t.origin.holder || w.resident(t, s) != nil {
		return false
	}
	for _, occupant := range s.Holder.Occupants() {
		if occupant.IsPlayer() {
			things--
		}
	}
	return things >= MaxLitter
}

func carryObstacle(t *Thing, to Spot) Reason {
	switch {
	case t.IsLiving():
		return Alive
	case t.IsVessel() && !t.kind.Fixed && t.Carrier() == nil: // an edit can leave one in someone's hands
		return Bulky
	case to.Slot == In && to.Holder.Gate().Lock() != Open && to.Holder != t.Place():
		return IsClosed
	}
	return ""
}

// allowMove checks a move, and again after the vetoes if they changed anything.
func (w *World) allowMove(t *Thing, count int64, to Spot) error {
	if reason := w.obstacle(t, count, to); reason != "" {
		return &Refusal{Reason: reason}
	}
	changes := len(w.pending.changes)
	for _, e := range [...]Hook{
		{Kind: CanMove, Self: t, Other: to.Holder},
		{Kind: CanRelease, Self: t.holder, Thing: t},
		{Kind: CanReceive, Self: to.Holder, Thing: t},
	} {
		if err := w.ask(e); err != nil {
			return err
		}
		if len(w.pending.changes) == changes {
			continue
		}
		if reason := w.obstacle(t, count, to); reason != "" {
			return &Refusal{Reason: reason}
		}
	}
	return nil
}

func (w *World) obstacle(t *Thing, count int64, to Spot) Reason {
	switch {
	case !t.exists || count < 1 || count > t.count:
		return Destroyed
	case !to.Holder.Exists() || !to.Holder.InPlay():
		return NoDestination
	case t.Spot() == to:
		return AlreadyThere
	case to.Holder == t || to.Holder.Within(t):
		return ContainsItself
	case t.kind.Fixed || t.holder == nil || t.slot == fitted:
		return Fixed
	case t.IsVessel() && !t.kind.Roams && t.Root().kind.Zone != to.Holder.Root().kind.Zone:
		return OutOfZone
	}
	return w.spotObstacle(t, to)
}

// spotObstacle says why a spot cannot take a thing, wherever that comes from.
func (w *World) spotObstacle(t *Thing, to Spot) Reason {
	floor := to.Slot == In && to.Holder.IsPlace()
	accepts := to.Holder.kind.Accepts
	switch {
	case !to.exists():
		return NoDestination
	case t.IsLiving() && !floor:
		return Alive
	case t.IsVessel() && !floor:
		return Bulky
	case len(accepts) > 0 && !(floor && t.IsLiving()) && !slices.ContainsFunc(accepts, t.HasTag):
		return NotAccepted
	case to.Len() >= MaxThingsInPlace && !t.IsPlayer() && w.resident(t, to) == nil:
		return Crowded
	}
	depth := 0
	for h := to.Holder; h != nil; h = h.holder {
		depth++
	}
	if depth+t.height() > MaxNesting && depth+t.measureHeight() > MaxNesting {
		return TooDeep
	}
	return ""
}

// arriving returns the state that a thing would have in a spot.
func (w *World) arriving(t *Thing, to Spot) state {
	next := t.state
	next.holder = to.Holder
	next.slot = to.Slot
	next.use = Carried
	next.arrival = w.lastArrival + 1
	next.used = w.now.Unix()
	return next
}

// resident returns the stack that a thing would merge with in a spot, or nil.
func (w *World) resident(t *Thing, to Spot) *Thing {
	if !t.merges() {
		return nil
	}
	next := w.arriving(t, to)
	for _, stack := range w.indexes.stacks[next.stackKey()] {
		if stack != t && stack.merges() {
			return stack
		}
	}
	return nil
}

// transfer moves count of a thing without asking anyone, and raises the hooks.
func (w *World) transfer(t *Thing, count int64, to Spot) *Thing {
	from := t.Spot()
	arrived := w.place(t, count, to)
	w.noteDeparture(arrived, from, to.Holder)
	w.Raise(Hook{Kind: Received, Self: to.Holder, Thing: arrived, Other: from.Holder})
	w.Raise(Hook{Kind: Moved, Self: arrived, Other: from.Holder})
	w.reviewSupply(to.Holder, t.kind)
	if t.IsLiving() {
		w.RaiseAround(to.Holder, Hook{Kind: Entered, Thing: t, Other: from.Holder})
	}
	if t.IsLiving() && !t.IsPlayer() && to.Holder.IsPlace() && w.hooks != nil {
		w.pending.hooks = append(w.pending.hooks, Hook{Kind: Appeared, Thing: t, Other: to.Holder})
	}
	if t.IsPlayer() {
		w.ForgetDisplacement(t)
		w.Attend(t)
	}
	return arrived
}

func (w *World) noteDeparture(t *Thing, from Spot, to *Thing) {
	if from.Holder == nil {
		return
	}
	w.Raise(Hook{Kind: Released, Self: from.Holder, Thing: t, Other: to})
	if from.Len() == 0 {
		w.Raise(Hook{Kind: Emptied, Self: from.Holder})
	}
	w.reviewSupply(from.Holder, t.kind)
	if t.IsLiving() {
		w.RaiseAround(from.Holder, Hook{Kind: Left, Thing: t, Other: to})
	}
	if t.IsPlayer() {
		w.use(from.Holder)
	}
}

// place changes the states for a move. In a merge the resident's id survives,
// and in a split the part that moves gets a new one.
func (w *World) place(t *Thing, count int64, to Spot) *Thing {
	resident := w.resident(t, to)
	next := w.arriving(t, to)
	w.lastArrival++
	if resident == nil && count == t.count {
		w.set(t, next)
		return t
	}
	if resident == nil {
		next.count = count
		return w.split(t, next)
	}
	w.inheritTimers(resident, w.scriptTimers(t))
	w.takeAway(t, count)
	grown := resident.state
	grown.count += count
	grown.used = next.used
	w.set(resident, grown)
	return resident
}

// split makes a thing with a state out of part of a stack.
func (w *World) split(t *Thing, part state) *Thing {
	timers := w.scriptTimers(t)
	w.takeAway(t, part.count)
	made := w.newThing(part)
	w.inheritTimers(made, timers)
	return made
}

// takeAway lowers a thing's count; with none left, it no longer exists.
func (w *World) takeAway(t *Thing, count int64) {
	rest := t.state
	if count < t.count {
		rest.count -= count
	} else {
		rest.exists = false
		rest.holder = nil
		rest.use = Carried
		for _, running := range w.scriptTimers(t) {
			w.clock.timers.Delete(running.key())
		}
	}
	w.set(t, rest)
}

// newThing brings a thing into being with a state.
func (w *World) newThing(s state) *Thing {
	t := &Thing{id: w.options.NewID()}
	for w.things[t.id] != nil {
		t.id = w.options.NewID()
	}
	t.kind = s.kind
	w.set(t, s)
	w.startTimers(t, true)
	return t
}
