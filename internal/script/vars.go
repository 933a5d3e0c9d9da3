package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// vars is a thing's saved variables, as a mapping.
type vars struct{ of thing }

func (v vars) String() string       { return "vars" + listOfStrings(v.names()).String() }
func (vars) Type() string           { return "vars" }
func (vars) Freeze()                {}
func (v vars) Truth() starlark.Bool { return len(v.names()) > 0 }
func (vars) Hash() (uint32, error)  { return 0, errors.New("vars cannot be a key") }
func (vars) AttrNames() []string    { return []string{"get", "keys", "pop"} }

func (v vars) names() []string {
	v.of.runner.current.charge(len(v.of.Vars()))
	return VarNames(v.of.Thing)
}

// VarNames returns the names of the variables that scripts have set on a thing, sorted.
func VarNames(t *world.Thing) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.Vars())), func(name string) bool { return name == world.TimersVar })
}

// checkName keeps the names of variables, timers and overlays fit to store and to show.
func checkName(name string) error {
	if len(name) > maxNameBytes || markup.Clean(name) != name {
		return fmt.Errorf("%.40q cannot be a name: that is plain text of at most %d bytes", name, maxNameBytes)
	}
	return nil
}

func nameOf(key starlark.Value) (string, error) {
	name, ok := key.(starlark.String)
	if !ok {
		return "", fmt.Errorf("a variable's name is a string, not %s", key.Type())
	}
	return string(name), checkName(string(name))
}

// Get implements starlark.Mapping.
func (v vars) Get(key starlark.Value) (starlark.Value, bool, error) {
	name, err := nameOf(key)
	encoded := v.of.Vars()[name]
	if err != nil || encoded == "" {
		return nil, false, err
	}
	r := v.of.runner
	r.current.charge(stepsPerCall + len(encoded))
	value, err := r.decode(encoded)
	if err != nil {
		return nil, false, fmt.Errorf("the variable %q cannot be read: %w", name, err)
	}
	return value, true, nil
}

// SetKey implements starlark.HasSetKey.
func (v vars) SetKey(key, value starlark.Value) error {
	name, err := nameOf(key)
	if err != nil {
		return err
	}
	var encoded []byte
	if value != starlark.None {
		if encoded, err = encode(nil, value, 0); err != nil {
			return err
		}
	}
	count, size := 1, len(name)+len(encoded)
	for other, stored := range v.of.Vars() {
		if other != name && other != world.TimersVar {
			count, size = count+1, size+len(other)+len(stored)
		}
	}
	if len(encoded) > 0 && (count > maxVars || size > maxVarsBytes) {
		return errVarsFull
	}
	r := v.of.runner
	if r.current.charge(stepsPerChange + count + len(encoded)/itemsPerStep); v.of.Exists() {
		r.world.SetVar(v.of.Thing, name, string(encoded))
	}
	return nil
}

// Attr implements starlark.HasAttrs.
func (v vars) Attr(name string) (starlark.Value, error) {
	switch name {
	case "get", "pop":
		return function{name: name, params: []string{"name", "default?"}, run: v.getOrPop}.builtin(), nil
	case "keys":
		return function{name: name, run: func(c *call) (starlark.Value, error) { return listOfStrings(v.names()), c.unpack() }}.builtin(), nil
	}
	return nil, nil
}

func (v vars) getOrPop(c *call) (starlark.Value, error) {
	var key, fallback starlark.Value = nil, starlark.None
	if err := c.unpack(&key, &fallback); err != nil {
		return nil, err
	}
	value, found, err := v.Get(key)
	switch {
	case !found:
		return fallback, err
	case c.function.name == "pop":
		return value, v.SetKey(key, starlark.None)
	}
	return value, nil
}
