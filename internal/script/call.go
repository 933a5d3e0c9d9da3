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
	// onlyReads is true if it neither tells anything nor changes what a sentence would say.
	onlyReads bool

	// The rest follows from params.
	names       []string // of those that have one, without their marks
	unpackAs    []any    // the same, as starlark.UnpackArgs takes them
	positional  int      // how many come before the words
	words       int      // how many further arguments it takes
	takesFields bool     // whether it takes any name for an argument
}

func newFunction(signature string, when phase, run func(*call) (starlark.Value, error)) *function {
	f := &function{when: when, run: run}
	f.name, f.params = parseSignature(signature)
	f.positional = len(f.params)
	if i := slices.IndexFunc(f.params, isVariadic); i >= 0 {
		f.positional = i
		f.words = wordsTakenBy(f.params[i])
	}
	f.takesFields = slices.Contains(f.params, fieldsParam)
	for _, param := range f.params {
		if isVariadic(param) {
			continue
		}
		f.names = append(f.names, strings.TrimSuffix(param, "?"))
		if !isRequired(param) {
			param += "?" // None is as good as leaving it out
		}
		f.unpackAs = append(f.unpackAs, param)
	}
	return f
}

// phase is when a function may be called.
type phase uint8

const (
	inHook phase = iota
	atLoad
	inAudit
	inHookOrAudit
	always
)

const (
	wordsParam  = "*words"
	fieldsParam = "**fields"
	maxWords    = 4
)

// declaredFunction is a function with its row in the manual.
type declaredFunction struct {
	*function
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

// readingGroup is group for functions that only read.
func readingGroup(heading string, functions ...declaredFunction) []declaredFunction {
	for _, f := range functions {
		f.onlyReads = true
	}
	return group(heading, functions...)
}

func isVariadic(param string) bool { return strings.HasPrefix(param, "*") }

func wordsTakenBy(variadic string) int {
	switch variadic {
	case fieldsParam:
		return 0
	case wordsParam:
		return maxWords
	}
	return 1 << 16
}

func (f *function) signature() string {
	return f.name + "(" + strings.ReplaceAll(strings.Join(f.params, ", "), "?", "=...") + ")"
}

// call is one use of a function. Nothing may keep it once the function has returned.
type call struct {
	*frame
	function    *function
	receiver    starlark.Value // of a method
	args, words starlark.Tuple
	// named holds the arguments that name a parameter, and fields those that name none.
	named, fields []starlark.Tuple
}

func (f *function) newCall(thread *starlark.Thread, args starlark.Tuple, named []starlark.Tuple) *call {
	frame := frameOf(thread)
	c := frame.spareCall()
	*c = call{frame: frame, function: f, args: args, named: named}
	if n := f.positional; len(args) > n && len(args) <= n+f.words {
		c.args = args[:n]
		c.words = args[n:]
	}
	if len(named) == 0 || !f.takesFields {
		return c
	}
	isParam := func(pair starlark.Tuple) bool { return slices.Contains(f.names, string(pair[0].(starlark.String))) }
	isField := func(pair starlark.Tuple) bool { return !isParam(pair) }
	c.named = without(named, isField)
	c.fields = without(named, isParam)
	return c
}

// without copies the arguments only if some are kept and some are not.
func without(named []starlark.Tuple, isUnwanted func(starlark.Tuple) bool) []starlark.Tuple {
	var kept []starlark.Tuple
	if !slices.ContainsFunc(named, isUnwanted) {
		return named
	}
	for _, pair := range named {
		if !isUnwanted(pair) {
			kept = append(kept, pair)
		}
	}
	return kept
}

// spareCall reuses the last call that has returned, since a script makes little else.
func (f *frame) spareCall() *call {
	c := f.spare
	f.spare = nil
	if c == nil {
		return new(call)
	}
	return c
}

func (f *function) builtin() *starlark.Builtin { return starlark.NewBuiltin(f.name, f.invoke) }

func (f *function) invoke(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	c := f.newCall(thread, args, named)
	defer func() { c.spare = c }()
	c.receiver = b.Receiver()
	if err := c.afford(stepsPerCall + printCostOfAll(c.words)); err != nil {
		return nil, err
	}
	if err := c.checkPhase(); err != nil {
		return nil, err
	}
	if c.Runner == nil {
		return f.run(c)
	}
	if !f.onlyReads {
		c.playPrelude()
	}
	changes := len(c.world.Changes())
	result, err := f.run(c)
	c.charge(stepsPerChange * max(len(c.world.Changes())-changes, 0))
	return result, err
}

func (c *call) checkPhase() error {
	when, name := c.function.when, c.function.name
	isLoading := c.Runner == nil && c.auditor == nil
	switch {
	case when == atLoad && !isLoading:
		return fmt.Errorf("%s works only at the top level of a script", name)
	case when == inAudit && c.auditor == nil:
		return fmt.Errorf("%s works only in a function that is passed to validate, provides or check", name)
	case isLoading && (when == inHook || when == inHookOrAudit):
		return fmt.Errorf("%s works only inside a function: the top level runs at load, before there is a world", name)
	case when == inHook && c.auditor != nil:
		return fmt.Errorf("%s needs a running game, and a function that is passed to %s has only the files", name, c.auditor.kind)
	}
	return nil
}

// newMethod returns a method of one type, for BindReceiver.
func newMethod[T starlark.Value](signature string, run func(T, *call) (starlark.Value, error)) *starlark.Builtin {
	f := newFunction(signature, inHook, func(c *call) (starlark.Value, error) { return run(c.receiver.(T), c) })
	f.onlyReads = true
	return f.builtin()
}

// unpack reads the arguments into one variable for each named parameter.
func (c *call) unpack(into ...any) error {
	const usualParams = 8 // whose pairs need no allocation
	pairs := make([]any, 0, 2*usualParams)
	for i, name := range c.function.unpackAs {
		pairs = append(pairs, name, into[i])
	}
	return starlark.UnpackArgs(c.function.name, c.args, c.named, pairs...)
}

func (c *call) errorf(format string, args ...any) error {
	return errors.New(c.function.name + ": " + fmt.Sprintf(format, args...))
}
