package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/lib/math"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// inspect finds the mistakes that would otherwise wait until their line runs,
// and notes the script's literals.
func (c *compilation) inspect(file *syntax.File) {
	uses := map[string]int{}
	syntax.Walk(file, func(n syntax.Node) bool {
		if s, ok := constant(n); ok {
			c.module.literals[s], _ = markup.Parse(s) // problems count only where it is used as text
			return false
		}
		switch n := n.(type) {
		case *syntax.Ident:
			if scopeOf(n) == resolve.Global {
				uses[n.Name]++
			}
		case *syntax.DotExpr:
			c.inspectAttribute(n)
		case *syntax.CallExpr:
			c.inspectCall(n)
		case *syntax.AssignStmt:
			if dot, ok := n.LHS.(*syntax.DotExpr); ok {
				c.inspectAssignment(dot)
			} else if item, ok := n.LHS.(*syntax.IndexExpr); ok {
				c.inspectItemAssignment(item)
			}
		case *syntax.IndexExpr:
			c.noteKey(n.X, n.Y)
		case *syntax.BinaryExpr:
			if n.Op == syntax.IN || n.Op == syntax.NOT_IN {
				c.noteKey(n.Y, n.X)
			} else if n.Op == syntax.EQL || n.Op == syntax.NEQ {
				c.noteComparison(n)
			}
		}
		return true
	})
	for _, statement := range file.Stmts {
		if def, ok := statement.(*syntax.DefStmt); ok && uses[def.Name.Name] <= 1 {
			c.inspectUnused(def.Name)
		}
	}
}

// inspectAssignment lets pass what could be a field of an event.
func (c *compilation) inspectAssignment(dot *syntax.DotExpr) {
	name := dot.Name.Name
	switch of, ok := dot.X.(*syntax.Ident); {
	case !ok || of.Name == "self":
		c.errorf(dot.Name.NamePos, "%s", notAssignable(name))
	case !slices.Contains(c.eventFields, name):
		c.note(&c.module.mentions.assigned, name, of.Name, dot.Name.NamePos)
	}
}

func (c *compilation) inspectItemAssignment(item *syntax.IndexExpr) {
	if dot, ok := item.X.(*syntax.DotExpr); ok && c.isLookup(dot.Name.Name) {
		c.errorf(dot.Name.NamePos, "%q cannot be assigned to (use a function, such as adjust or affect)", "."+dot.Name.Name)
	}
}

// noteComparison notes a name that an event's field is compared with, as in event.stat == "hp".
func (c *compilation) noteComparison(comparison *syntax.BinaryExpr) {
	dot, isAttribute := comparison.X.(*syntax.DotExpr)
	name, isName := constant(comparison.Y)
	if !isAttribute || !isName {
		return
	}
	if of, ok := dot.X.(*syntax.Ident); ok && of.Name == "event" && slices.Contains(c.eventFields, dot.Name.Name) {
		c.note(&c.module.mentions.compared, name, dot.Name.Name, syntax.Start(comparison.Y))
	}
}

func notAssignable(attribute string) string {
	return fmt.Sprintf("%q cannot be assigned to (keep state in .vars[%q], or use a function such as move)", "."+attribute, attribute)
}

func (c *compilation) note(among *[]mention, name, context string, pos syntax.Position) {
	*among = append(*among, mention{name, context, c.module.place(pos)})
}

// noteKey notes a name that is looked up in an attribute, as in who.stats["grit"].
func (c *compilation) noteKey(table, key syntax.Expr) {
	dot, isAttribute := table.(*syntax.DotExpr)
	if name, ok := constant(key); ok && isAttribute {
		c.note(&c.module.mentions.keys, name, dot.Name.Name, syntax.Start(key))
	}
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
	c.module.unused = append(c.module.unused, problemAt(c.module.place(name.NamePos), "%q is not a hook, and nothing uses it%s", name.Name, hint))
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

// inspectAttribute leaves for the link what may be a field of another script's event.
func (c *compilation) inspectAttribute(dot *syntax.DotExpr) {
	name, pos := dot.Name.Name, dot.Name.NamePos
	var owner string
	switch of := dot.X.(type) {
	case *syntax.Ident:
		owner = of.Name
		if known := c.attributesOf(of); known != nil {
			if !slices.Contains(known, name) {
				c.errorf(pos, "%s", c.unknownAttribute(name, known))
			}
			return
		}
	case *syntax.DotExpr:
		if table := of.Name.Name; c.isTable(table) && !slices.Contains(methodsOfTable(table), name) {
			c.errorf(pos, "unknown attribute %q (write .%s[%q])", name, table, name)
			return
		}
	}
	if !slices.Contains(c.allAttributes, name) {
		c.note(&c.module.mentions.attributes, name, owner, pos)
	}
}

// attributesOf returns those of a name whose type is sure, or nil.
func (c *compilation) attributesOf(name *syntax.Ident) []string {
	switch {
	case name.Name == "self":
		return c.thingAttributes
	case name.Name == math.Module.Name && scopeOf(name) == resolve.Predeclared:
		return math.Module.AttrNames()
	}
	return nil
}

func (c *Compiler) isTable(attribute string) bool {
	return attribute == "vars" || attribute == "props" || c.isLookup(attribute)
}

func (c *Compiler) isLookup(attribute string) bool {
	return slices.ContainsFunc(c.api.Vocabularies, func(v Vocabulary) bool { return v.Attribute == attribute })
}

func methodsOfTable(attribute string) []string {
	if attribute == "vars" {
		return vars{}.AttrNames()
	}
	return new(starlark.Dict).AttrNames()
}

func (c *Compiler) unknownAttribute(name string, known []string) string {
	hint := english.DidYouMean(name, known)
	if f, ok := c.functions[name]; ok {
		hint = " (it is a function: " + f.signature() + ")"
	} else if slices.Contains(known, "is_"+name) {
		hint = fmt.Sprintf(" (did you mean %q?)", "is_"+name)
	}
	return fmt.Sprintf("unknown attribute %q%s", name, hint)
}
