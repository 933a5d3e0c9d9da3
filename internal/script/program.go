package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Program is all that the scripts of one template declare, or those of a world's rule packs.
// Nothing changes it, so any goroutine may share it.
type Program struct {
	// Verbs holds a template's, and Commands the packs': one entry for each pattern.
	Verbs    []*Verb
	Commands []*Command

	modules []*module
	hooks   map[world.HookKind][]boundHook
	// listeners holds them by event and stage, in the order of their declaration.
	listeners map[string]*[On + 1][]listener
	routines  []*routine
}

// procedure is a function that the game calls, and the module that asked for that.
type procedure struct {
	module   *module
	function *starlark.Function
}

// declareProcedure notes a function that a top level hands over.
func (c *call) declareProcedure(function *starlark.Function) procedure {
	c.declared.procedures = append(c.declared.procedures, function)
	return procedure{c.module, function}
}

func joinModules(modules []content.Module) *Program {
	p := &Program{hooks: map[world.HookKind][]boundHook{}, listeners: map[string]*[On + 1][]listener{}}
	for _, each := range modules {
		m := each.(*module)
		p.modules = append(p.modules, m)
		p.routines = append(p.routines, m.routines...)
		for _, l := range m.listeners {
			if p.listeners[l.event] == nil {
				p.listeners[l.event] = new([On + 1][]listener)
			}
			atStage := &p.listeners[l.event][l.stage]
			*atStage = append(*atStage, l)
		}
	}
	return p
}

// Join implements content.ScriptCompiler.
func (c *Compiler) Join(modules []content.Module) (any, []content.Diagnostic) {
	p := joinModules(modules)
	var problems []content.Diagnostic
	for _, m := range p.modules {
		problems = slices.Concat(problems, m.unused, m.asTemplates)
		p.Verbs = append(p.Verbs, m.verbs...)
		for _, h := range m.hooks {
			p.hooks[h.kind] = append(p.hooks[h.kind], h)
		}
	}
	return p, problems
}

// ProgramOf returns a template's program, or nil.
func ProgramOf(template *content.Template) *Program {
	if template.Script == nil {
		return nil
	}
	program, _ := template.Script.Program.(*Program)
	return program
}

var noRules = new(Program)

// RulesOf returns the program of a world's rule packs, which is never nil.
func RulesOf(set *content.Set) *Program {
	if rules, ok := set.Packs.Program.(*Program); ok {
		return rules
	}
	return noRules
}

// Hears reports whether the program, which may be nil, has a hook of a kind.
func (p *Program) Hears(kind world.HookKind) bool { return p != nil && len(p.hooks[kind]) > 0 }

func (p *Program) listenersTo(event string, stage Stage) []listener {
	if p == nil || p.listeners[event] == nil {
		return nil
	}
	return p.listeners[event][stage]
}
