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
	parked  []timer
}

// tidyGrain is the fraction of a zone's tidy time by which a room's last use is
// saved and sweeps are spaced.
const tidyGrain = 50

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

// Attend notes that a player is present, which uses all around them.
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
	z.parked = nil
	if written := w.ZoneOf(room); written != nil && written.Tidy > 0 && w.unusedFor(room) > written.Tidy/tidyGrain {
		next := room.state
		next.used = w.now.Unix()
		w.set(room, next)
	}
}

func (w *World) unusedFor(t *Thing) time.Duration { return w.now.Sub(time.Unix(t.used, 0)) }

func (w *World) startZoneTimers() {
	for _, id := range slices.Sorted(maps.Keys(w.plan.set.Zones)) {
		w.startTimersOf(w.plan.set.Zones[id])
	}
}

func (w *World) startTimersOf(z *content.Zone) {
	if z.Reset > 0 {
		w.ensureTimer(timer{Owner: z.ID, Job: resetJob}, z.Reset)
	}
	if z.Tidy > 0 {
		w.ensureTimer(timer{Owner: z.ID, Job: tidyJob}, max(z.Tidy/tidyGrain, time.Second))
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
		return w.tidy(z)
	}
	return nil
}

// Reset sends a zone's things that return back to where they spawned, and
// restores its written lock states. It passes over what is beside a player, other
// than the one who asked, if any did. Each thing is tried alone, so one failing
// script does not stop the rest.
func (w *World) Reset(zoneID string, asker *Thing) error {
	var errs []error
	try := func(t *Thing, restore func()) {
		if t.exists && !t.kind.NoReset && !w.besidePlayer(t, asker) {
			errs = append(errs, w.Try(func() error { restore(); return nil }))
		}
	}
	for _, t := range w.strays(zoneID) {
		try(t, func() { w.forced(func() { w.sendHome(t) }) })
	}
	for _, t := range w.unsettledLocks(zoneID) {
		try(t, func() { w.setLock(t, writtenLock(t.kind.Template)) })
	}
	return errors.Join(errs...)
}

// strays returns the things of a zone that return, and that no player holds.
func (w *World) strays(zoneID string) []*Thing {
	var strays []*Thing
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
			if home != nil && home.kind.Zone == zoneID && !t.heldByPlayer() {
				strays = append(strays, t)
			}
		}
	}
	slices.SortStableFunc(strays, byArrival)
	return strays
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

func (t *Thing) returns() bool {
	return t.kind.Returns || t.kind.Kind == content.Door && t.slot != fitted
}

// sendHome puts a thing back where it spawned, and reports whether it moved.
func (w *World) sendHome(t *Thing) bool {
	if t.kind.Kind == content.Door {
		return t.slot != fitted && w.sendDoorHome(t)
	}
	holder := t.origin.holder
	if !holder.Exists() || !holder.InPlay() || holder.IsPlayer() || holder.Within(t) {
		return false
	}
	entry, _ := t.entry()
	to := spotFor(holder, entry)
	if t.Spot() == to || !to.exists() {
		return false
	}
	w.equipAsWritten(w.transfer(t, t.count, to), entry)
	return true
}

// tidy destroys what has lain loose and unused on a zone's floors.
func (w *World) tidy(z *content.Zone) error {
	var errs []error
	for _, id := range w.plan.rooms[z.ID] {
		room := w.Room(id)
		if w.unusedFor(room) < z.Tidy+z.Tidy/tidyGrain || room.hasPlayer(nil) {
			continue
		}
		for _, t := range slices.Collect(room.Inside().Things()) {
			if t.holder != room || !t.IsPortable() || t.AtOrigin() || w.unusedFor(t) < z.Tidy {
				continue
			}
			if err := w.Try(func() error { return w.sweepAway(t) }); AsRefusal(err) == nil {
				errs = append(errs, err)
			}
		}
	}
	return errors.Join(errs...)
}

// sweepAway spares what returns: a puzzle must not lose its key to the broom.
func (w *World) sweepAway(t *Thing) error {
	if !t.returns() {
		return w.Destroy(t)
	}
	w.forced(func() { w.sendHome(t) })
	return nil
}
