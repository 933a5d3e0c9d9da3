package script

import "go.starlark.net/starlark"

// deriving is no audit, but has the same means: the files, and nothing of the game.
const deriving auditKind = "derived"

// derived lets a script look up in the files what it would otherwise search them for at each event.
func derived(c *call) (starlark.Value, error) {
	var function *starlark.Function
	if err := c.unpack(&function); err != nil {
		return nil, err
	}
	known := c.index().derived
	if value := known[function]; value != nil {
		return value, nil
	}
	if c.module.at(function.Position()).globals[function.Name()] != starlark.Value(function) {
		return nil, c.errorf("the function must be one that a def at the top level names")
	}
	c.auditor = &auditor{set: c.set(), kind: deriving, props: c.index().props}
	value, err := starlark.Call(c.thread, function, nil, nil)
	c.auditor = nil
	if err != nil {
		return nil, err
	}
	if !canFreeze(value) {
		return nil, c.errorf("what the function returns cannot be frozen")
	}
	value.Freeze()
	known[function] = value
	return value, nil
}
