package script

import (
	"errors"
	"fmt"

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
	names := v.of.VarNames()
	v.of.runner.current.charge(len(names))
	return names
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
	if err != nil {
		return nil, false, err
	}
	saved := v.of.Var(name)
	if saved == nil {
		return nil, false, nil
	}
	r := v.of.runner
	r.current.charge(stepsPerCall + world.SizeOf(saved)/itemsPerStep)
	value, err := r.restore(saved)
	if err != nil {
		return nil, false, fmt.Errorf("the variable %q cannot be read: %w", name, err)
	}
	value.Freeze()
	return value, true, nil
}

// SetKey implements starlark.HasSetKey.
func (v vars) SetKey(key, value starlark.Value) error {
	name, err := nameOf(key)
	if err != nil {
		return err
	}
	saved, err := new(saver).convert(value, 0)
	if err != nil {
		return err
	}
	size := 0
	if saved != nil {
		size = world.SizeOf(saved)
		if !v.hasRoom(name, size) {
			return errVarsFull
		}
	}
	r := v.of.runner
	r.current.charge(stepsPerChange + size/itemsPerStep)
	r.world.SetVar(v.of.Thing, name, saved)
	return nil
}

// hasRoom reports whether the thing would be within its limits if a variable had a value of some size.
func (v vars) hasRoom(name string, size int) bool {
	count, total := v.of.VarUsage()
	if old := v.of.Var(name); old != nil {
		total -= world.SizeOf(old)
	} else {
		count++
		total += len(name)
	}
	return count <= maxVars && total+size <= maxVarsBytes
}

var (
	varsGet  = newMethod("get(name, default=None)", vars.getOrPop)
	varsPop  = newMethod("pop(name, default=None)", vars.getOrPop)
	varsKeys = newMethod("keys()", vars.keys)
)

// Attr implements starlark.HasAttrs.
func (v vars) Attr(name string) (starlark.Value, error) {
	for _, method := range [...]*starlark.Builtin{varsGet, varsPop, varsKeys} {
		if method.Name() == name {
			return method.BindReceiver(v), nil
		}
	}
	return nil, nil
}

func (v vars) keys(c *call) (starlark.Value, error) { return listOfStrings(v.names()), c.unpack() }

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
