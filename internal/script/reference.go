package script

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// API is what features add to the language.
type API struct {
	// Attributes must be those of the world in which the scripts will run.
	Attributes []world.Attribute
	// Events are all that scripts may listen to, actions included.
	Events []EventType
	// WorldActions returns the names of those that a world's files add. It may be nil.
	WorldActions func(set *content.Set) []string
	Functions    []Function
	Vocabularies []Vocabulary
}

// functions returns the built-in ones and the API's, with each group together.
func (api API) functions() []declaredFunction {
	all := functions()
	for _, f := range api.Functions {
		at := len(all)
		for i, earlier := range all {
			if earlier.Group == f.Group {
				at = i + 1
			}
		}
		all = slices.Insert(all, at, f.declared())
	}
	return all
}

// Row is one line of a table in the manual.
type Row struct {
	// Group is the heading under which a hook or a function stands.
	Group     string
	Signature string
	// Help is Markdown, with no full stop at its end.
	Help string
}

// Tables holds the rows of the manual's tables, in the order in which they are shown.
type Tables struct {
	Hooks, Functions, Attributes, Events []Row
}

// Reference describes all that scripts can define, call, read and listen to.
func Reference(api API) (tables Tables) {
	for _, h := range hooks {
		tables.Hooks = append(tables.Hooks, h.Row)
	}
	for _, f := range api.functions() {
		tables.Functions = append(tables.Functions, f.Row)
	}
	for _, a := range newAttributeTable(api.Attributes).all {
		tables.Attributes = append(tables.Attributes, a.Row)
	}
	for _, e := range api.Events {
		signature := e.Name
		if len(e.Fields) > 0 {
			signature += "(" + strings.Join(e.Fields, ", ") + ")"
		}
		tables.Events = append(tables.Events, Row{Signature: signature, Help: e.Help})
	}
	return tables
}

// parseSignature reads a signature as the manual writes it. A parameter that has a
// default or stands in brackets comes back with "?" after its name.
func parseSignature(signature string) (name string, params []string) {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	if list == "" {
		return name, nil
	}
	for param := range strings.SplitSeq(list, ", ") {
		param, _, hasDefault := strings.Cut(param, "=")
		if hasDefault || strings.HasPrefix(param, "[") {
			param = strings.Trim(param, "[]") + "?"
		}
		params = append(params, param)
	}
	return name, params
}
