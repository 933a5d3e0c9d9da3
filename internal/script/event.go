package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// EventType declares something that scripts can listen to. Each action is one.
type EventType struct {
	Name, Help string
	// Fields names what its events have besides a name, an actor, an object, an
	// other and a count.
	Fields []string
	// Wordings are the words that start an action's commands. Builders guess them for its name.
	Wordings []string
}

// Event is one occurrence of an EventType.
type Event struct {
	Name                 string
	Actor, Object, Other *world.Thing
	Count                int64
	// Fields holds a bool, an int64, a float64, a string or a *world.Thing for each
	// field of the type. A Before listener may replace one with another of its type.
	Fields map[string]any
}

// Stage is when a listener hears of an event.
type Stage uint8

// The stages.
const (
	Before Stage = iota // it may still be refused or adjusted
	On                  // it has happened
)

// commonFields are what every event has. No listener can change them.
var commonFields = []string{"name", "actor", "object", "other", "count"}

// eventTypesByName panics if a name is taken, which is a bug in a feature.
func eventTypesByName(types []EventType) map[string]*EventType {
	byName := map[string]*EventType{}
	for _, t := range types {
		if byName[t.Name] != nil {
			panic(fmt.Sprintf("the event %q is declared twice", t.Name))
		}
		for _, field := range t.Fields {
			if slices.Contains(commonFields, field) {
				panic(fmt.Sprintf("the event %q declares the field %q, which every event has", t.Name, field))
			}
		}
		byName[t.Name] = &t
	}
	return byName
}

// listener is a function that a script has passed to before or on.
type listener struct {
	eventType *EventType
	stage     Stage
	function  *starlark.Function
}

func declareListener(stage Stage) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var name string
		var function *starlark.Function
		if err := c.unpack(&name, &function); err != nil {
			return nil, err
		}
		eventType := c.eventTypes[name]
		if eventType == nil {
			return nil, fmt.Errorf("there is no action or event %.60q%s", name, suggestEvent(name, c.eventTypes))
		}
		if least, most := arity(function); least > 2 || most < 2 {
			return nil, fmt.Errorf(`wrong parameters for %q (write "def %[1]s(self, event):")`, function.Name())
		}
		c.program.listeners = append(c.program.listeners, listener{eventType, stage, function})
		return starlark.None, nil
	}
}

func suggestEvent(guess string, types map[string]*EventType) string {
	names := slices.Sorted(maps.Keys(types))
	var worded []string
	for _, name := range names {
		if slices.Contains(types[name].Wordings, guess) {
			worded = append(worded, strconv.Quote(name))
		}
	}
	if len(worded) > 0 {
		return " (did you mean " + english.List(worded, "or") + "?)"
	}
	return english.DidYouMean(guess, names)
}

// Listens returns the names of the events that the program, which may be nil, has
// listeners for. They are sorted, and the caller must not change them.
func (p *Program) Listens() []string {
	if p == nil {
		return nil
	}
	return p.listensTo
}

func eventNames(listeners []listener) (names []string) {
	for _, l := range listeners {
		names = append(names, l.eventType.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Hear runs self's listeners for an event at one stage, in the order in which its
// script declares them. It stops at the first refusal or fault, and returns that. The
// caller must then undo the action.
func (r *Runner) Hear(self *world.Thing, stage Stage, e *Event) error {
	program := ProgramOf(self.Template())
	if program == nil {
		return nil
	}
	for _, l := range program.listeners {
		if l.stage != stage || l.eventType.Name != e.Name {
			continue
		}
		if err := r.frame(program, self).runListener(l, e); err != nil {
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
	result, err := f.run(l.function, starlark.Tuple{f.value(f.self), &event{e, l, f}}, nil)
	if err != nil || l.stage == On {
		return err
	}
	return f.hookVerdict(l.function, result)
}

// event is an Event as one listener sees it.
type event struct {
	*Event
	listener listener
	frame    *frame
}

func (e *event) String() string      { return fmt.Sprintf("event(%q)", e.Name) }
func (*event) Type() string          { return "event" }
func (*event) Freeze()               {}
func (*event) Truth() starlark.Bool  { return true }
func (*event) Hash() (uint32, error) { return 0, errors.New("an event cannot be a key") }

// AttrNames implements starlark.HasAttrs.
func (e *event) AttrNames() []string { return slices.Concat(commonFields, e.listener.eventType.Fields) }

// Attr implements starlark.HasAttrs.
func (e *event) Attr(name string) (starlark.Value, error) {
	switch name {
	case "name":
		return starlark.String(e.Name), nil
	case "actor":
		return e.frame.value(e.Actor), nil
	case "object":
		return e.frame.value(e.Object), nil
	case "other":
		return e.frame.value(e.Other), nil
	case "count":
		return starlark.MakeInt64(e.Count), nil
	}
	if !slices.Contains(e.listener.eventType.Fields, name) {
		return nil, nil
	}
	if text, ok := e.Fields[name].(string); ok {
		e.frame.typed = text // it may be what a player said
	}
	return e.frame.valueOf(e.Fields[name])
}

// SetField implements starlark.HasSetField.
func (e *event) SetField(name string, given starlark.Value) error {
	switch {
	case !slices.Contains(e.listener.eventType.Fields, name):
		return fmt.Errorf("the event %q has no field %q that can be assigned to", e.Name, name)
	case e.listener.stage != Before:
		return fmt.Errorf(".%s can be assigned to only beforehand: pass %s to before", name, e.listener.function.Name())
	}
	value, err := fieldValue(e.Fields[name], given)
	if err != nil {
		return fmt.Errorf(".%s %w", name, err)
	}
	e.Fields[name] = value
	return nil
}

// fieldValue converts what a script gives for a field to the type of its present value.
func fieldValue(present any, given starlark.Value) (any, error) {
	var wanted string
	switch present.(type) {
	case bool:
		if b, ok := given.(starlark.Bool); ok {
			return bool(b), nil
		}
		wanted = "a bool"
	case int64:
		var n int64
		if starlark.AsInt(given, &n) == nil {
			return n, nil
		}
		wanted = "an int of at most 64 bits"
	case float64:
		if x, ok := given.(starlark.Float); ok && !math.IsInf(float64(x), 0) && !math.IsNaN(float64(x)) {
			return float64(x), nil
		}
		wanted = "a finite float"
	case string:
		if text, ok := given.(starlark.String); ok && len(text) <= maxFieldBytes {
			return markup.Clean(string(text)), nil
		}
		wanted = fmt.Sprintf("a string of at most %d bytes", maxFieldBytes)
	case *world.Thing:
		if t, ok := given.(thing); ok {
			return t.Thing, nil
		}
		wanted = "a thing"
	default:
		return nil, errors.New("has no value in this event, and cannot be given one")
	}
	return nil, fmt.Errorf("takes %s, not this %s", wanted, given.Type())
}
