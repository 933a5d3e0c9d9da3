package content

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Tables is the rows of the manual's generated tables, in the order of their declarations.
type Tables struct {
	Keys     []KeyRow
	Warnings []WarningRow
}

// KeyRow describes one key of a world's files.
type KeyRow struct {
	// In names the mapping that takes the key. That is InFile, InTemplate, "detail",
	// "spawn" or "exit", or else the key that holds the mapping: "zone", "sides", "shop".
	In   string
	Name string
	// Kinds is the kinds of template that take it, if it is InTemplate.
	Kinds    []Kind
	Required bool
	Help     string
}

// The mappings that no key holds.
const (
	InFile     = "file"
	InTemplate = "template"
)

// WarningRow describes one warning.
type WarningRow struct{ Code, Help string }

// Reference describes every key and every warning.
func Reference(ext Extension) Tables {
	g := newGrammar(ext, Declarations{})
	l := keyLister{definitions: g.definitions, listed: map[string]bool{}}
	sections := g.anyFile
	for _, name := range sections.names {
		l.rows = append(l.rows, KeyRow{In: InFile, Name: name, Help: sections.keys[name].help})
	}
	for _, group := range g.groups {
		for _, k := range group.keys {
			l.rows = append(l.rows, KeyRow{In: InTemplate, Name: k.name, Kinds: group.kinds, Help: k.help})
		}
	}
	for kind := range g.templates {
		l.listed[Kind(kind).section()] = true
	}
	for _, name := range sections.names {
		l.list(name, sections.keys[name].schema)
	}
	for _, group := range g.groups {
		for _, k := range group.keys {
			l.list(k.name, k.schema)
		}
	}
	return Tables{Keys: l.rows, Warnings: append(allowable(ext.Checks), loaderWarnings...)}
}

// description is a key's help in a schema. It remembers the key's rank, which a schema's maps do not.
type description struct {
	help string
	rank int
}

func (d description) MarshalText() ([]byte, error) { return []byte(d.help), nil }

// keyLister finds the records in schemas.
type keyLister struct {
	definitions schema
	listed      map[string]bool
	rows        []KeyRow
}

// list adds the keys of the record that a schema describes, or holds in a list or a map.
func (l *keyLister) list(in string, s schema) {
	if l.listed[in] {
		return
	}
	if ref, ok := s["$ref"].(string); ok {
		name := strings.TrimPrefix(ref, "#/definitions/")
		l.list(name, l.definitions[name].(schema))
		return
	}
	l.listProperties(in, s)
	forms, _ := s["anyOf"].([]schema)
	for _, form := range forms {
		l.list(in, form)
	}
	for _, holder := range []string{"items", "additionalProperties"} {
		if held, ok := s[holder].(schema); ok {
			l.list(in, held)
		}
	}
}

func (l *keyLister) listProperties(in string, s schema) {
	properties, _ := s["properties"].(schema)
	required, _ := s["required"].([]string)
	described := map[string]description{}
	for name, property := range properties {
		if d, ok := property.(schema)["description"].(description); ok {
			described[name] = d
		}
	}
	names := slices.SortedFunc(maps.Keys(described), func(a, b string) int {
		return cmp.Compare(described[a].rank, described[b].rank)
	})
	for _, name := range names {
		l.listed[in] = true
		l.rows = append(l.rows, KeyRow{In: in, Name: name, Required: slices.Contains(required, name), Help: described[name].help})
	}
	for _, name := range names {
		l.list(name, properties[name].(schema))
	}
}
