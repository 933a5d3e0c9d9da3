package world

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

// zone is when a zone last had a player in it. That is not saved: after a
// restart every zone is idle until someone comes.
type zone struct {
	lastUse time.Time
	parked  []timer // its own
	// sleepers holds the rooms and doors with timers that wait for it to wake.
	sleepers map[*Thing]bool
}

func (w *World) zone(id string) *zone {
	z := w.zones[id]
	if z == nil {
		z = &zone{}
		w.zones[id] = z
	}
	return z
}

// ZoneOf returns the zone that a thing stands in, or nil.
func (w *World) ZoneOf(t *Thing) *content.Zone {
	if root := t.Root(); root.IsRoom() {
		return w.plan.set.Zones[root.kind.Zone]
	}
	return nil
}

func (w *World) awake(z *zone) bool {
	return w.options.IdleAfter == 0 || w.now.Before(z.lastUse.Add(w.options.IdleAfter))
}

// Attend notes that a player is present, so that their zone is awake and their place in use.
func (w *World) Attend(body *Thing) {
	if body.holder != nil {
		w.use(body.holder)
	}
}

func (w *World) use(place *Thing) {
	room := place.Root()
	z := w.zone(room.kind.Zone)
	z.lastUse = w.now
	w.unpark(z.parked)
	for root := range z.sleepers {
		w.wakeTimersOf(root) // the queue has an order of its own
	}
	z.parked = nil
	z.sleepers = nil
	if written := w.ZoneOf(room); written != nil && written.Tidy > 0 && w.unusedFor(room) > written.Tidy/tidyGrain {
		w.markUsed(room, w.now)
	}
}

func (w *World) startZoneTimers() {
	for _, id := range slices.Sorted(maps.Keys(w.plan.set.Zones)) {
		z := w.plan.set.Zones[id]
		if _, running := w.clock.timers.Get(timer{Owner: id, Job: tidyJob}.key()); z.Tidy > 0 && !running {
			w.beginTidying(z)
		}
		w.startTimersOf(z)
	}
}

func (w *World) startTimersOf(z *content.Zone) {
	if z.Reset > 0 {
		w.ensureTimer(timer{Owner: z.ID, Job: resetJob}, z.Reset)
	}
	if z.Tidy > 0 {
		w.ensureTimer(timer{Owner: z.ID, Job: tidyJob}, sweepInterval(z))
	}
}

func (w *World) runZoneJob(t timer) error {
	z := w.plan.set.Zones[t.Owner]
	if z == nil {
		return nil
	}
	w.startTimersOf(z)
	switch {
	case t.Job == resetJob && z.Reset > 0:
		return w.Reset(z.ID, nil)
	case t.Job == tidyJob && z.Tidy > 0:
		return w.tidy(z, w.now.Sub(time.UnixMilli(t.Due)))
	}
	return nil
}

// Reset sends a zone's things that return back to where they spawned, and
// restores its written lock states. It passes over what is beside a player, other
// than the one who asked, if any did. Each thing is tried alone, so one failing
// script does not stop the rest.
func (w *World) Reset(zoneID string, asker *Thing) error {
	var errs []error
	for _, body := range w.absentHolders(zoneID) {
		errs = append(errs, w.Try(func() error { w.giveBack(body); return nil }))
	}
	try := func(t *Thing, restore func()) {
		if t.exists && !t.kind.NoReset && !t.isKept() && !w.besidePlayer(t, asker) {
			errs = append(errs, w.Try(func() error { restore(); return nil }))
		}
	}
	for _, t := range w.returning(zoneID) {
		try(t, func() { w.forced(func() { w.sendHome(t) }) })
	}
	for _, t := range w.unsettledLocks(zoneID) {
		try(t, func() { w.setLock(t, writtenLock(t.kind.Template)) })
	}
	return errors.Join(errs...)
}

// returning returns the things of a zone that return.
func (w *World) returning(zoneID string) []*Thing {
	var things []*Thing
	for _, key := range w.plan.returning {
		k := w.kinds[key]
		if k == nil {
			continue
		}
		for _, t := range k.things {
			home := t.homeRoom()
			if key.section == content.Door {
				home = w.Room(k.Between[0])
			}
			if home != nil && home.kind.Zone == zoneID {
				things = append(things, t)
			}
		}
	}
	slices.SortStableFunc(things, byArrival)
	return things
}

// absentHolders returns the bodies out of play that have such things: they left
// while one had no home, or did not yet return.
func (w *World) absentHolders(zoneID string) (bodies []*Thing) {
	for _, t := range w.returning(zoneID) {
		if root := t.Root(); root.IsPlayer() && !slices.Contains(bodies, root) {
			bodies = append(bodies, root)
		}
	}
	return bodies
}

func (w *World) unsettledLocks(zoneID string) []*Thing {
	var things []*Thing
	consider := func(t *Thing) {
		if t != nil && t.kind.Closeable && t.lock != writtenLock(t.kind.Template) && !slices.Contains(things, t) {
			things = append(things, t)
		}
	}
	for _, id := range w.plan.rooms[zoneID] {
		room := w.Room(id)
		for _, g := range w.plan.gaps[id] {
			if o, _ := w.opening(g); o.Boundary != nil && o.Boundary.readTraits().HungIn == "" {
				consider(o.Boundary)
			}
		}
		for t := range room.Descendants() {
			if t.kind.Closeable && t.isWritten() {
				consider(t)
			}
		}
	}
	return things
}

func (w *World) besidePlayer(t, but *Thing) bool {
	if t.holder != nil {
		return t.heldByPlayer() || t.Root().hasPlayer(but)
	}
	sides := w.Sides(t)
	return slices.ContainsFunc(sides[:], func(room *Thing) bool { return room != nil && room.hasPlayer(but) })
}

func (t *Thing) hasPlayer(but *Thing) bool {
	return slices.ContainsFunc(t.Occupants(), func(o *Thing) bool { return o.IsPlayer() && o != but || o.hasPlayer(but) })
}

// Returns reports whether the thing goes home at a reset, and when its carrier leaves play.
func (t *Thing) Returns() bool {
	return t.kind.Returns && !t.isKept() || t.kind.Kind == content.Door && t.slot != fitted
}

// sendHome puts a thing back where it spawned, and reports whether it has left
// where it was. One that a respawn has replaced is removed.
func (w *World) sendHome(t *Thing) bool {
	if t.kind.Kind == content.Door {
		return t.slot != fitted && w.sendDoorHome(t)
	}
	switch {
	case !t.canGoHome():
		return false
	case w.isReplaced(t):
		w.removeSurplus(t)
	default:
		w.moveHome(t)
	}
	return true
}

// canGoHome reports whether a thing is away from a home that can take it, as one in a dormant room can.
func (t *Thing) canGoHome() bool {
	home := t.origin.holder
	if !home.Exists() || home.IsPlayer() || home.Root().IsPlayer() || home.Within(t) {
		return false
	}
	entry, _ := t.entry()
	to := spotFor(home, entry)
	return t.Spot() != to && to.exists()
}

func (w *World) moveHome(t *Thing) {
	entry, _ := t.entry()
	w.equipAsWritten(w.transfer(t, t.count, spotFor(t.origin.holder, entry)), entry)
}
