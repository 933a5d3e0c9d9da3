package world

import (
	"errors"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

const (
	// tidyGrain is the fraction of a zone's tidy time by which a room's last use is
	// saved and sweeps are spaced.
	tidyGrain = 50
	// sparedLitter is how many of the newest things a sweep leaves in a room that is in use.
	sparedLitter = 200
)

func sweepInterval(z *content.Zone) time.Duration { return max(z.Tidy/tidyGrain, time.Second) }

func (w *World) unusedFor(t *Thing) time.Duration { return w.now.Sub(time.Unix(t.used, 0)) }

func (w *World) markUsed(t *Thing, at time.Time) {
	next := t.state
	next.used = min(at.Unix(), w.now.Unix())
	if next.used != t.used {
		w.set(t, next)
	}
}

// beginTidying counts from now, since nobody has noted when the rooms were last used.
func (w *World) beginTidying(z *content.Zone) {
	for _, id := range w.plan.rooms[z.ID] {
		w.markUsed(w.Room(id), w.now)
	}
}

// litter returns what lies loose on a room's floor, oldest first.
func (t *Thing) litter() []*Thing {
	return slices.DeleteFunc(slices.Collect(t.Inside().Things()), func(c *Thing) bool {
		return !c.IsPortable() || c.AtOrigin() || c.isKept()
	})
}

// isKept is true of a vessel's door if it is of the vessel.
func (t *Thing) isKept() bool {
	return t.Influence().Kept || t.slot == fitted && t.holder != nil && t.holder.isKept()
}

// extendGrace makes a room's litter younger by a time in which nobody could have come for it.
func (w *World) extendGrace(room *Thing, closed time.Duration) {
	litter := room.litter()
	if len(litter) == 0 {
		return
	}
	for _, t := range append(litter, room) {
		w.markUsed(t, time.Unix(t.used, 0).Add(closed))
	}
}

// tidy destroys what has lain loose and unused on a zone's floors. late is how
// overdue the sweep is, which shows how long the server was not running.
func (w *World) tidy(z *content.Zone, late time.Duration) error {
	var closed time.Duration
	if late > sweepInterval(z) {
		closed = late
	}
	if z.Draft {
		closed += sweepInterval(z)
	}
	var errs []error
	for _, id := range w.plan.rooms[z.ID] {
		room := w.Room(id)
		if closed > 0 {
			w.extendGrace(room, closed)
		}
		errs = append(errs, w.sweep(room, z.Tidy))
	}
	return errors.Join(errs...)
}

func (w *World) sweep(room *Thing, after time.Duration) error {
	spared := 0
	if w.unusedFor(room) < after+after/tidyGrain || room.hasPlayer(nil) {
		spared = sparedLitter
	}
	if room.Inside().Len() <= spared {
		return nil
	}
	litter := room.litter()
	var errs []error
	swept := map[string]int64{}
	for _, t := range litter[:max(len(litter)-spared, 0)] {
		if t.holder != room || w.unusedFor(t) < after {
			continue
		}
		err := w.Try(func() error { return w.sweepAway(t) })
		if err == nil && !t.exists {
			swept[t.kind.ID] += t.count
		} else if AsRefusal(err) == nil {
			errs = append(errs, err)
		}
	}
	if len(swept) > 0 && w.options.Swept != nil {
		w.options.Swept(room.kind.ID, swept)
	}
	return errors.Join(errs...)
}

// sweepAway spares what returns, so that no puzzle loses its key.
func (w *World) sweepAway(t *Thing) error {
	if !t.Returns() {
		return w.Destroy(t)
	}
	w.forced(func() { w.sendHome(t) })
	return nil
}
