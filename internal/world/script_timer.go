package world

import (
	"slices"
	"time"
)

// scriptTimerNames lists a thing's script timers. As a part, it also keeps stacks
// with different timers from merging.
var scriptTimerNames = NewPart[[]string]("script timers")

func scriptTimer(t *Thing, name string) timer { return timer{Owner: t.id, Job: scriptJob, Name: name} }

// SetTimer has a thing told TimerDue later, in place of any timer of that name.
func (w *World) SetTimer(t *Thing, name string, after time.Duration) {
	w.setTimer(scriptTimer(t, name), after)
	if names := w.Timers(t); !slices.Contains(names, name) {
		w.listTimers(t, append(names, name))
	}
}

// StopTimer stops a thing's timer, if it runs.
func (w *World) StopTimer(t *Thing, name string) {
	w.clock.timers.Delete(scriptTimer(t, name).key())
	w.listTimers(t, w.Timers(t))
}

// Timers returns the names of a thing's running timers.
func (w *World) Timers(t *Thing) (names []string) {
	for _, running := range w.scriptTimers(t) {
		names = append(names, running.Name)
	}
	return names
}

func (w *World) scriptTimers(t *Thing) (timers []timer) {
	for _, name := range scriptTimerNames.Of(t) {
		if running, ok := w.clock.timers.Get(scriptTimer(t, name).key()); ok {
			timers = append(timers, running)
		}
	}
	return timers
}

func (w *World) listTimers(t *Thing, names []string) {
	switch {
	case len(names) == 0:
		scriptTimerNames.Clear(w, t)
	case !slices.Equal(names, scriptTimerNames.Of(t)):
		scriptTimerNames.Set(w, t, names)
	}
}

// inheritTimers gives a stack the timers of things that have become part of it.
// Of two with one name the earlier stands, so that no merge puts a timer off.
func (w *World) inheritTimers(stack *Thing, timers []timer) {
	for _, t := range timers {
		t.Owner = stack.id
		if running, ok := w.clock.timers.Get(t.key()); !ok || t.Due < running.Due {
			w.putTimer(t)
		}
	}
}

// hearsTimers reports whether a thing's script has a hook for them just now.
func (t *Thing) hearsTimers() bool {
	if t.kind.Script == nil {
		return false
	}
	program, ok := t.kind.Script.Program.(interface{ Hears(HookKind) bool })
	return ok && program.Hears(TimerDue)
}

// RaiseLater has a Started or TimerDue hook come again after a delay.
func (w *World) RaiseLater(e Hook, after time.Duration) {
	if e.Kind == Started {
		w.setTimer(timer{Owner: e.Self.id, Job: startJob}, after)
	} else {
		w.SetTimer(e.Self, e.Text, after)
	}
}
