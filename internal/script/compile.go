package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unique"

	"go.starlark.net/lib/math"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Compiler implements content.ScriptCompiler.
type Compiler struct {
	api         API
	functions   map[string]*function
	predeclared starlark.StringDict
	eventTypes  map[string]*EventType

	thingAttributes []string
	eventFields     []string // those that some event type declares
	allAttributes   []string // of every type that a script can meet
}

// NewCompiler returns a compiler. It panics if the API declares a name twice, or one
// that is built in.
func NewCompiler(api API) *Compiler {
	c := &Compiler{
		api:             api,
		functions:       map[string]*function{},
		predeclared:     meters(),
		eventTypes:      eventTypesByName(api.Events),
		thingAttributes: newAttributeTable(api.Attributes).names(),
	}
	c.predeclared["min"] = extreme("min", func(x, best float64) bool { return x < best })
	c.predeclared["max"] = extreme("max", func(x, best float64) bool { return x > best })
	c.predeclared[passName] = pass{}
	c.predeclared[doneName] = done{}
	c.predeclared[math.Module.Name] = math.Module
	for _, f := range api.functions() {
		if c.predeclared.Has(f.name) {
			panic(fmt.Sprintf("scripts have the function %q already", f.name))
		}
		c.functions[f.name] = f.function
		c.predeclared[f.name] = f.builtin()
	}
	for _, t := range api.Events {
		c.eventFields = append(c.eventFields, t.Fields...)
	}
	c.allAttributes = slices.Concat(c.thingAttributes, commonFields, c.eventFields)
	for _, v := range []starlark.HasAttrs{
		vars{}, refusal{}, templateView{}, starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set),
	} {
		c.allAttributes = append(c.allAttributes, v.AttrNames()...)
	}
	return c
}

// compilation is the work on one source.
type compilation struct {
	*Compiler
	module   *module
	loaded   map[string]*module // by the name in its load statement
	problems []content.Diagnostic
	names    []string // to suggest from, once one is needed
}

func (c *compilation) errorf(pos syntax.Position, format string, args ...any) {
	c.problems = append(c.problems, problemAt(c.module.place(pos), format, args...))
}

// Compile checks a source and runs its top level.
func (c *Compiler) Compile(source content.Source, load func(name string) (content.Module, error)) (content.Module, []content.Diagnostic) {
	m := &module{source: unique.Make(source.Text), start: source.Pos, literals: map[string]markup.Text{}}
	work := &compilation{Compiler: c, module: m, loaded: map[string]*module{}}
	work.compile(source.Text, load)
	return m, work.problems
}

func (c *compilation) compile(source string, load func(name string) (content.Module, error)) {
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, LoadBindsGlobally: true}
	file, err := options.Parse(c.module.start.File, source, 0)
	if failure, ok := errors.AsType[syntax.Error](err); ok {
		c.errorf(failure.Pos, "%s%s", failure.Msg, pythonHint(source, failure.Pos))
		return
	} else if err != nil {
		c.errorf(syntax.MakePosition(nil, 1, 1), "%v", err)
		return
	}
	c.module.isParsed = true
	hasLibraries := true
	for _, statement := range file.Stmts {
		if statement, ok := statement.(*syntax.LoadStmt); ok {
			hasLibraries = c.addLibrary(statement, load) && hasLibraries
		}
	}
	meter(file)
	code, err := starlark.FileProgram(file, c.predeclared.Has)
	failures, _ := errors.AsType[resolve.ErrorList](err)
	for _, failure := range failures {
		c.errorf(failure.Pos, "%s", c.reword(failure.Msg, file))
	}
	c.inspect(file)
	if code != nil && hasLibraries {
		c.runTopLevel(code)
	}
}

// addLibrary reports whether a load statement will succeed.
func (c *compilation) addLibrary(statement *syntax.LoadStmt, load func(name string) (content.Module, error)) bool {
	found, err := load(statement.ModuleName())
	if err != nil {
		if !errors.Is(err, content.ErrBrokenLibrary) {
			c.errorf(statement.Module.TokenPos, "%v", err)
		}
		return false
	}
	library := found.(*module)
	c.loaded[statement.ModuleName()] = library
	for _, reached := range append([]*module{library}, library.libraries...) {
		if !slices.Contains(c.module.libraries, reached) {
			c.module.libraries = append(c.module.libraries, reached)
		}
	}
	problems := len(c.problems)
	for _, name := range statement.From {
		if !library.globals.Has(name.Name) {
			hint := english.DidYouMean(name.Name, library.globals.Keys())
			c.errorf(name.NamePos, "%s does not define %q%s", library.start.File, name.Name, hint)
		}
	}
	return len(c.problems) == problems
}

// pythonHint knows what those who come from Python write first.
func pythonHint(source string, pos syntax.Position) string {
	lines := strings.Split(source, "\n")
	line := strings.TrimSpace(lines[min(max(int(pos.Line), 1), len(lines))-1])
	for _, habit := range [...]struct{ mark, hint string }{
		{` f"`, "there are no f-strings; write {1} in the text, and pass the value after it"},
		{`(f"`, "there are no f-strings; write {1} in the text, and pass the value after it"},
		{" is not ", `write "!="`},
		{" is None", `write "== None"`},
		{"import ", `share code with load("zone/file.star", "name"); math needs no import`},
		{"try:", "there are no exceptions; a change that is refused returns a false value"},
	} {
		if strings.Contains(line, habit.mark) {
			return " (" + habit.hint + ")"
		}
	}
	return ""
}

// reword gives an unknown name a better suggestion than the resolver's, which knows nothing of the API.
func (c *compilation) reword(message string, file *syntax.File) string {
	rest, undefined := strings.CutPrefix(message, "undefined: ")
	if !undefined {
		return message
	}
	if c.names == nil {
		c.names = slices.Concat(boundNames(file), []string{passName, doneName, math.Module.Name}, slices.Sorted(maps.Keys(c.functions)), starlark.Universe.Keys())
	}
	name, _, _ := strings.Cut(rest, " ")
	others := slices.DeleteFunc(slices.Clone(c.names), func(other string) bool { return other == name })
	return fmt.Sprintf("unknown name %q%s", name, english.DidYouMean(name, others))
}

// boundNames returns the names that a script defines, in any scope.
func boundNames(file *syntax.File) (names []string) {
	syntax.Walk(file, func(n syntax.Node) bool {
		if name, ok := n.(*syntax.Ident); ok && (scopeOf(name) == resolve.Local || scopeOf(name) == resolve.Cell || scopeOf(name) == resolve.Global) {
			names = append(names, name.Name)
		}
		return true
	})
	slices.Sort(names)
	return slices.Compact(names)
}
