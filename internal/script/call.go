package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// function is one of the API's. The compiler checks calls against its parameters.
type function struct {
	name string
	// params ending in "?" are optional. Those after one that starts with "*" are given by name.
	params []string
	when   phase
	run    func(*call) (starlark.Value, error)
	// unpackAs holds the named parameters as starlark.UnpackArgs takes them.
	unpackAs []any
}

func newFunction(signature string, when phase, run func(*call) (starlark.Value, error)) function {
	f := function{when: when, run: run}
	f.name, f.params = parseSignature(signature)
	for _, param := range f.params {
		switch {
		case isVariadic(param):
		case isRequired(param):
			f.unpackAs = append(f.unpackAs, param)
		default:
			f.unpackAs = append(f.unpackAs, param+"?") // None is as good as leaving it out
		}
	}
	return f
}

// phase is when a function may be called.
type phase uint8

const (
	inHook phase = iota
	atLoad
	always
)

const (
	wordsParam  = "*words"
	fieldsParam = "**fields"
	maxWords    = 4
)

// declaredFunction is a function with its row in the manual.
type declaredFunction struct {
	function
	Row
}

func declare(signature string, when phase, run func(*call) (starlark.Value, error), help string) declaredFunction {
	return declaredFunction{newFunction(signature, when, run), Row{Signature: signature, Help: help}}
}

func group(heading string, functions ...declaredFunction) []declaredFunction {
	for i := range functions {
		functions[i].Group = heading
	}
	return functions
}

func isVariadic(param string) bool { return strings.HasPrefix(param, "*") }

// names returns the parameters that have one, without their marks.
func (f function) names() (names []string) {
	for _, param := range f.params {
		if !isVariadic(param) {
			names = append(names, strings.TrimSuffix(param, "?"))
		}
	}
	return names
}

// positional returns how many parameters come before the words.
func (f function) positional() int {
	if i := slices.IndexFunc(f.params, isVariadic); i >= 0 {
		return i
	}
	return len(f.params)
}

// words returns how many further arguments it takes.
func (f function) words() int {
	switch n := f.positional(); {
	case n == len(f.params) || f.params[n] == fieldsParam:
		return 0
	case f.params[n] == wordsParam:
		return maxWords
	}
	return 1 << 16
}

// takesFields reports whether it takes any name for an argument.
func (f function) takesFields() bool { return slices.Contains(f.params, fieldsParam) }

func (f function) signature() string {
	return f.name + "(" + strings.ReplaceAll(strings.Join(f.params, ", "), "?", "=...") + ")"
}

// call is one use of a function.
type call struct {
	*frame
	function    function
	args, words starlark.Tuple
	// named holds the arguments that name a parameter, and fields those that name none.
	named, fields []starlark.Tuple
}

func (f function) newCall(thread *starlark.Thread, args starlark.Tuple, named []starlark.Tuple) *call {
	c := &call{frame: frameOf(thread), function: f, args: args, named: named}
	if n := f.positional(); len(args) > n && len(args) <= n+f.words() {
		c.args = args[:n]
		c.words = args[n:]
	}
	if len(named) == 0 || !f.takesFields() {
		return c
	}
	c.named = nil
	params := f.names()
	for _, pair := range named {
		if slices.Contains(params, string(pair[0].(starlark.String))) {
			c.named = append(c.named, pair)
		} else {
			c.fields = append(c.fields, pair)
		}
	}
	return c
}

func (f function) builtin() *starlark.Builtin {
	return starlark.NewBuiltin(f.name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		c := f.newCall(thread, args, named)
		if err := c.afford(stepsPerCall + printCost(c.words)); err != nil {
			return nil, err
		}
		switch loading := c.Runner == nil; {
		case loading && f.when == inHook:
			return nil, fmt.Errorf("%s works only inside a function: the top level runs at load, before there is a world", f.name)
		case loading:
			return f.run(c)
		case f.when == atLoad:
			return nil, fmt.Errorf("%s works only at the top level of a script", f.name)
		}
		changes := len(c.world.Changes())
		defer func() { c.charge(stepsPerChange * max(len(c.world.Changes())-changes, 0)) }()
		return f.run(c)
	})
}

// bind returns a method, whose run knows its receiver.
func (f function) bind(run func(*call) (starlark.Value, error)) *starlark.Builtin {
	f.run = run
	return f.builtin()
}

// unpack reads the arguments into one variable for each named parameter.
func (c *call) unpack(into ...any) error {
	pairs := make([]any, 0, 2*len(into))
	for i, name := range c.function.unpackAs {
		pairs = append(pairs, name, into[i])
	}
	return starlark.UnpackArgs(c.function.name, c.args, c.named, pairs...)
}

func (c *call) errorf(format string, args ...any) error {
	return errors.New(c.function.name + ": " + fmt.Sprintf(format, args...))
}
