package script

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// mentions are the names in a module that only the whole world can vouch for.
type mentions struct {
	ids        []mention // in the context of a function
	arguments  []mention // of a parameter
	keys       []mention // of the attribute that they are looked up in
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
	set      *content.Set
	modules  []*module
	problems []content.Diagnostic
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
	}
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
	}
	return rules, l.problems
}

// hasUnreadModule reports whether some module may declare or emit more than is known.
func (l *linkage) hasUnreadModule() bool {
	return slices.ContainsFunc(l.modules, func(m *module) bool { return m.globals == nil })
}

func (l *linkage) checkEvents(rules *Program) {
	known := map[string]bool{}
	for name := range l.eventTypes {
		known[name] = true
	}
	for _, command := range rules.Commands {
		known[command.Name] = true
	}
	if l.api.WorldActions != nil {
		for _, name := range l.api.WorldActions(l.set) {
			known[name] = true
		}
	}
	isAction := maps.Clone(known)
	for _, m := range l.modules {
		for _, e := range m.mentions.emitted {
			known[e.name] = true
			if isAction[e.name] {
				l.errorf(e.pos, "%v", errTakenEvent(e.name))
			}
		}
	}
	for _, m := range l.modules {
		for _, each := range m.listeners {
			if !known[each.event] && !l.mayBeEmitted(each.event) {
				l.errorf(each.pos, "there is no action or event %.60q%s", each.event, l.suggestEvent(each.event, known))
			}
		}
	}
	if len(l.problems) == 0 {
		l.warnOfUnheardEvents()
	}
}

func (l *linkage) mayBeEmitted(name string) bool {
	return l.hasUnreadModule() || slices.ContainsFunc(l.modules, func(m *module) bool {
		_, isWritten := m.literals[name]
		return isWritten && (m.mentions.emitsAnyLiteral || slices.ContainsFunc(m.libraries, (*module).emitsAnyLiteral))
	})
}

func (m *module) emitsAnyLiteral() bool { return m.mentions.emitsAnyLiteral }

func (l *linkage) suggestEvent(guess string, known map[string]bool) string {
	names := slices.Sorted(maps.Keys(known))
	var worded []string
	for _, name := range names {
		if builtIn := l.eventTypes[name]; builtIn != nil && slices.Contains(builtIn.Wordings, guess) {
			worded = append(worded, strconv.Quote(name))
		}
	}
	if len(worded) > 0 {
		return " (did you mean " + english.List(worded, "or") + "?)"
	}
	return english.DidYouMean(guess, names)
}

// warnOfUnheardEvents finds a slip in one emit of several. An event that nothing hears is no mistake in itself.
func (l *linkage) warnOfUnheardEvents() {
	heard := map[string]bool{}
	for _, m := range l.modules {
		for _, each := range m.listeners {
			heard[each.event] = l.eventTypes[each.event] == nil
		}
	}
	maps.DeleteFunc(heard, func(_ string, isOwn bool) bool { return !isOwn })
	names := slices.Sorted(maps.Keys(heard))
	for _, m := range l.modules {
		for _, e := range m.mentions.emitted {
			if heard[e.name] || l.set.IsStock(m.zone()) {
				continue
			}
			if hint := english.DidYouMean(e.name, names); hint != "" {
				warning := problemAt(e.pos, "nothing listens to the event %q%s", e.name, hint)
				warning.Severity = content.Warning
				l.problems = append(l.problems, warning)
			}
		}
	}
}

// checkAttributes can be sure, since only emit lets a script make up an attribute.
func (l *linkage) checkAttributes() {
	var emitted []string
	takesAny := false
	for _, m := range l.modules {
		emitted = append(emitted, m.mentions.emittedFields...)
		takesAny = takesAny || m.mentions.emitsAnyField || !m.isParsed
	}
	isField := func(a mention) bool { return slices.Contains(emitted, a.name) || takesAny && a.context != "" }
	for _, m := range l.modules {
		for _, a := range m.mentions.assigned {
			if !isField(a) && (a.context != "event" || slices.Contains(l.allAttributes, a.name)) {
				l.errorf(a.pos, "%s", notAssignable(a.name))
			}
		}
		for _, a := range m.mentions.attributes {
			switch {
			case isField(a):
			case a.context == "event":
				const common = " (an event has .name, .actor, .object, .other, .count and .exit)"
				hint := english.DidYouMean(a.name, slices.Concat(commonFields, l.eventFields, emitted))
				l.errorf(a.pos, "unknown attribute %q%s", a.name, cmp.Or(hint, common))
			default:
				l.errorf(a.pos, "%s", l.unknownAttribute(a.name, slices.Concat(l.allAttributes, emitted)))
			}
		}
	}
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
