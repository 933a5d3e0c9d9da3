package content

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Declarations is what rule packs add to the language of a world's files.
type Declarations struct {
	Keys, Sections []Declaration
	Messages       []DeclaredMessage
	// Warnings are those of the packs' own checks.
	Warnings []WarningRow
}

// Declaration is a key or a section of a pack's.
type Declaration struct {
	// In is the section whose templates take a key, or InWorld.
	In, Name, Help string
	// Type is that of a key's value, or of each entry of a section.
	Type Type
	Pos  Pos
}

// InWorld is the In of a key of the section `world`.
const InWorld = "world"

// DeclaredMessage is a sentence of a pack's that a world may reword.
type DeclaredMessage struct {
	ID, Text string
	Words    []string
	Pos      Pos
}

// KeySections returns what a Declaration's In may be.
func KeySections() []string {
	return []string{Thing.section(), Room.section(), Door.section(), Window.section(), InWorld}
}

// IsName reports whether a word can name a key, a section or one of its entries.
func IsName(word string) bool { return entryName.MatchString(word) }

func (d *Declarations) add(more Declarations) {
	d.Keys = append(d.Keys, more.Keys...)
	d.Sections = append(d.Sections, more.Sections...)
	d.Messages = append(d.Messages, more.Messages...)
	d.Warnings = append(d.Warnings, more.Warnings...)
}

// isLike leaves out where they stand, so that an edit above one has no file read again.
func (d Declarations) isLike(other Declarations) bool {
	same := func(a, b Declaration) bool {
		a.Pos = b.Pos
		return reflect.DeepEqual(a, b)
	}
	sameMessage := func(a, b DeclaredMessage) bool {
		return a.ID == b.ID && a.Text == b.Text && slices.Equal(a.Words, b.Words)
	}
	return slices.EqualFunc(d.Keys, other.Keys, same) && slices.EqualFunc(d.Sections, other.Sections, same) &&
		slices.EqualFunc(d.Messages, other.Messages, sameMessage) && slices.Equal(d.Warnings, other.Warnings)
}

// grammarFor returns the grammar with those of the declarations that are sound, and reports the rest.
func (l *Loader) grammarFor(all Declarations, problems *Diagnostics) *grammar {
	sound := (&declarationCheck{plain: l.plain, problems: problems, taken: map[string]Pos{}}).sift(all)
	for _, known := range [...]*grammar{l.plain, l.standing.grammar, l.grammar} {
		if known != nil && known.declared.isLike(sound) {
			return known
		}
	}
	return newGrammar(l.plain.extension, sound)
}

// declarationCheck finds the declarations that clash, or whose types are unknown.
type declarationCheck struct {
	plain    *grammar
	problems *Diagnostics
	taken    map[string]Pos
	types    typeNames
}

func (c *declarationCheck) sift(all Declarations) (sound Declarations) {
	c.types = newTypeNames(c.plain.extension, all)
	sound.Warnings = all.Warnings
	for _, d := range all.Sections {
		isBuiltIn := c.plain.anyFile.keys[d.Name] != nil || plainTypes()[d.Name].read != nil || d.Name == warningType
		if c.isFree("the section "+quoted(d.Name), d.Pos, isBuiltIn) && c.isTyped(d) {
			sound.Sections = append(sound.Sections, d)
		}
	}
	for _, d := range all.Keys {
		if c.isFree("the key "+quoted(d.Name)+" of "+d.In, d.Pos, c.plain.hasKey(d.In, d.Name)) && c.isTyped(d) {
			sound.Keys = append(sound.Keys, d)
		}
	}
	for _, m := range all.Messages {
		if c.isFree("the message "+quoted(m.ID), m.Pos, c.plain.catalogue.byID[m.ID] != nil) {
			sound.Messages = append(sound.Messages, m)
		}
	}
	return sound
}

func (c *declarationCheck) isFree(what string, pos Pos, isBuiltIn bool) bool {
	first, isTaken := c.taken[what]
	switch {
	case isBuiltIn:
		c.problems.errorf(pos, codeDuplicate, "%s is built in (give yours another name)", what)
	case isTaken:
		c.problems.errorf(pos, codeDuplicate, "%s is declared twice (it is also at %s)", what, first.where())
	default:
		c.taken[what] = pos
	}
	return !isBuiltIn && !isTaken
}

func (c *declarationCheck) isTyped(d Declaration) bool {
	err := c.types.check(d.Type)
	if err != nil {
		c.problems.errorf(d.Pos, codeValue, "%v", err)
	}
	return err == nil
}

func (g *grammar) hasKey(in, name string) bool {
	if in == InWorld {
		return slices.ContainsFunc(worldKeys(g.extension.WorldKeys), func(k RecordKey[writtenWorld]) bool { return k.name == name })
	}
	return g.templates[kindOfSection(in)].keys[name] != nil
}

func kindOfSection(section string) Kind { return Kind(slices.Index(KeySections(), section)) }

// extend returns the extension with what packs declare, but for the keys of templates.
func (d Declarations) extend(ext Extension, types typeNames) Extension {
	ext.Sections = slices.Clip(ext.Sections)
	ext.WorldKeys = slices.Clip(ext.WorldKeys)
	for _, s := range d.Sections {
		noun := "entry of " + s.Name + " called"
		ext.Sections = append(ext.Sections, &Section[any]{Name: s.Name, Noun: noun, Shape: types.shape(s.Type), Help: s.help()})
	}
	for _, k := range d.Keys {
		if k.In == InWorld {
			ext.WorldKeys = append(ext.WorldKeys, &WorldKey[any]{Name: k.Name, Shape: types.shape(k.Type), Help: k.help()})
		}
	}
	var book message.Book
	for _, m := range d.Messages {
		book.Add(m.ID, m.Text, m.Words...)
	}
	ext.Messages = slices.Concat(ext.Messages, book.Messages())
	return ext
}

func (d Declaration) help() string {
	return cmp.Or(d.Help, "From the rule pack "+ZoneOf(d.Pos.File)+".")
}

func (d Declarations) keyGroups(types typeNames) (groups []keyGroup) {
	for _, k := range d.Keys {
		if k.In != InWorld {
			groups = append(groups, on(kindOfSection(k.In))(k.templateKey(types.shape(k.Type))))
		}
	}
	return groups
}

func (d Declaration) templateKey(shape Shape[any]) RecordKey[draft] {
	store := func(into *draft, value any) {
		declared := map[string]any{d.Name: value}
		maps.Copy(declared, into.declared)
		into.declared = declared
	}
	return RecordKey[draft]{
		name: d.Name, help: d.help(), schema: nullable(shape.schema),
		read: func(r *reader, n *yaml.Node, into *draft) bool {
			if isNull(n) {
				store(into, nil)
				return false
			}
			store(into, shape.read(r, n))
			return true
		},
		inherit: func(child, parent *draft) { store(child, parent.declared[d.Name]) },
	}
}

func nullable(s schema) schema { return schema{"anyOf": []schema{s, {"type": "null"}}} }

// completeProps puts the values of packs' keys among the props. One that is written with no value is taken out.
func (d *draft) completeProps() {
	if len(d.declared) == 0 {
		return
	}
	props := map[string]any{}
	maps.Copy(props, d.Props)
	maps.Copy(props, d.declared)
	maps.DeleteFunc(props, func(name string, value any) bool {
		_, isDeclared := d.declared[name]
		return isDeclared && value == nil
	})
	d.Props = props
}

// DeclaredEntries returns the entries of a pack's section. Their values are like those of props.
func (s *Set) DeclaredEntries(section string) []Entry[any] {
	return (&Section[any]{Name: section}).Of(s)
}

// CheckDeclaredSection returns an error, with a suggestion, unless a pack declares the section.
func (s *Set) CheckDeclaredSection(name string) error {
	if slices.ContainsFunc(s.grammar.declared.Sections, func(section Declaration) bool { return section.Name == name }) {
		return nil
	}
	return fmt.Errorf("no rule pack declares the section %s%s", quoted(name), english.DidYouMean(name, s.DeclaredSections()))
}

// DeclaredKeys returns the names of the keys that packs declare.
func (s *Set) DeclaredKeys() (names []string) {
	for _, k := range s.grammar.declared.Keys {
		names = append(names, k.Name)
	}
	return names
}

// DeclaredSections returns the names of the sections that packs declare.
func (s *Set) DeclaredSections() (names []string) {
	for _, section := range s.grammar.declared.Sections {
		names = append(names, section.Name)
	}
	return names
}

// Props returns what the section `world` has for the keys that packs declare.
func (s *Set) Props() map[string]any {
	props := map[string]any{}
	for _, k := range s.grammar.declared.Keys {
		if value, written := s.worldValues[k.Name]; written && k.In == InWorld {
			props[k.Name] = value
		}
	}
	return props
}

// Message returns the game's or a pack's message of an id.
func (s *Set) Message(id string) (*message.Message, error) { return s.grammar.catalogue.find(id) }
