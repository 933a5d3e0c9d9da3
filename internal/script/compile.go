package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unique"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Compiler implements content.ScriptCompiler.
type Compiler struct {
	functions   map[string]function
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
		functions:       map[string]function{},
		predeclared:     meters(),
		eventTypes:      eventTypesByName(api.Events),
		thingAttributes: newAttributeTable(api.Attributes).names(),
	}
	c.predeclared[passName] = pass{}
	for _, f := range api.functions() {
		c.functions[f.name] = f.function
		c.predeclared[f.name] = f.builtin()
	}
	for _, t := range api.Events {
		c.eventFields = append(c.eventFields, t.Fields...)
	}
	c.allAttributes = slices.Concat(c.thingAttributes, commonFields, c.eventFields)
	for _, v := range []starlark.HasAttrs{
		vars{}, refusal{}, starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set),
	} {
		c.allAttributes = append(c.allAttributes, v.AttrNames()...)
	}
	return c
}

// Program is a compiled script. It is frozen, so any goroutine may share it.
type Program struct {
	// Verbs holds one entry for each pattern.
	Verbs []*Verb

	source     unique.Handle[string]
	start      content.Pos
	hooks      map[world.HookKind]boundHook
	listeners  []listener // in the order of their declaration
	listensTo  []string
	literals   map[string]markup.Text
	references []reference
}

// ProgramOf returns a template's program, or nil.
func ProgramOf(template *content.Template) *Program {
	if template.Script == nil {
		return nil
	}
	program, _ := template.Script.Program.(*Program)
	return program
}

// Hears reports whether the program, which may be nil, has a hook of a kind.
func (p *Program) Hears(kind world.HookKind) bool { return p != nil && p.hooks[kind].function != nil }

// place turns a position in the script's source into one in its file.
func (p *Program) place(pos syntax.Position) content.Pos {
	return content.Pos{File: p.start.File, Line: p.start.Line + int(pos.Line) - 1, Column: p.start.Column + max(int(pos.Col), 1) - 1}
}

func (p *Program) diagnostic(pos syntax.Position, format string, args ...any) content.Diagnostic {
	return content.Diagnostic{Pos: p.place(pos), Code: "script", Message: fmt.Sprintf(format, args...)}
}

// compilation is the work on one script.
type compilation struct {
	*Compiler
	program  *Program
	problems []content.Diagnostic
	names    []string // to suggest from, once one is needed
}

func (c *compilation) errorf(pos syntax.Position, format string, args ...any) {
	c.problems = append(c.problems, c.program.diagnostic(pos, format, args...))
}

// Compile checks a script and runs its top level.
func (c *Compiler) Compile(s *content.Script) (any, []content.Diagnostic) {
	work := &compilation{Compiler: c, program: &Program{
		source: unique.Make(s.Source), start: s.Pos, hooks: map[world.HookKind]boundHook{}, literals: map[string]markup.Text{},
	}}
	work.compile(s.Source)
	if len(work.problems) > 0 {
		return nil, work.problems
	}
	return work.program, nil
}

func (c *compilation) compile(source string) {
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true}
	file, err := options.Parse(c.program.start.File, source, 0)
	if failure, ok := errors.AsType[syntax.Error](err); ok {
		c.errorf(failure.Pos, "%s%s", failure.Msg, pythonHint(source, failure.Pos))
		return
	} else if err != nil {
		c.errorf(syntax.MakePosition(nil, 1, 1), "%v", err)
		return
	}
	if c.rejectLoads(file) {
		return
	}
	meter(file)
	code, err := starlark.FileProgram(file, c.predeclared.Has)
	failures, _ := errors.AsType[resolve.ErrorList](err)
	for _, failure := range failures {
		c.errorf(failure.Pos, "%s", c.reword(failure.Msg, file))
	}
	c.inspect(file)
	if code != nil {
		c.runTopLevel(code)
	}
}

func (c *compilation) rejectLoads(file *syntax.File) (found bool) {
	for _, statement := range file.Stmts {
		if load, ok := statement.(*syntax.LoadStmt); ok {
			c.errorf(load.Load, `a script cannot load another (share one through "extends", or name the same .star file)`)
			found = true
		}
	}
	return found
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
		{"import ", "there is nothing to import"},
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
		c.names = slices.Concat(boundNames(file), []string{passName}, slices.Sorted(maps.Keys(c.functions)), starlark.Universe.Keys())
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

func (c *compilation) bind(h hook, function *starlark.Function) {
	least, most := arity(function)
	if given := min(most, 1+len(h.params)); given < least || given < 1+h.required() {
		c.errorf(function.Position(), "wrong parameters for the hook %q (write \"def %s:\")", h.name, h.signature())
	} else {
		h.params = h.params[:given-1]
		c.program.hooks[h.kind] = boundHook{h, function}
	}
}

// arity returns how many positional arguments a function takes.
func arity(function *starlark.Function) (least, most int) {
	most = function.NumParams() - function.NumKwonlyParams()
	if function.HasKwargs() {
		most--
	}
	if function.HasVarargs() {
		most--
	}
	for least < most && function.ParamDefault(least) == nil {
		least++
	}
	if function.HasVarargs() {
		most = 1 << 16
	}
	return least, most
}

// reference is a template's id that stands in a call.
type reference struct {
	id       string
	function string
	pos      syntax.Position
}

// Link implements content.ScriptLinker.
func (p *Program) Link(set *content.Set) (problems []content.Diagnostic) {
	for _, ref := range p.references {
		if _, err := p.template(set, ref.id, ref.function); err != nil {
			problems = append(problems, p.diagnostic(ref.pos, "%v", err))
		}
	}
	return problems
}

// template finds the template of an id, if it is of a kind that a function takes.
func (p *Program) template(set *content.Set, id, function string) (*content.Template, error) {
	suits := func(t *content.Template) bool { return t.Kind != content.Room }
	noun := "thing"
	switch function {
	case "room":
		suits = func(t *content.Template) bool { return t.Kind == content.Room }
		noun = "room"
	case "spawn":
		suits = func(t *content.Template) bool { return t.Kind == content.Thing }
	}
	if t := set.Templates[p.fullID(set, id)]; t != nil && suits(t) {
		return t, nil
	}
	var ids []string
	for _, t := range set.Ordered {
		if suits(t) {
			ids = append(ids, strings.TrimPrefix(t.ID, content.ZoneOf(p.start.File)+"/"))
		}
	}
	return nil, fmt.Errorf("there is no %s %.60q%s", noun, id, english.DidYouMean(id, ids))
}

// template is Program.template for the script that makes the call.
func (c *call) template(id, function string) (*content.Template, error) {
	return c.program.template(c.world.Set(), id, function)
}

// fullID reads an id as the script's zone would, and follows a rename.
func (p *Program) fullID(set *content.Set, id string) string {
	id = content.FullID(content.ZoneOf(p.start.File), id)
	if present, renamed := set.Renamed[id]; renamed {
		return present
	}
	return id
}
