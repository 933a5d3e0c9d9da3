package script

import (
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/text/dice"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// writtenCall is a call of one of the API's functions, as it stands in the source.
type writtenCall struct {
	*function
	given      map[string]syntax.Expr // by parameter
	positional int
	fields     []*syntax.Ident // the names that are no parameter's
	isSpread   bool            // it has *list or **dict, and so may pass anything
}

func readCall(f *function, call *syntax.CallExpr) writtenCall {
	w := writtenCall{function: f, given: map[string]syntax.Expr{}}
	for _, arg := range call.Args {
		spread, isUnary := arg.(*syntax.UnaryExpr)
		named, isBinary := arg.(*syntax.BinaryExpr)
		switch {
		case isUnary && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR):
			w.isSpread = true
		case isBinary && named.Op == syntax.EQ:
			key := named.X.(*syntax.Ident)
			if slices.Contains(f.names, key.Name) {
				w.given[key.Name] = named.Y
			} else {
				w.fields = append(w.fields, key)
			}
		default:
			if w.positional < f.positional {
				w.given[f.names[w.positional]] = arg
			}
			w.positional++
		}
	}
	return w
}

func (c *compilation) inspectCall(call *syntax.CallExpr) {
	if method, ok := call.Fn.(*syntax.DotExpr); ok && method.Name.Name == "get" && len(call.Args) > 0 {
		c.noteKey(method.X, call.Args[0])
	}
	name, ok := call.Fn.(*syntax.Ident)
	if !ok || scopeOf(name) != resolve.Predeclared {
		return
	}
	f, ok := c.functions[name.Name]
	if !ok {
		return
	}
	w := readCall(f, call)
	for _, field := range w.fields {
		if !w.mayTake(field.Name) {
			c.errorf(field.NamePos, "%s has no parameter %q%s", f.name, field.Name, w.hintFor(field.Name))
		}
	}
	missing := slices.ContainsFunc(f.params, func(p string) bool { return isRequired(p) && w.given[p] == nil })
	if missing && !w.isSpread || w.positional > f.positional+f.words {
		c.errorf(name.NamePos, "wrong arguments for %s (write %s)", f.name, f.signature())
	}
	c.inspectArguments(w)
}

func (f *function) takesText() bool { return slices.Contains(f.params, wordsParam) }

// mayTake reports whether a name that is no parameter's can be meant as a field.
func (w writtenCall) mayTake(field string) bool {
	if !w.takesText() {
		return w.takesFields
	}
	if text, ok := constant(w.given["text"]); ok {
		text = strings.ToLower(text)
		return strings.Contains(text, "{"+field+"}") || strings.Contains(text, "{"+field+" ")
	}
	return true
}

func (w writtenCall) hintFor(field string) string {
	hint := english.DidYouMean(field, w.names)
	if hint == "" && w.takesText() {
		return " (nor has the text a field {" + field + "})"
	}
	return hint
}

func (c *compilation) inspectArguments(w writtenCall) {
	mentions := &c.module.mentions
	for _, param := range w.names {
		written, ok := constant(w.given[param])
		if !ok {
			continue
		}
		pos := syntax.Start(w.given[param])
		switch {
		case w.mayNameNothing():
		case param == "id" && w.when != atLoad:
			c.note(&mentions.ids, written, w.name, pos)
		case param == "delay":
			if _, ok := delayOf(starlark.String(written)); !ok {
				c.errorf(pos, "%v", errDelay)
			}
		case param == "dice":
			if _, err := dice.Parse(written); err != nil {
				c.errorf(pos, "%v", err)
			}
		case w.when != atLoad && param != "text":
			c.note(&mentions.arguments, written, param, pos)
		}
	}
	if text := w.given["text"]; text != nil && w.words > 0 && w.when != inAudit {
		c.inspectText(text, w)
	}
	if w.name == "emit" {
		c.noteEmit(w)
	}
}

// mayNameNothing is true of the calls by which a script asks whether the world has something.
func (w writtenCall) mayNameNothing() bool {
	return w.name == "template" || w.name == "entries" && w.given["default"] != nil
}

func (c *compilation) noteEmit(w writtenCall) {
	mentions := &c.module.mentions
	if name, ok := constant(w.given["name"]); ok {
		c.note(&mentions.emitted, name, "", syntax.Start(w.given["name"]))
	} else {
		mentions.emitsAnyLiteral = true
	}
	for _, field := range w.fields {
		mentions.emittedFields = append(mentions.emittedFields, field.Name)
	}
	mentions.emitsAnyField = mentions.emitsAnyField || w.isSpread
}

var (
	fieldOrTag = regexp.MustCompile(`(?i)\{(actor|self|object|other)\}|</?(b|i|color|pre|sense)[ >]`)
	// falseField would be inflected as if it were a verb.
	falseField = regexp.MustCompile(`(?i)\{(who|thing|item|player|name|room|text|[05-9]|\d\d+|[^{}]*[._][^{}]*)\}`)
)

func (c *compilation) inspectText(text syntax.Expr, w writtenCall) {
	if s, ok := constant(text); ok {
		if _, problems := markup.Parse(s); len(problems) > 0 {
			c.errorf(syntax.Start(text), "%s", problems[0].Message)
		}
		for _, field := range falseField.FindAllString(s, -1) {
			if !w.gives(field) {
				c.errorf(syntax.Start(text), "there is no field %s (write {actor}, {self}, {object} or {other}; or {1}, and pass the value after the text)", field)
				break
			}
		}
		return
	}
	if sum, ok := text.(*syntax.BinaryExpr); !ok || sum.Op != syntax.PLUS && sum.Op != syntax.PERCENT {
		return
	}
	syntax.Walk(text, func(n syntax.Node) bool {
		s, ok := constant(n)
		if found := fieldOrTag.FindString(s); ok && found != "" {
			c.errorf(syntax.Start(n), "text that is put together shows %q as it is (write one string with {1} in it, and pass the value after it)", found)
		}
		return !ok
	})
}

// gives reports whether the call has a value for a field, which is in its braces.
func (w writtenCall) gives(field string) bool {
	name, _, _ := strings.Cut(strings.ToLower(strings.Trim(field, "{}")), " ")
	return w.isSpread || slices.ContainsFunc(w.fields, func(given *syntax.Ident) bool { return given.Name == name })
}
