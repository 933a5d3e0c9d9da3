package script

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// mentions are the names in a module that only the whole world can vouch for.
type mentions struct {
	ids        []mention // in the context of a function
	arguments  []mention // of a parameter
	keys       []mention // of the attribute that they are looked up in
	compared   []mention // of the field of an event
	attributes []mention // of the variable that has them; only those that the game does not know
	assigned   []mention // the same, for attributes that are assigned to

	emitted       []mention
	emittedFields []string
	// These are set if a call of emit does not write out its name, or its fields.
	emitsAnyLiteral, emitsAnyField bool
}

type mention struct {
	name, context string
	pos           content.Pos
}

// linkage is the work on one set.
type linkage struct {
	*Compiler
	set           *content.Set
	modules       []*module
	emittedFields []string
	problems      []content.Diagnostic
}

func (l *linkage) errorf(pos content.Pos, format string, args ...any) {
	l.problems = append(l.problems, problemAt(pos, format, args...))
}

// Link implements content.ScriptCompiler.
func (c *Compiler) Link(set *content.Set, packs, all []content.Module, isSound bool) (any, []content.Diagnostic) {
	rules := joinModules(packs)
	l := &linkage{Compiler: c, set: set, problems: rules.gatherCommands()}
	for _, m := range all {
		l.modules = append(l.modules, m.(*module))
		l.emittedFields = append(l.emittedFields, m.(*module).mentions.emittedFields...)
	}
	slices.Sort(l.emittedFields)
	l.emittedFields = slices.Compact(l.emittedFields)
	for _, m := range rules.modules {
		l.problems = append(l.problems, m.asPacks...)
	}
	l.checkEvents(rules)
	l.checkAttributes()
	if isSound {
		l.checkLibraries(rules)
		for _, m := range l.modules {
			l.checkNames(m)
		}
		l.checkSubjects(rules)
	}
	if isSound && !content.Diagnostics(l.problems).HasErrors() {
		l.validate(rules)
	}
	return rules, l.problems
}

// checkLibraries finds the declarations that would have no effect, in a file that is only loaded.
func (l *linkage) checkLibraries(rules *Program) {
	idle := map[*module]bool{}
	for _, m := range l.modules {
		for _, library := range m.libraries {
			idle[library] = library.first != (content.Pos{}) && !slices.Contains(rules.modules, library)
		}
	}
	if len(idle) == 0 {
		return
	}
	for _, template := range l.set.Ordered {
		if program := ProgramOf(template); program != nil {
			for _, m := range program.modules {
				delete(idle, m)
			}
		}
	}
	for _, m := range l.modules {
		if idle[m] {
			l.errorf(m.first, `this has no effect, since the file is only loaded (name it under "script", or its folder under "rules")`)
		}
	}
}

func (l *linkage) checkNames(m *module) {
	for _, id := range m.mentions.ids {
		if _, err := findTemplate(l.set, m.zone(), id.name, id.context); err != nil {
			l.errorf(id.pos, "%v", err)
		}
	}
	for _, argument := range m.mentions.arguments {
		l.checkWord(argument, func(v Vocabulary) string { return v.Param })
	}
	for _, value := range m.mentions.compared {
		if !slices.Contains(l.emittedFields, value.context) { // a script's own event may hold anything there
			l.checkWord(value, func(v Vocabulary) string { return v.Param })
		}
	}
	for _, key := range m.mentions.keys {
		l.checkWord(key, func(v Vocabulary) string { return v.Attribute })
		l.checkProp(key)
	}
	for _, r := range m.routines {
		if r.period == 0 {
			l.checkWord(mention{r.moment, "time", r.pos}, func(v Vocabulary) string { return v.Param })
		}
	}
}

var sectionVocabulary = Vocabulary{Param: "section", Check: (*content.Set).CheckDeclaredSection}

// checkWord asks the vocabulary, if any, whose context is the mention's.
func (l *linkage) checkWord(word mention, contextOf func(Vocabulary) string) {
	for _, v := range append([]Vocabulary{sectionVocabulary}, l.api.Vocabularies...) {
		if contextOf(v) != word.context {
			continue
		}
		if err := v.Check(l.set, word.name); err != nil {
			l.errorf(word.pos, "%v", err)
		}
		return
	}
}

// checkProp takes a prop that no template has for a slip, if it is nearly a pack's key.
func (l *linkage) checkProp(key mention) {
	declared := l.set.DeclaredKeys()
	if key.context != "props" || slices.Contains(declared, key.name) {
		return
	}
	hint := english.DidYouMean(key.name, declared)
	isWritten := func(t *content.Template) bool { return t.Props[key.name] != nil }
	if hint != "" && !slices.ContainsFunc(l.set.Ordered, isWritten) {
		l.errorf(key.pos, "no template has the key %q%s", key.name, hint)
	}
}
