package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
)

var errUnfreezable = errors.New("what the top level defines cannot be frozen (does an inner function refer to itself?)")

// runTopLevel runs a script's top level, and binds the hooks that it defines.
func (c *compilation) runTopLevel(code *starlark.Program) {
	globals, fault := c.tryTopLevel(code)
	if fault != nil && fault.temporary {
		// The verdict stands until the source changes, and no player waits for a second opinion.
		globals, fault = c.tryTopLevel(code)
	}
	if fault != nil {
		// A wrong call is found by inspection too, in better words.
		if !slices.ContainsFunc(c.problems, func(d content.Diagnostic) bool { return d.Line == fault.Pos.Line }) {
			c.problems = append(c.problems, content.Diagnostic{Pos: fault.Pos, Code: "script", Message: fault.Unredacted})
		}
		return
	}
	if err := c.freeze(globals); err != nil {
		c.problems = append(c.problems, content.Diagnostic{Pos: c.module.start, Code: "script", Message: err.Error()})
		return
	}
	c.module.globals = globals
	for _, h := range hooks {
		if function, ok := globals[h.name].(*starlark.Function); ok {
			c.bind(h, function)
		}
	}
}

// bind leaves a wrong hook to be reported only where it counts, since a pack has no hooks.
func (c *compilation) bind(h hook, function *starlark.Function) {
	m := c.module
	least, most := arity(function)
	given := min(most, 1+len(h.params))
	if given < least || given < 1+h.required() {
		const wrong = `wrong parameters for the hook %q (write "def %s:")`
		m.asTemplates = append(m.asTemplates, problemAt(m.place(function.Position()), wrong, h.name, h.signature()))
		return
	}
	h.params = h.params[:given-1]
	m.hooks = append(m.hooks, boundHook{h, procedure{m, function}})
}

func (c *compilation) tryTopLevel(code *starlark.Program) (starlark.StringDict, *Fault) {
	f := &frame{procedure: procedure{module: c.module}, thread: new(starlark.Thread), declared: new(declared), eventTypes: c.eventTypes}
	f.thread.Load = func(_ *starlark.Thread, name string) (starlark.StringDict, error) { return c.loaded[name].globals, nil }
	var globals starlark.StringDict
	fault := newSandbox().run(f, func() (err error) {
		globals, err = code.Init(f.thread, c.predeclared)
		return err
	})
	if fault != nil {
		return nil, fault
	}
	c.module.declared = *f.declared
	return globals, nil
}

func (c *compilation) freeze(globals starlark.StringDict) error {
	var all starlark.Tuple
	for _, value := range globals {
		all = append(all, value)
	}
	for _, function := range c.module.procedures {
		all = append(all, function)
	}
	if !canFreeze(all) {
		return errUnfreezable
	}
	all.Freeze()
	return nil
}

// canFreeze goes the way that Freeze would, within bounds. Freeze cannot be
// cancelled, and marks only lists, dicts and sets as visited. So it takes for ever
// over tuples that share their parts, and overflows the stack, which ends the
// process, in a closure that holds itself.
func canFreeze(root starlark.Value) bool {
	const maxVisits = 10_000_000
	const maxDepth = 100_000
	visits := 0
	seen := map[starlark.Value]bool{}
	var visit func(v starlark.Value, depth int) bool
	visit = func(v starlark.Value, depth int) bool {
		switch v.(type) {
		case *starlark.List, *starlark.Dict, *starlark.Set:
			if seen[v] {
				return true
			}
			seen[v] = true
		}
		parts := partsOf(v)
		visits += len(parts)
		if visits > maxVisits || depth > maxDepth {
			return false
		}
		return !slices.ContainsFunc(parts, func(part starlark.Value) bool { return !visit(part, depth+1) })
	}
	return visit(root, 0)
}

// partsOf returns the values that freezing v freezes. Some may be nil.
func partsOf(v starlark.Value) (parts []starlark.Value) {
	switch v := v.(type) {
	case *starlark.Builtin:
		parts = append(parts, v.Receiver())
	case *starlark.Function:
		for i := range v.NumParams() {
			parts = append(parts, v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, value := v.FreeVar(i)
			parts = append(parts, value)
		}
	default:
		parts = itemsOf(v)
	}
	return parts
}
