package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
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
// *[]string and *time.Duration, which a script writes as seconds or as "10m".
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
		}
	}
	if err := a.call.unpack(adapted...); err != nil {
		return argumentError{err}
	}
	return nil
}

// Template returns the thing's template of an id, as the calling script means it.
func (a Args) Template(id string) (*content.Template, error) { return a.call.template(id, "spawn") }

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

// valueOf converts what a feature hands to scripts.
func (r *Runner) valueOf(value any) (starlark.Value, error) {
	switch value := value.(type) {
	case nil:
		return starlark.None, nil
	case bool:
		return starlark.Bool(value), nil
	case int64:
		return starlark.MakeInt64(value), nil
	case float64:
		return starlark.Float(value), nil
	case string:
		return starlark.String(value), nil
	case *world.Thing:
		return r.value(value), nil
	case starlark.Value:
		return value, nil
	case Lookup:
		return lookup{value, r}, nil
	case []any:
		return r.listOf(value)
	case map[string]any:
		return r.dictOf(value)
	}
	return nil, fmt.Errorf("the server has a bug: it gave a script a value of type %T", value)
}

func (r *Runner) listOf(values []any) (starlark.Value, error) {
	r.current.charge(len(values))
	items := make([]starlark.Value, len(values))
	for i, value := range values {
		item, err := r.valueOf(value)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return starlark.NewList(items), nil
}

func (r *Runner) dictOf(values map[string]any) (starlark.Value, error) {
	r.current.charge(len(values))
	dict := starlark.NewDict(len(values))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		item, err := r.valueOf(values[key])
		if err != nil {
			return nil, err
		}
		_ = dict.SetKey(starlark.String(key), item) // a new dict takes any string
	}
	return dict, nil
}

// lookup is a Lookup as scripts see it: like a dict that cannot be changed.
type lookup struct {
	of     Lookup
	runner *Runner
}

func (l lookup) String() string             { return l.dict().String() }
func (lookup) Type() string                 { return "mapping" }
func (lookup) Freeze()                      {}
func (l lookup) Truth() starlark.Bool       { return l.Len() > 0 }
func (lookup) Hash() (uint32, error)        { return 0, errors.New("a mapping cannot be a key") }
func (l lookup) Len() int                   { return len(l.of.Keys()) }
func (l lookup) Iterate() starlark.Iterator { return l.dict().Iterate() }
func (l lookup) Items() []starlark.Tuple    { return l.dict().Items() }
func (lookup) AttrNames() []string          { return []string{"get", "items", "keys", "values"} }

// Get implements starlark.Mapping.
func (l lookup) Get(key starlark.Value) (starlark.Value, bool, error) {
	name, _ := starlark.AsString(key)
	found := l.of.Get(name)
	if found == nil {
		return nil, false, fmt.Errorf("key %.60s not in mapping%s", key, english.DidYouMean(name, l.of.Keys()))
	}
	value, err := l.runner.valueOf(found)
	return value, err == nil, err
}

// Has implements starlark.Container.
func (l lookup) Has(key starlark.Value) (bool, error) {
	name, _ := starlark.AsString(key)
	return l.of.Get(name) != nil, nil
}

// Attr implements starlark.HasAttrs.
func (l lookup) Attr(name string) (starlark.Value, error) {
	if !slices.Contains(l.AttrNames(), name) {
		return nil, nil
	}
	return l.dict().Attr(name)
}

func (l lookup) dict() *starlark.Dict {
	keys := l.of.Keys()
	l.runner.current.charge(len(keys))
	dict := starlark.NewDict(len(keys))
	for _, key := range keys {
		if value, err := l.runner.valueOf(l.of.Get(key)); err == nil {
			_ = dict.SetKey(starlark.String(key), value) // a new dict takes any string
		}
	}
	return dict
}
