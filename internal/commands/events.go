package commands

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Event declares something that happens and is not an action: its name, a line of help,
// and the names of its Fields.
type Event = script.EventType

// Fields are an event's values: each a bool, an int64, a float64, a string or a thing.
type Fields = map[string]any

// Listener hears an action or an event, by its name and whatever the wording.
type Listener struct {
	To string
	// Before may refuse it, adjust the call's Fields, or do an action in its own way
	// and return ErrDone.
	Before func(c *Call) error
	// On is told once it has happened. An error still undoes it.
	On func(c *Call) error
}

// ErrDone is no failure. A Before listener returns it once it has done the action in the verb's place.
var ErrDone = errors.New("a listener has done the action")

// The events of sessions. They report what no script can stop.
var (
	Created      = &Event{Name: "created", Help: "The actor, a new character, has come into the world."}
	LoggedIn     = &Event{Name: "logged_in", Help: "The actor has logged in, or taken their body up again.", Wordings: []string{"login", "connect"}}
	LoggedOut    = &Event{Name: "logged_out", Help: "The actor is leaving play.", Wordings: []string{"logout"}}
	LinkLost     = &Event{Name: "link_lost", Help: "The actor's connection has dropped. The body stays for a minute.", Wordings: []string{"disconnect"}}
	Renamed      = &Event{Name: "renamed", Help: "The actor's character has been given another name.", Fields: []string{"former"}}
	Resumed      = &Event{Name: "resumed", Help: "The actor's link has come through a restart in place."}
	Deleted      = &Event{Name: "deleted", Help: "The actor's character is being deleted."}
	Arrived      = &Event{Name: "arrived", Help: "The actor, a player, has come to a place and is shown it."}
	LightChanged = &Event{
		Name:   "light_changed",
		Help:   "The actor, a player, sees better or worse than before: 0 is nothing, 1 shapes, 2 names and 3 details.",
		Fields: []string{"before", "now"},
	}
)

// Events returns those that the game itself emits, and those of the features.
func Events(features []Feature) []*Event {
	events := []*Event{Created, LoggedIn, LoggedOut, LinkLost, Renamed, Resumed, Deleted, Arrived, Gained, LightChanged, Restless, Appeared}
	for _, f := range features {
		events = append(events, f.Events...)
	}
	return events
}

// listeners holds the features' listeners to one action or event, by stage.
type listeners struct {
	name string
	at   [script.On + 1][]func(*Call) error
}

func (l *lexicon) declare(name string) error {
	if l.listeners[name] != nil {
		return fmt.Errorf("%q is the name of two actions or events", name)
	}
	l.listeners[name] = &listeners{name: name}
	return nil
}

func (l *lexicon) addListeners(features []Feature) error {
	for _, event := range Events(features) {
		if err := l.declare(event.Name); err != nil {
			return err
		}
	}
	for _, f := range features {
		for _, listener := range f.Listeners {
			heard := l.listeners[listener.To]
			if heard == nil {
				hint := english.DidYouMean(listener.To, slices.Sorted(maps.Keys(l.listeners)))
				return fmt.Errorf("the feature %s listens to %q, which is no action or event%s", f.Name, listener.To, hint)
			}
			if listener.Before != nil {
				heard.at[script.Before] = append(heard.at[script.Before], listener.Before)
			}
			if listener.On != nil {
				heard.at[script.On] = append(heard.at[script.On], listener.On)
			}
		}
	}
	return nil
}

// Emit tells listeners of an event about the call's actor, object and other. Its error
// is a listener's refusal or fault, which the caller returns. Before-listeners may
// change fields, so the caller reads them again afterwards.
func (c *Call) Emit(event *Event, fields Fields) error {
	heard := c.Game.lexicon.listeners[event.Name]
	if heard == nil {
		panic("the event " + event.Name + " is not among any feature's Events")
	}
	outer := c.Fields
	c.Fields = fields
	defer func() { c.Fields = outer }()
	if err := c.tellScripts(heard.name, script.Before); err != nil {
		return err
	}
	if err := c.happen(heard, func(*Call) error { return nil }); err != nil {
		return err
	}
	return c.tellScripts(heard.name, script.On)
}

// Report emits an event of something that has happened whatever listeners make of it. If a
// script refuses or fails, what scripts did is undone, and the fault is reported.
func (c *Call) Report(event *Event, fields Fields) {
	c.Game.mustChange(func() error { return c.Emit(event, fields) })
}

// happen does what scripts have allowed, between the two stages of features' listeners.
// Scripts come outermost: a world's rule is asked before a feature can act, and hears last.
func (c *Call) happen(heard *listeners, run func(*Call) error) error {
	err := c.tellEach(heard.at[script.Before])
	if err == nil {
		err = run(c)
	}
	if err != nil && err != ErrDone {
		return err
	}
	return c.tellEach(heard.at[script.On])
}

func (c *Call) tellEach(listeners []func(*Call) error) error {
	for _, listen := range listeners {
		if err := listen(c); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) tellScripts(name string, stage script.Stage) error {
	g := c.Game
	if g.scriptsAreOff || !g.scripts.Listens(name) {
		return nil
	}
	event := c.scriptEvent(name)
	if c.gathered != nil {
		event.Prelude = c.tellGathered // what a script says comes after what set it off
	}
	return g.scripts.Hear(stage, event)
}

func (c *Call) scriptEvent(name string) *script.Event {
	return &script.Event{
		Name: name, Actor: c.Actor, Object: c.Object, Other: c.Other, Count: c.Count, Exit: c.Exit.Name, Fields: c.Fields,
		IsAction: c.Game.lexicon.actions[name] != nil,
	}
}
