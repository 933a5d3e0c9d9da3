package script

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Function is one that a feature adds, for hooks to call.
type Function struct {
	// Row has its signature, from which the compiler checks calls: "adjust(thing, stat, by=1)".
	Row
	// Run returns nil, a bool, an int64, a float64, a string, a *world.Thing, a Lookup, or a
	// []any or map[string]any of those. A *world.Refusal reaches the script as a false value,
	// and any other error is the script's. Either undoes what Run has changed.
	Run func(host Host, args Args) (any, error)
}

// Vocabulary is names that a world defines, such as its stats. Wherever a script writes one
// out, it is checked at load.
type Vocabulary struct {
	// Param is the name of the parameters that take one. Attribute, if set, is a Lookup by them.
	Param, Attribute string
	// Check returns an error that suggests a name, unless the set has this one.
	Check func(set *content.Set, name string) error
}

// Lookup is a mapping that scripts can read, and whose values are worked out as they do.
type Lookup interface {
	Keys() []string
	// Get returns nil for a name that it lacks.
	Get(name string) any
}

// Args are the arguments of a call to a Function.
type Args struct{ call *call }

// Unpack reads the arguments into one pointer for each parameter. It leaves alone those that
// are optional and not given, or None. It takes *string, *bool, *int64, *float64, **world.Thing,
// *[]string, *time.Duration, which a script writes as seconds or as "10m", and *Given.
func (a Args) Unpack(into ...any) error {
	adapted := slices.Clone(into)
	for i, pointer := range into {
		switch pointer := pointer.(type) {
		case **world.Thing:
			adapted[i] = thingInto{pointer}
		case *float64:
			adapted[i] = numberInto{pointer}
		case *time.Duration:
			adapted[i] = delayInto{pointer}
		case *[]string:
			adapted[i] = stringsInto{pointer}
		case *Given:
			pointer.call = a.call
			adapted[i] = &pointer.value
		}
	}
	if err := a.call.unpack(adapted...); err != nil {
		return argumentError{err}
	}
	return nil
}

// Template returns the thing's template of an id, as the calling script means it.
func (a Args) Template(id string) (*content.Template, error) { return a.call.template(id, "spawn") }

// Charge counts one more change against the script's steps, for a Function that loops.
// Its error says that they are used up.
func (a Args) Charge() error { return a.call.afford(stepsPerChange) }

// Given is an argument as the script gave it, for a Function to read in one of these ways.
type Given struct {
	call  *call
	value starlark.Value
}

// Data returns it as a variable would hold it.
func (g Given) Data() (world.Value, error) { return new(saver).convert(g.value, 0) }

// TextFor returns it as tell would show it to a reader.
func (g Given) TextFor(reader *world.Thing) (markup.Text, error) {
	return g.call.renderFor(reader, g.call.scene(), g.value)
}

// Callback returns it as a function to call with the leading arguments, and then the Function's *values.
func (g Given) Callback(leading ...string) (Callback, error) {
	function, ok := g.value.(*starlark.Function)
	if !ok {
		return Callback{}, fmt.Errorf("got %s, want a function", g.value.Type())
	}
	return g.call.callback(function, leading...)
}

// argumentError names its function already.
type argumentError struct{ error }

type thingInto struct{ pointer **world.Thing }

func (into thingInto) Unpack(v starlark.Value) error {
	var t thing
	err := t.Unpack(v)
	*into.pointer = t.Thing
	return err
}

type numberInto struct{ pointer *float64 }

func (into numberInto) Unpack(v starlark.Value) error {
	const limit = 1e15
	number, ok := starlark.AsFloat(v)
	if !ok {
		return fmt.Errorf("got %s, want a number", v.Type())
	}
	if !(number >= -limit && number <= limit) {
		return errors.New("the number is too large")
	}
	*into.pointer = number
	return nil
}

type delayInto struct{ pointer *time.Duration }

func (into delayInto) Unpack(v starlark.Value) (err error) {
	delay, ok := delayOf(v)
	if !ok {
		return errDelay
	}
	*into.pointer = delay
	return nil
}

type stringsInto struct{ pointer *[]string }

func (into stringsInto) Unpack(v starlark.Value) error {
	list, ok := stringsOf(v)
	if !ok {
		return fmt.Errorf("got %s, want a list of strings", v.Type())
	}
	*into.pointer = list
	return nil
}

func (f Function) declared() declaredFunction {
	declared := declare(f.Signature, inHook, f.run, f.Help)
	declared.Group = f.Group
	return declared
}

func (f Function) run(c *call) (starlark.Value, error) {
	var result any
	err := c.world.Undoable(func() (err error) {
		result, err = f.Run(c.host, Args{c})
		return err
	})
	_, isNamed := errors.AsType[argumentError](err)
	switch {
	case err == nil:
		return c.valueOf(result)
	case isNamed || AsFault(err) != nil || world.AsRefusal(err) != nil:
		return outcome(nil, err)
	}
	return nil, c.errorf("%v", err)
}
