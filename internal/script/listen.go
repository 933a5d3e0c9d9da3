package script

import (
	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// listener is a function that a script has passed to before or on.
type listener struct {
	procedure
	event  string
	fields []string // those that the game declares for the event
	stage  Stage
	pos    content.Pos
}

// declareListener leaves the name to be checked at link, since any script may emit it.
func declareListener(stage Stage) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var given starlark.Value
		var function *starlark.Function
		if err := c.unpack(&given, &function); err != nil {
			return nil, err
		}
		names, ok := stringsOf(given)
		if !ok {
			return nil, c.errorf("the name is a string, or a list of strings")
		}
		c.requireParams(function, "event")
		for _, name := range names {
			l := listener{procedure: c.declareProcedure(function), event: name, stage: stage, pos: c.declaring()}
			if builtIn := c.eventTypes[name]; builtIn != nil {
				l.fields = builtIn.Fields
			}
			c.declared.listeners = append(c.declared.listeners, l)
		}
		return starlark.None, nil
	}
}

// Listens reports whether any script may hear an action or event.
func (r *Runner) Listens(name string) bool {
	_, isAudible := r.index().audible[name]
	return isAudible
}

// Hear runs the listeners for an event at one stage. It stops at the first refusal or
// fault, and returns that. The caller must then undo the action. It also stops at ErrDone.
func (r *Runner) Hear(stage Stage, e *Event) error {
	r.prelude = e.Prelude // that of an outer event has been played by now
	defer func() { r.prelude = nil }()
	return r.hear(stage, e, r.audience(e))
}

func (r *Runner) playPrelude() {
	if prelude := r.prelude; prelude != nil {
		r.prelude = nil
		prelude()
	}
}

// hear has the packs outermost: they are asked first, and told last.
func (r *Runner) hear(stage Stage, e *Event, audience []*world.Thing) error {
	if stage == Before {
		if err := r.HearInPacks(stage, e); err != nil {
			return err
		}
	}
	for _, t := range audience {
		if err := r.runListeners(ProgramOf(t.Template()), t, stage, e); err != nil {
			return err
		}
	}
	if stage == On {
		return r.HearInPacks(stage, e)
	}
	return nil
}

// HearInPacks is Hear for the rule packs alone.
func (r *Runner) HearInPacks(stage Stage, e *Event) error {
	return r.runListeners(r.index().rules, nil, stage, e)
}

func (r *Runner) runListeners(program *Program, self *world.Thing, stage Stage, e *Event) error {
	for _, l := range program.listenersTo(e.Name, stage) {
		if self != nil && !self.Exists() {
			return nil
		}
		if err := r.frame(l.procedure, self).runListener(l, e); err != nil {
			return err
		}
	}
	return nil
}

func (f *frame) runListener(l listener, e *Event) error {
	if e.Actor != nil {
		f.actor = e.Actor
	}
	f.object = e.Object
	f.other = e.Other
	f.count = e.Count
	f.heard = e
	result, err := f.run(f.withSelf(&event{Event: e, declared: l.fields, stage: l.stage, frame: f}), nil)
	if err != nil || l.stage == On {
		return err
	}
	if result == (done{}) {
		return f.takeOver(e)
	}
	return f.hookVerdict(result)
}

// audience returns the things whose scripts hear of an event: those that have a part in
// it, what they wear and wield, the place, and what stands there. Onlookers' bodies are
// left out, since all players share one script.
func (r *Runner) audience(e *Event) (audience []*world.Thing) {
	if !r.index().audible[e.Name] {
		return nil
	}
	added := map[*world.Thing]bool{}
	add := func(t *world.Thing) {
		if t.Template().Script != nil && !added[t] {
			added[t] = true
			audience = append(audience, t)
		}
	}
	var place *world.Thing
	for _, involved := range [...]*world.Thing{e.Actor, e.Object, e.Other} {
		if involved == nil {
			continue
		}
		add(involved)
		for _, t := range involved.Equipment() {
			add(t)
		}
		if place == nil {
			place = sceneOf(involved)
		}
	}
	if place != nil {
		add(place)
		for _, t := range place.Occupants() {
			if !t.IsPlayer() {
				add(t)
			}
		}
	}
	return audience
}

// sceneOf returns where something happens that a thing has a part in, or nil.
func sceneOf(t *world.Thing) *world.Thing {
	if t.IsRoom() {
		return t
	}
	return t.Place()
}
