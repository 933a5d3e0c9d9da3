package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// grammar holds the tables of keys. It does not change, so goroutines share it.
type grammar struct {
	extension         Extension // with what is declared
	declared          Declarations
	catalogue         catalogue
	groups            []keyGroup
	templates         [Window + 1]*table[draft]
	topFile, zoneFile *table[file]
	anyFile           *table[file] // for the schema, which cannot tell where a file lies
	definitions       schema
}

type writtenWorld struct {
	pos         Pos
	name, start string
	players     []string
	rules       []packName
	banner      markup.Text
	unit        mass.Unit
	// values holds those of the Extension's WorldKeys, by name.
	values       map[string]any
	keyPositions map[string]Pos
}

type writtenHelp struct {
	topic string
	pos   Pos
	text  markup.Text
}

func newGrammar(ext Extension, declared Declarations) *grammar {
	types := newTypeNames(ext, declared)
	ext = declared.extend(ext, types)
	var oneDetail Shape[Detail]
	var oneSpawn Shape[Spawn]
	details := detailMap(recursive("detail", &oneDetail))
	spawns := ListOf(recursive("spawn", &oneSpawn))
	oneDetail = detail(details)
	oneSpawn = spawn(spawns)
	allow := ListOf(warningCode(ext.Checks, declared.Warnings))

	g := &grammar{
		extension:   ext,
		declared:    declared,
		catalogue:   newCatalogue(ext.Messages),
		groups:      templateKeys(details, spawns, allow),
		definitions: schema{"detail": oneDetail.schema, "spawn": oneSpawn.schema, "exit": exit().schema},
	}
	for _, key := range ext.Keys {
		g.groups = append(g.groups, key.group())
	}
	mustBeDistinct(g.groups)
	g.groups = append(g.groups, declared.keyGroups(types)...)
	for kind := range g.templates {
		g.templates[kind] = templateTable(Kind(kind), g.groups)
	}
	g.declareSections(allow)
	return g
}

func (g *grammar) declareSections(allow Shape[[]string]) {
	top := []RecordKey[file]{
		section("world", world(g.extension.WorldKeys), func(f *file) *[]*writtenWorld { return &f.worlds },
			"The world as a whole. It belongs in world.yaml."),
		section("messages", g.catalogue.rewordings(), func(f *file) *[]rewording { return &f.messages },
			`New wordings for the game's messages, each under its id. "" silences one. It belongs in world.yaml.`),
	}
	drafts := func(f *file) *[]*draft { return &f.drafts }
	zoned := []RecordKey[file]{
		section("zone", zone(allow), func(f *file) *[]*Zone { return &f.zones }, "The zone that this file is in."),
		section(Room.section(), g.draftsOf(Room), drafts, "Places, each under its key."),
		section(Thing.section(), g.draftsOf(Thing), drafts, "Objects and creatures, each under its key."),
		section(Door.section(), g.draftsOf(Door), drafts, "Doors for exits and vessels to name, each under its key."),
		section(Window.section(), g.draftsOf(Window), drafts, "Openings for light and sight, each under its key."),
		section("materials", materials(), func(f *file) *[]*Material { return &f.materials },
			"What things are made of, each under its key."),
	}
	anywhere := []RecordKey[file]{
		section("help", helpTopics(), func(f *file) *[]writtenHelp { return &f.help },
			"Pages for the help command, each under its topic, or several with commas between. It may be in any file."),
		section("hints", commandHints(), func(f *file) *[]writtenHint { return &f.hints },
			"Answers to first words that are no command, each under its words, with commas between. It may be in any file."),
	}
	for _, s := range g.extension.Sections {
		anywhere = append(anywhere, s.key())
	}
	g.topFile = newTable(slices.Concat(anywhere, top)...)
	g.zoneFile = newTable(slices.Concat(anywhere, zoned)...)
	g.anyFile = newTable(slices.Concat(top, zoned, anywhere)...)
	for _, k := range top {
		g.zoneFile.misplaced[k.name] = " (it belongs in world.yaml, at the top of the world's folder)"
	}
	for _, k := range zoned {
		g.topFile.misplaced[k.name] = " (it belongs to a zone: move it to a file in a folder)"
	}
}

func templateTable(kind Kind, groups []keyGroup) *table[draft] {
	var keys []RecordKey[draft]
	misplaced := map[string]string{}
	for _, group := range groups {
		if slices.Contains(group.kinds, kind) {
			keys = append(keys, group.keys...)
			continue
		}
		var sections []string
		for _, other := range group.kinds {
			sections = append(sections, other.section())
		}
		for _, k := range group.keys {
			misplaced[k.name] = fmt.Sprintf(" (it is for %s, and this is a %s)", english.List(sections, "and"), kind)
		}
	}
	t := newTable(keys...)
	t.misplaced = misplaced
	return t
}

// section declares a key that adds to a list, since a file may hold several documents.
func section[V any](name string, s Shape[[]V], at func(*file) *[]V, help string) RecordKey[file] {
	return RecordKey[file]{name: name, help: help, schema: s.schema, read: func(r *reader, n *yaml.Node, f *file) bool {
		*at(f) = append(*at(f), s.read(r, n)...)
		return true
	}}
}

func worldKeys(added []AnyWorldKey) []RecordKey[writtenWorld] {
	units := schema{"type": "string", "examples": []string{"kg", "lb", "units"}}
	unit := scalar("kg, lb or units", units, func(s string) (mass.Unit, bool) {
		unit, err := mass.ParseUnit(s)
		return unit, err == nil
	})
	keys := []RecordKey[writtenWorld]{
		Field("name", Phrase(), func(w *writtenWorld) *string { return &w.name },
			"The game's name."),
		Field("banner", timeless(Text()), func(w *writtenWorld) *markup.Text { return &w.banner },
			"What is shown before login."),
		Required(Field("start", IDOf(Room), func(w *writtenWorld) *string { return &w.start },
			"The room where new characters begin, as zone/key.")),
		Field("player", ListOf(IDOf(Thing)), func(w *writtenWorld) *[]string { return &w.players },
			"The living thing that new characters are cloned from, as zone/key. From a list, each player chooses."),
		Field("rules", packNames(), func(w *writtenWorld) *[]packName { return &w.rules },
			"The rule packs: folders of the world's, or stock packs, whose .star files run for the whole world."),
		Field("mass_unit", unit, func(w *writtenWorld) *mass.Unit { return &w.unit },
			"The unit of bare numbers, and the one that players see: kg, lb or units. The default is kg."),
	}
	for _, k := range added {
		keys = append(keys, k.key())
	}
	return keys
}

func world(added []AnyWorldKey) Shape[[]*writtenWorld] {
	s := Record(writtenWorld{name: "Oxidus"}, worldKeys(added)...)
	return Shape[[]*writtenWorld]{s.schema, func(r *reader, n *yaml.Node) []*writtenWorld {
		w := s.read(r, n)
		w.pos = r.pos(n)
		return []*writtenWorld{&w}
	}}
}

func zone(allow Shape[[]string]) Shape[[]*Zone] {
	layouts := []string{Cartesian: "cartesian", Spherical: "spherical", NoLayout: "none"}
	layout := converted(Choice(layouts...), func(_ *reader, _ *yaml.Node, name string) Layout {
		return Layout(slices.Index(layouts, name))
	})
	s := Record(Zone{},
		Field("name", Phrase(), func(z *Zone) *string { return &z.Name },
			"What players and maps call it. The default is the folder's name."),
		Field("layout", layout, func(z *Zone) *Layout { return &z.Layout },
			"How rooms get coordinates: cartesian (the default), spherical, or none for a maze."),
		Field("reset", Duration(), func(z *Zone) *time.Duration { return &z.Reset },
			"How often locks and things that return go back to how they were written."),
		Field("tidy", Duration(), func(z *Zone) *time.Duration { return &z.Tidy },
			"Destroys what has lain loose on a floor, unused, for this long."),
		Field("draft", Boolean(), func(z *Zone) *bool { return &z.Draft },
			"Whether it is closed to players."),
		Field("allow", allow, func(z *Zone) *[]string { return &z.Allow },
			"The warnings that check should not give anywhere in it."),
	)
	return Shape[[]*Zone]{s.schema, func(r *reader, n *yaml.Node) []*Zone {
		z := s.read(r, n)
		z.ID = r.zone
		z.Name = cmp.Or(z.Name, r.zone)
		z.Pos = r.pos(n)
		return []*Zone{&z}
	}}
}

func materials() Shape[[]*Material] {
	keys := append(senseKeys(func(m *Material) *markup.Text { return &m.Text }),
		Field("name", Phrase(), func(m *Material) *string { return &m.Name }, "What it is called. The default is its key."))
	return entriesOf(Record(Material{}, keys...), func(r *reader, p yamlfile.Pair, m Material) *Material {
		m.ID = r.ownID(p)
		m.Name = cmp.Or(m.Name, p.Name)
		m.Pos = r.pos(p.Key)
		return &m
	})
}

func helpTopics() Shape[[]writtenHelp] {
	return entriesOf(timeless(FilledText()), func(r *reader, p yamlfile.Pair, t markup.Text) writtenHelp {
		return writtenHelp{lowerWords(markup.Clean(p.Name)), r.pos(p.Key), t}
	})
}

func (g *grammar) draftsOf(kind Kind) Shape[[]*draft] {
	keys := g.templates[kind]
	one := Shape[*draft]{keys.schema(), func(r *reader, n *yaml.Node) *draft {
		d := &draft{}
		before := len(r.problems)
		r.kind = kind
		d.Kind = kind
		d.written = keys.read(r, n, d)
		d.doubtful = len(r.problems) > before
		return d
	}}
	return entriesOf(one, func(r *reader, p yamlfile.Pair, d *draft) *draft {
		d.ID = r.ownID(p)
		d.Zone = r.zone
		d.Pos = r.pos(p.Key)
		if d.Extends == "" {
			r.problems = append(r.problems, d.complete()...)
		}
		return d
	})
}

// ownID returns the id of what a section defines under a key.
func (r *reader) ownID(p yamlfile.Pair) string {
	if strings.Contains(p.Name, "/") || !isID(p.Name) {
		r.errorf(p.Key, codeValue, `%s cannot be a key (write a short name without "/": the folder gives the zone)`, quoted(p.Name))
	}
	return r.zone + "/" + p.Name
}

// read makes sense of one file's source.
func (g *grammar) read(assets assetSource, f *file) {
	r := newReader(assets, f)
	sections := g.zoneFile
	if f.zone == "" {
		sections = g.topFile
	}
	roots, ok := r.Documents()
	f.unreadable = !ok
	f.assets = map[string]asset{}
	for _, root := range roots {
		r.Key = f.name
		sections.read(r, yamlfile.Followed(root), f)
	}
}
