package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// inspect finds the mistakes that would otherwise wait until their line runs,
// and notes the script's literals.
func (c *compilation) inspect(file *syntax.File) {
	mentions := map[string]int{}
	syntax.Walk(file, func(n syntax.Node) bool {
		if s, ok := constant(n); ok {
			c.program.literals[s], _ = markup.Parse(s) // problems count only where it is used as text
			return false
		}
		switch n := n.(type) {
		case *syntax.Ident:
			if scopeOf(n) == resolve.Global {
				mentions[n.Name]++
			}
		case *syntax.DotExpr:
			c.inspectAttribute(n)
		case *syntax.CallExpr:
			c.inspectCall(n)
		case *syntax.AssignStmt:
			if dot, ok := n.LHS.(*syntax.DotExpr); ok && !c.mayBeEventField(dot) {
				c.errorf(dot.Name.NamePos, "%q cannot be assigned to (keep state in .vars[%q], or use a function such as move)", "."+dot.Name.Name, dot.Name.Name)
			}
		}
		return true
	})
	for _, statement := range file.Stmts {
		if def, ok := statement.(*syntax.DefStmt); ok && mentions[def.Name.Name] <= 1 {
			c.inspectUnused(def.Name)
		}
	}
}

// mayBeEventField reports whether an expression could name a field of a listener's event.
func (c *compilation) mayBeEventField(dot *syntax.DotExpr) bool {
	of, ok := dot.X.(*syntax.Ident)
	return ok && of.Name != "self" && slices.Contains(c.eventFields, dot.Name.Name)
}

func scopeOf(name *syntax.Ident) resolve.Scope {
	if binding, ok := name.Binding.(*resolve.Binding); ok {
		return binding.Scope
	}
	return resolve.Undefined
}

// constant returns the value of a string literal, or of a sum of them.
func constant(n syntax.Node) (string, bool) {
	switch n := n.(type) {
	case *syntax.Literal:
		s, ok := n.Value.(string)
		return s, ok && n.Token == syntax.STRING
	case *syntax.ParenExpr:
		return constant(n.X)
	case *syntax.BinaryExpr:
		if right, ok := constant(n.Y); ok && n.Op == syntax.PLUS {
			left, ok := constant(n.X)
			return left + right, ok
		}
	}
	return "", false
}

// inspectUnused takes a function that nothing calls for a misspelt hook.
func (c *compilation) inspectUnused(name *syntax.Ident) {
	var names []string
	for _, h := range hooks {
		names = append(names, h.name)
	}
	if slices.Contains(names, name.Name) || strings.HasPrefix(name.Name, "_") {
		return
	}
	hint := english.DidYouMean(name.Name, names)
	if stem := strings.TrimPrefix(name.Name, "on_"); hint == "" {
		hint = english.DidYouMean(hookCalled(stem), names)
	}
	if hint == "" {
		hint = ` (pass it to verb, or start its name with "_")`
	}
	c.errorf(name.NamePos, "%q is not a hook, and nothing uses it%s", name.Name, hint)
}

// hookCalled turns the name that other systems give a hook into ours, or nearly.
func hookCalled(name string) string {
	switch name {
	case "enter", "open", "lock", "unlock", "start", "destroy", "weigh":
		return name + "ed"
	case "empty":
		return "emptied"
	case "leave", "exit":
		return "left"
	case "say", "speech", "hear":
		return "heard"
	case "init", "create", "spawn", "load":
		return "started"
	case "tick":
		return "timer"
	}
	return name
}

func dictMethods() []string { return new(starlark.Dict).AttrNames() }

// inspectAttribute can be sure, since scripts cannot define attributes of their own.
func (c *compilation) inspectAttribute(dot *syntax.DotExpr) {
	name := dot.Name.Name
	known := c.allAttributes
	switch of := dot.X.(type) {
	case *syntax.Ident:
		if of.Name == "self" {
			known = c.thingAttributes
		}
	case *syntax.DotExpr:
		if table := of.Name.Name; table == "vars" && !slices.Contains(vars{}.AttrNames(), name) || table == "props" && !slices.Contains(dictMethods(), name) {
			c.errorf(dot.Name.NamePos, "unknown attribute %q (write .%s[%q])", name, table, name)
			return
		}
	}
	if slices.Contains(known, name) {
		return
	}
	hint := english.DidYouMean(name, known)
	if of, ok := dot.X.(*syntax.Ident); ok && of.Name == "event" {
		const fields = " (an event has .name, .actor, .object, .other and .count)"
		hint = cmp.Or(english.DidYouMean(name, slices.Concat(commonFields, c.eventFields)), fields)
	} else if f, ok := c.functions[name]; ok {
		hint = " (it is a function: " + f.signature() + ")"
	}
	c.errorf(dot.Name.NamePos, "unknown attribute %q%s", name, hint)
}

func (c *compilation) inspectCall(call *syntax.CallExpr) {
	name, ok := call.Fn.(*syntax.Ident)
	if !ok || scopeOf(name) != resolve.Predeclared {
		return
	}
	f, ok := c.functions[name.Name]
	if !ok {
		return
	}
	given := map[string]syntax.Expr{}
	positional := 0
	for _, arg := range call.Args {
		if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
			return
		}
		if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			key := named.X.(*syntax.Ident)
			given[key.Name] = named.Y
			if !slices.Contains(f.names(), key.Name) {
				c.errorf(key.NamePos, "%s has no parameter %q%s", f.name, key.Name, english.DidYouMean(key.Name, f.names()))
			}
			continue
		}
		if positional < f.positional() {
			given[f.names()[positional]] = arg
		}
		positional++
	}
	missing := slices.ContainsFunc(f.params, func(p string) bool { return isRequired(p) && given[p] == nil })
	if missing || positional > f.positional()+f.words() {
		c.errorf(name.NamePos, "wrong arguments for %s (write %s)", f.name, f.signature())
	}
	c.inspectArguments(f, given)
}

func (c *compilation) inspectArguments(f function, given map[string]syntax.Expr) {
	if id, ok := constant(given["id"]); ok {
		c.program.references = append(c.program.references, reference{id, f.name, syntax.Start(given["id"])})
	}
	if delay, ok := constant(given["delay"]); ok {
		if _, ok := delayOf(starlark.String(delay)); !ok {
			c.errorf(syntax.Start(given["delay"]), "%v", errDelay)
		}
	}
	if text := given["text"]; text != nil && f.words() > 0 {
		c.inspectText(text)
	}
}

var (
	fieldOrTag = regexp.MustCompile(`(?i)\{(actor|self|object|other)\}|</?(b|i|color|pre|sense)[ >]`)
	// falseField would be inflected as if it were a verb.
	falseField = regexp.MustCompile(`(?i)\{(who|thing|item|player|name|room|text|[05-9]|\d\d+|[^{}]*[._][^{}]*)\}`)
)

func (c *compilation) inspectText(text syntax.Expr) {
	if s, ok := constant(text); ok {
		if _, problems := markup.Parse(s); len(problems) > 0 {
			c.errorf(syntax.Start(text), "%s", problems[0].Message)
		}
		if field := falseField.FindString(s); field != "" {
			c.errorf(syntax.Start(text), "there is no field %s (write {actor}, {self}, {object} or {other}; or {1}, and pass the value after the text)", field)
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
