package script

import (
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

func later(c *call) (starlark.Value, error) {
	var delay time.Duration
	var function *starlark.Function
	if err := c.unpack(delayInto{&delay}, &function); err != nil {
		return nil, err
	}
	callback, err := c.callback(function)
	switch {
	case err != nil:
		return nil, c.errorf("%v", err)
	case c.agenda.table.Len() >= maxAppointments:
		return nil, c.errorf("a world may have at most %d calls waiting", maxAppointments)
	}
	c.agenda.add(appointment{Due: c.world.Now().Add(delay).UnixMilli(), Callback: &callback})
	return starlark.None, nil
}

// Wake lets what has waited for a body to come back into play go ahead.
func (r *Runner) Wake(body *world.Thing) { r.agenda.wake(body) }

// KeepAppointment deals with the next call that is due by later, every or at, and reports
// whether there was one. It is an action of its own. One that fails is used up, and the rest
// of what it did is undone.
func (r *Runner) KeepAppointment() (bool, error) {
	if r.agenda.set != r.world.Set() {
		r.adoptRoutines()
		return true, nil
	}
	entry, due, ok := r.agenda.next(r.world.Now().UnixMilli())
	switch {
	case !ok:
		return false, nil
	case due.Callback != nil:
		return true, r.keepCallback(entry, due)
	}
	return true, r.keepRound(entry, due)
}

// adoptRoutines leaves alone a routine that has an appointment, unless it would now be due sooner.
func (r *Runner) adoptRoutines() {
	a := &r.agenda
	a.set = r.world.Set()
	a.turns = turns{}
	for root := range a.waiting {
		a.wake(root)
	}
	for _, placed := range r.index().routines.periodic {
		due := r.world.Now().Add(placed.period).UnixMilli()
		if made, ok := a.table.Get(placed.key); !ok || made.Due > due {
			a.put(placed.key, appointment{Due: due, Routine: placed.key})
		}
	}
}

func (r *Runner) keepCallback(entry agendaEntry, due appointment) error {
	a := &r.agenda
	if self := r.world.Thing(due.Callback.Self); self != nil && self.Root().IsPlayer() {
		a.setAside(self.Root())
		return nil
	}
	if !r.CanCall(*due.Callback) {
		r.mentionMissing(*due.Callback)
		a.setAside(nil)
		return nil
	}
	a.table.Delete(entry.key)
	err := r.world.Try(func() error { return r.Call(*due.Callback) })
	if isTemporary(err) {
		due.Due = r.world.Now().Add(retryTimerAfter).UnixMilli()
		a.put(entry.key, due)
	}
	return err
}

// mentionMissing does so once for each function and set.
func (r *Runner) mentionMissing(callback Callback) {
	name := callback.Function + " in " + callback.File
	if missing := r.index().missing; !missing[name] {
		missing[name] = true
		r.host.Warn("A call of " + name + " is due, but no script that runs has that function now. It waits for its return.")
	}
}
