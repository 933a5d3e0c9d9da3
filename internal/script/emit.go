package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

// emitted is a script's own event, which its On listeners have yet to hear.
type emitted struct {
	event *Event
	// audience is as it was beforehand, since the emitter may go on to move the actor.
	audience []*world.Thing
	emitter  *frame
}

// emit asks the Before listeners at once. The rest are told when the emitter has finished,
// and so has done what the event is about.
func emit(c *call) (starlark.Value, error) {
	var actor, object, other thing
	e := &Event{Fields: map[string]any{}, cause: c.cause()}
	if err := c.unpack(&e.Name, &actor, &object, &other); err != nil {
		return nil, err
	}
	if c.host.IsEvent(e.Name) {
		return nil, c.errorf("%v", errTakenEvent(e.Name))
	}
	if err := e.checkCauses(); err != nil {
		return nil, err
	}
	e.Actor = actor.Thing
	e.Object = object.Thing
	e.Other = other.Thing
	if e.Object != nil {
		e.Count = e.Object.Count()
	}
	for _, field := range c.fields {
		e.Fields[string(field[0].(starlark.String))] = field[1]
	}
	happened := &event{Event: e, frame: c.frame}
	if !c.Listens(e.Name) {
		return happened, nil
	}
	audience := c.audience(e)
	c.charge(len(audience))
	err := c.world.Undoable(func() error { return c.hear(Before, e, audience) })
	if err == nil {
		c.world.RaiseNote(&emitted{e, audience, c.frame})
	}
	return outcome(happened, err)
}

func errTakenEvent(name string) error {
	return fmt.Errorf("%q is the name of a command or of one of the game's events (give yours another)", name)
}

func (e *emitted) finish(r *Runner) error { return r.hear(On, e.event, e.audience) }

// cause returns the innermost event that is being heard, or nil.
func (f *frame) cause() *Event {
	for ; f != nil; f = f.outer {
		if f.heard != nil {
			return f.heard
		}
	}
	return nil
}

func (e *Event) checkCauses() error {
	const shown = 4
	names := make([]string, 0, maxEventChain)
	for ; e != nil; e = e.cause {
		names = append(names, e.Name)
	}
	if len(names) <= maxEventChain {
		return nil
	}
	slices.Reverse(names)
	return fmt.Errorf("listeners set each other off without end: %s, and so on", strings.Join(names[:shown], ", then "))
}
