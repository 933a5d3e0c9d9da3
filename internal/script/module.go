package script

import (
	"fmt"
	"strings"
	"unique"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// module is one compiled source: a template's, a rule pack's or a library. Nothing changes it
// once it is compiled, so any goroutine and any number of sets may share it.
type module struct {
	isParsed bool
	source   unique.Handle[string]
	start    content.Pos
	globals  starlark.StringDict // nil unless its top level has run to the end
	// libraries holds all that it loads, at any remove.
	libraries []*module
	literals  map[string]markup.Text
	mentions  mentions

	declared
	// unused holds the errors for functions that nothing in it uses, which a library may have.
	unused []content.Diagnostic
}

// declared is what a top level has asked for, by itself or through a library's functions.
type declared struct {
	hooks     []boundHook
	verbs     []*Verb
	commands  []*Command
	listeners []listener
	routines  []*routine
	audits    []audit
	keys      content.Declarations
	// procedures holds the functions of all those, which may be no globals.
	procedures []*starlark.Function

	// first is where the first declaration stands that needs a template or a pack to take effect.
	first content.Pos
	// asTemplates and asPacks hold what is wrong with the module in that use.
	asTemplates, asPacks []content.Diagnostic
}

// Declarations implements content.Module.
func (m *module) Declarations() content.Declarations { return m.keys }

func (m *module) zone() string { return content.ZoneOf(m.start.File) }

// at returns the library that a position is in, or else the module itself.
func (m *module) at(pos syntax.Position) *module { return m.inFile(pos.Filename()) }

func (m *module) inFile(name string) *module {
	for _, library := range m.libraries {
		if library.start.File == name {
			return library
		}
	}
	return m
}

// place turns a position in the module's source, or a library's, into one in its file.
func (m *module) place(pos syntax.Position) content.Pos {
	start := m.at(pos).start
	return content.Pos{File: start.File, Line: start.Line + int(pos.Line) - 1, Column: start.Column + max(int(pos.Col), 1) - 1}
}

// line returns the source at a position in the module's file, or a library's.
func (m *module) line(pos content.Pos) string {
	in := m.inFile(pos.File)
	number := in.start.Line
	for line := range strings.Lines(in.source.Value()) {
		if number == pos.Line {
			return line
		}
		number++
	}
	return ""
}

// literal returns the parsed form of a string that stands whole in the module or a library.
func (m *module) literal(s string) (markup.Text, bool) {
	text, ok := m.literals[s]
	for i := 0; !ok && i < len(m.libraries); i++ {
		text, ok = m.libraries[i].literals[s]
	}
	return text, ok
}

func problemAt(pos content.Pos, format string, args ...any) content.Diagnostic {
	return content.Diagnostic{Pos: pos, Code: "script", Message: fmt.Sprintf(format, args...)}
}

// site returns where the call stands in the source.
func (c *call) site() syntax.Position {
	depth := 1
	for c.thread.CallFrame(depth).Pos.Line == 0 { // a builtin has no line
		depth++
	}
	return c.thread.CallFrame(depth).Pos
}

// declaring notes a declaration that needs a template or a pack, and returns where it stands.
func (c *call) declaring() content.Pos {
	pos := c.module.place(c.site())
	if c.declared.first == (content.Pos{}) {
		c.declared.first = pos
	}
	return pos
}

// declaringForPack is declaring for what a template's script cannot do.
func (c *call) declaringForPack() content.Pos {
	pos := c.declaring()
	const advice = `%s works only in a rule pack (put it in a .star file of a folder that "rules" names in world.yaml)`
	c.declared.asTemplates = append(c.declared.asTemplates, problemAt(pos, advice, c.function.name))
	return pos
}

// requireParams notes the uses of the module in which a function would not fit. In a pack it is
// given the parameters, and in a template's script self as well.
func (c *call) requireParams(function *starlark.Function, params ...string) {
	pos := c.declaring()
	check := func(problems *[]content.Diagnostic, params []string) {
		if !takes(function, len(params)) {
			*problems = append(*problems, problemAt(pos, "%v", wrongParams(function, params)))
		}
	}
	check(&c.declared.asPacks, params)
	check(&c.declared.asTemplates, append([]string{"self"}, params...))
}

func takes(function *starlark.Function, given int) bool {
	least, most := arity(function)
	return least <= given && given <= most
}

func wrongParams(function *starlark.Function, params []string) error {
	return fmt.Errorf(`wrong parameters for %q (write "def %[1]s(%s):")`, function.Name(), strings.Join(params, ", "))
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
