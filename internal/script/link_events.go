package script

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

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
				l.errorf(each.pos, "there is no action or event %.60q%s", each.event, l.suggestEvent(each.event, known, rules))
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

func (l *linkage) suggestEvent(guess string, known map[string]bool, rules *Program) string {
	names := slices.Sorted(maps.Keys(known))
	var worded []string
	for _, name := range names {
		builtIn := l.eventTypes[name]
		saysIt := func(c *Command) bool { return c.Name == name && slices.Contains(c.Pattern.Elements[0].Words, guess) }
		if builtIn != nil && slices.Contains(builtIn.Wordings, guess) || slices.ContainsFunc(rules.Commands, saysIt) {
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
	emitted := l.emittedFields
	takesAny := false
	for _, m := range l.modules {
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
				common := " (an event has .name, .actor, .object, .other, .count and .exit" + mentionFields(emitted) + ")"
				hint := english.DidYouMean(a.name, slices.Concat(commonFields, l.eventFields, emitted))
				l.errorf(a.pos, "unknown attribute %q%s", a.name, cmp.Or(hint, common))
			default:
				l.errorf(a.pos, "%s", l.unknownAttribute(a.name, slices.Concat(l.allAttributes, emitted)))
			}
		}
	}
}

func mentionFields(emitted []string) string {
	const mostShown = 10
	if len(emitted) == 0 {
		return ""
	}
	return "; emit gives some " + english.List(emitted[:min(len(emitted), mostShown)], "or")
}
