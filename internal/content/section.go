package content

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Section is a section of a world's files that a feature or a rule pack declares. Any
// file may have it. Its entries have names, which hold for the whole world:
//
//	var liquids = &content.Section[Liquid]{Name: "liquids", Noun: "liquid", Shape: liquidShape, Help: "What can be poured."}
//
// Values are compared with reflect.DeepEqual and shared between loads, so nothing may change one.
type Section[V any] struct {
	Name string
	// Noun is what one entry is called in errors.
	Noun string
	// Shape is that of one entry.
	Shape Shape[V]
	Help  string
	// Link checks an entry against the rest of the world.
	Link func(l *Linker, name string, value V)
}

// Entry is one entry of a section.
type Entry[V any] struct {
	Name  string
	Value V
}

// Of returns a set's entries, in the order of their zones, files and lines.
func (s *Section[V]) Of(set *Set) []Entry[V] {
	entries, _ := set.sections[s.Name].typed.([]Entry[V])
	return entries
}

// Find returns the entry of a name.
func (s *Section[V]) Find(set *Set, name string) (value V, ok bool) {
	if found := s.Shared(set, name); found != nil {
		return *found, true
	}
	return value, false
}

// Shared is Find without the copy. It returns nil if there is no such entry.
func (s *Section[V]) Shared(set *Set, name string) *V {
	all := set.sections[s.Name]
	at, ok := all.positions[name]
	if !ok {
		return nil
	}
	return &all.typed.([]Entry[V])[at].Value
}

// Check returns an error, with a suggestion, unless the set has an entry of that name.
func (s *Section[V]) Check(set *Set, name string) error { return set.checkEntry(s.Name, name) }

func (s *Set) checkEntry(section, name string) error {
	all := s.sections[section]
	if _, ok := all.positions[name]; ok {
		return nil
	}
	hint := english.DidYouMean(name, slices.Sorted(maps.Keys(all.byName)))
	if hint == "" {
		hint = fmt.Sprintf(" (define it in the section %q)", section)
	}
	return fmt.Errorf("there is no %s %s%s", all.noun, quoted(name), hint)
}

// AnySection is a *Section of any type.
type AnySection interface {
	names() (name, noun string)
	key() RecordKey[file]
	typed(entries []writtenEntry) any
	link(l *Linker, e writtenEntry)
}

// writtenEntry is an Entry of any type, as its file has it.
type writtenEntry struct {
	section, name string
	pos           Pos
	value         any
}

// sectionEntries is all that a world has in one section.
type sectionEntries struct {
	noun   string
	typed  any // its []Entry
	byName map[string]writtenEntry
	// positions says where each name is in typed.
	positions map[string]int
}

func (s *Section[V]) names() (name, noun string) { return s.Name, s.Noun }

// entryName can stand in a prompt's field, in GMCP and in a command.
var entryName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,59}$`)

func (s *Section[V]) key() RecordKey[file] {
	entries := entriesOf(s.Shape, func(r *reader, p yamlfile.Pair, value V) writtenEntry {
		if !entryName.MatchString(p.Name) {
			r.errorf(p.Key, codeValue, `%s cannot be a key here (write one word of small letters, digits and "_")`, quoted(p.Name))
		}
		return writtenEntry{s.Name, p.Name, r.pos(p.Key), value}
	})
	return section(s.Name, entries, func(f *file) *[]writtenEntry { return &f.entries }, s.Help)
}

func (s *Section[V]) typed(written []writtenEntry) any {
	var entries []Entry[V]
	for _, e := range written {
		value, _ := e.value.(V)
		entries = append(entries, Entry[V]{e.name, value})
	}
	return entries
}

func (s *Section[V]) link(l *Linker, e writtenEntry) {
	if s.Link != nil {
		s.Link(l, e.name, e.value.(V))
	}
}

// mention is the name of an entry that must exist.
type mention struct {
	section, name string
	pos           Pos
}

// NameIn takes the name of an entry of a section, which must exist.
func NameIn(section string) Shape[string] {
	return converted(Word(), func(r *reader, n *yaml.Node, name string) string {
		r.mentions = append(r.mentions, mention{section, name, r.pos(n)})
		return name
	})
}

// gatherSections lets two zones write the same entry alike, so that a zone can be copied.
// What a world writes replaces a stock pack's entry of that name.
func (k *linker) gatherSections(files []*file) {
	k.set.sections = map[string]sectionEntries{}
	for _, s := range k.grammar.extension.Sections {
		name, noun := s.names()
		stock, own := k.entriesIn(name, files)
		all := sectionEntries{noun: noun, byName: k.firstOfEach(noun, own)}
		isReplaced := func(e writtenEntry) bool { _, has := all.byName[e.name]; return has }
		maps.Copy(all.byName, k.firstOfEach(noun, slices.DeleteFunc(slices.Clone(stock), isReplaced)))
		ordered := inOrder(name, files, stock, all.byName)
		all.typed = s.typed(ordered)
		all.positions = map[string]int{}
		for i, e := range ordered {
			all.positions[e.name] = i
		}
		k.set.sections[name] = all
	}
}

// entriesIn returns what the stock packs write in a section, and what the world does.
func (k *linker) entriesIn(section string, files []*file) (stock, own []writtenEntry) {
	for _, f := range files {
		for _, e := range f.entries {
			switch {
			case e.section != section:
			case k.set.IsStock(zoneOfFile(f.name)):
				stock = append(stock, e)
			default:
				own = append(own, e)
			}
		}
	}
	return stock, own
}

// firstOfEach reports each entry that differs from an earlier one of its name.
func (k *linker) firstOfEach(noun string, entries []writtenEntry) map[string]writtenEntry {
	byName := map[string]writtenEntry{}
	for _, e := range entries {
		if first, seen := byName[e.name]; !seen {
			byName[e.name] = e
		} else if !reflect.DeepEqual(first.value, e.value) {
			k.repeated(e.pos, "the "+noun+" "+quoted(e.name), first.pos)
		}
	}
	return byName
}

// inOrder lists the entries that count. One that replaces a stock pack's stands where that did.
func inOrder(section string, files []*file, stock []writtenEntry, byName map[string]writtenEntry) (ordered []writtenEntry) {
	places := map[string]Pos{}
	for name, e := range byName {
		places[name] = e.pos
	}
	for _, e := range slices.Backward(stock) {
		places[e.name] = e.pos
	}
	for _, f := range files {
		for _, e := range f.entries {
			if e.section == section && places[e.name] == e.pos {
				ordered = append(ordered, byName[e.name])
				delete(places, e.name)
			}
		}
	}
	return ordered
}

func (k *linker) checkMentions(files []*file) {
	if slices.ContainsFunc(files, func(f *file) bool { return f.unreadable }) {
		return // what it defines is unknown, rather than missing
	}
	for _, f := range files {
		for _, m := range f.mentions {
			if err := k.set.checkEntry(m.section, m.name); err != nil {
				k.problems.errorf(m.pos, CodeReference, "%v", err)
			}
		}
	}
}

func (k *linker) linkSections(l *Linker) {
	for _, s := range k.grammar.extension.Sections {
		name, _ := s.names()
		for _, e := range k.set.sections[name].byName {
			l.pos = e.pos
			s.link(l, e)
		}
	}
}

// DefinesAlike reports whether two sets have the same entries in their sections, and the same world keys and packs.
func (s *Set) DefinesAlike(other *Set) bool {
	sameEntries := func(a, b sectionEntries) bool { return reflect.DeepEqual(a.typed, b.typed) }
	return maps.EqualFunc(s.sections, other.sections, sameEntries) && reflect.DeepEqual(s.worldValues, other.worldValues) &&
		slices.Equal(s.Packs.Sources(), other.Packs.Sources())
}
