package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// EventType declares something that scripts can listen to. Each action is one.
type EventType struct {
	Name, Help string
	// Fields names what its events have besides the common ones.
	Fields []string
	// Wordings are what builders guess for its name, such as the words that start an action's commands.
	Wordings []string
}

// Event is one occurrence of an EventType.
type Event struct {
	Name                 string
	Actor, Object, Other *world.Thing
	Count                int64
	Exit                 string // the name of the way out that it is about, if any
	// Fields holds a bool, an int64, a float64, a string or a *world.Thing for each
	// field of the type. A Before listener may replace one with another of its type.
	Fields map[string]any
	// IsAction lets a Before listener do it in the verb's place. See ErrDone.
	IsAction bool
	// Prelude, if set, is called once before listeners first tell or change anything but a variable.
	// So one that only looks at each object of "get all" leaves them to be told in one sentence.
	Prelude func()

	// cause is the event whose listener emitted this one.
	cause *Event
}

// Stage is when a listener hears of an event.
type Stage uint8

// The stages.
const (
	Before Stage = iota // it may still be refused or adjusted
	On                  // it has happened
)

// commonFields are what every event has. No listener can change them.
var commonFields = []string{"name", "actor", "object", "other", "count", "exit"}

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

// event is an Event as one listener sees it, or the function that emitted it.
type event struct {
	opaque
	*Event
	// declared names the fields of one of the game's events. A script's own has those that it was given.
	declared []string
	stage    Stage
	frame    *frame
}

func (e *event) hasField(name string) bool {
	_, isGiven := e.Fields[name]
	return isGiven || slices.Contains(e.declared, name)
}

func (e *event) String() string { return fmt.Sprintf("event(%q)", e.Name) }
func (*event) Type() string     { return "event" }

// AttrNames implements starlark.HasAttrs.
func (e *event) AttrNames() []string {
	return slices.Concat(commonFields, e.declared, slices.Sorted(maps.Keys(e.Fields)))
}

// Attr implements starlark.HasAttrs.
func (e *event) Attr(name string) (starlark.Value, error) {
	if e.hasField(name) {
		if text, ok := e.Fields[name].(string); ok {
			e.frame.typed = text // it may be what a player said
		}
		return e.frame.valueOf(e.Fields[name])
	}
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
	case "exit":
		return textOrNone(e.Exit), nil
	}
	return nil, nil
}

// SetField implements starlark.HasSetField.
func (e *event) SetField(name string, given starlark.Value) error {
	switch {
	case !e.hasField(name):
		return fmt.Errorf("the event %q has no field %q that can be assigned to", e.Name, name)
	case e.stage != Before:
		return fmt.Errorf(".%s can be assigned to only beforehand: pass %s to before", name, e.frame.function.Name())
	}
	value, err := fieldValue(e.Fields[name], given)
	if err != nil {
		return fmt.Errorf(".%s %w", name, err)
	}
	e.Fields[name] = value
	return nil
}

// fieldValue converts what a script gives for a field to the type of its present value.
// The fields of a script's own event take anything.
func fieldValue(present any, given starlark.Value) (any, error) {
	var wanted string
	switch present.(type) {
	case starlark.Value:
		return given, nil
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
