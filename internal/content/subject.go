package content

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Subject is one value that a rule pack's checks are run on: an entry of one of the
// packs' sections, or what a template has for one of their keys.
type Subject struct {
	// Name is the entry's, or the template's id.
	Name  string
	Value any
	// Zone is that of its file.
	Zone string
	// Template is nil for an entry, and key is empty.
	Template *Template
	key      string
	pos      Pos
}

// KeySubject returns the name by which checks know a key of templates, such as "things.loot".
// A section goes by its own name.
func KeySubject(kind Kind, key string) string { return kind.section() + "." + key }

// CheckSubject returns an error, with a suggestion, unless a pack declares the section or key.
func (s *Set) CheckSubject(name string) error {
	names := s.DeclaredSections()
	for _, k := range s.grammar.declared.Keys {
		if k.In != InWorld {
			names = append(names, KeySubject(kindOfSection(k.In), k.Name))
		}
	}
	if slices.Contains(names, name) {
		return nil
	}
	hint := english.DidYouMean(name, names)
	if hint == "" {
		hint = ` (name a section, as in "quests", or a key of templates, as in "things.loot")`
	}
	return fmt.Errorf("no rule pack declares %s%s", quoted(name), hint)
}

// Subjects returns those of a name that CheckSubject takes.
func (s *Set) Subjects(name string) (all []Subject) {
	section, key, isKey := strings.Cut(name, ".")
	if !isKey {
		for _, e := range s.DeclaredEntries(name) {
			pos := s.sections[name].byName[e.Name].pos
			all = append(all, Subject{Name: e.Name, Value: e.Value, Zone: zoneOfFile(pos.File), pos: pos})
		}
		return all
	}
	kind := kindOfSection(section)
	for _, t := range s.Ordered {
		if value, has := t.Props[key]; has && t.Kind == kind {
			all = append(all, Subject{Name: t.ID, Value: value, Zone: t.Zone, Template: t, key: key, pos: t.Pos})
		}
	}
	return all
}

// Allows reports whether a warning about a part of the subject is silenced by its template,
// or by the key "allow" of a record on the way to that part. The path is as for Locate.
func (s Subject) Allows(code string, path []any) bool {
	if s.Template != nil && slices.Contains(s.Template.Allow, code) {
		return true
	}
	value := s.Value
	for {
		record, _ := value.(map[string]any)
		allowed, _ := record["allow"].([]any)
		if slices.ContainsFunc(allowed, func(each any) bool { return each == any(code) }) {
			return true
		}
		if len(path) == 0 {
			return false
		}
		value = partOf(value, path[0])
		path = path[1:]
	}
}

func partOf(value, step any) any {
	name, _ := step.(string)
	index, isIndex := step.(int)
	switch value := value.(type) {
	case map[string]any:
		return value[name]
	case Ordered:
		if at := slices.IndexFunc(value, func(e Entry[any]) bool { return e.Name == name }); at >= 0 {
			return value[at].Value
		}
	case []any:
		if isIndex && index >= 0 && index < len(value) {
			return value[index]
		}
	}
	return nil
}

// Locator finds where the parts of subjects are written. It parses again each file that it
// is asked about, so that a world without problems keeps no positions.
type Locator struct {
	set *Set
	// values holds, by file, the value of each entry and template under the position of its name.
	values map[string]map[Pos]*yaml.Node
}

// NewLocator returns one for a single goroutine.
func (s *Set) NewLocator() *Locator { return &Locator{s, map[string]map[Pos]*yaml.Node{}} }

// Locate follows a path of keys (strings) and indexes (ints) into a subject, as far as that is
// written out. It stops short at what is inherited or a default.
func (l *Locator) Locate(s Subject, path []any) Pos {
	if s.key != "" {
		path = slices.Concat([]any{s.key}, path)
	}
	pos := s.pos
	node := l.valuesIn(pos.File)[pos]
	for _, step := range path {
		var mark *yaml.Node
		mark, node = childOf(node, step)
		if node == nil {
			break
		}
		pos = Pos{pos.File, mark.Line, mark.Column}
	}
	return pos
}

// childOf returns the node to point at for a step, and the one to go on from. Both may be nil.
func childOf(parent *yaml.Node, step any) (mark, value *yaml.Node) {
	if parent == nil {
		return nil, nil
	}
	if index, isIndex := step.(int); isIndex {
		items := yamlfile.Items(parent)
		if index < 0 || index >= len(items) {
			return nil, nil
		}
		return items[index], yamlfile.Followed(items[index])
	}
	for _, p := range quietReader("").Pairs(parent) {
		if p.Name == step {
			return p.Key, p.Value
		}
	}
	return nil, nil
}

func (l *Locator) valuesIn(file string) map[Pos]*yaml.Node {
	if l.values[file] != nil {
		return l.values[file]
	}
	values := map[Pos]*yaml.Node{}
	r := quietReader(l.set.sources[file])
	roots, _ := r.Documents()
	for _, root := range roots {
		for _, section := range r.Pairs(yamlfile.Followed(root)) {
			for _, p := range r.Pairs(section.Value) {
				values[Pos{file, p.Key.Line, p.Key.Column}] = p.Value
			}
		}
	}
	l.values[file] = values
	return values
}

// quietReader is for a file whose problems are known already.
func quietReader(source string) *yamlfile.Reader {
	return &yamlfile.Reader{Source: source, Report: func(yamlfile.Problem) {}}
}
