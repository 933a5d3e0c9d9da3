package content

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/english"
	"github.com/oxidusd/oxidusd/internal/markup"
)

// BuiltInPlayer is the id of the template of characters in a world that names none.
const BuiltInPlayer = "oxidus/player"

// entry is one template on its way into a Set.
type entry struct {
	// Template is the draft's own, which other loads share, until edit copies it.
	*Template
	own      *draft // as its file has it
	draft    *draft // with what it inherits, and settled
	parent   *draft // that it inherited from
	problems Diagnostics
	index    int // in linker.ordered
}

// edit returns the template for changing. Its slices are still shared.
func (e *entry) edit() *Template {
	if e.Template == &e.draft.Template {
		e.Template = new(e.draft.Template)
	}
	return e.Template
}

// linker does all that takes more than one file. It goes on after errors, so
// each step passes over references that lead nowhere.
type linker struct {
	grammar  *grammar
	set      *Set
	world    *writtenWorld
	previous map[string]*entry
	entries  map[string]*entry
	ordered  []*entry
	problems Diagnostics
}

func newLinker(g *grammar, previous map[string]*entry, problems Diagnostics) *linker {
	return &linker{
		grammar: g, previous: previous, problems: problems, entries: make(map[string]*entry, len(previous)),
		set: &Set{
			Zones: map[string]*Zone{}, Materials: map[string]*Material{}, Renamed: map[string]string{},
			Help: map[string]markup.Text{}, sources: map[string]string{},
		},
	}
}

// find returns the template with that id if it is of that kind, or nil.
func (k *linker) find(id string, kind Kind) *entry {
	if e := k.entries[id]; e != nil && e.own.Kind == kind {
		return e
	}
	return nil
}

func (k *linker) addWorld(top []*file) {
	for _, f := range top {
		for _, w := range f.worlds {
			if k.world != nil {
				k.repeated(w.pos, "the world section", k.world.pos)
				continue
			}
			k.world = w
		}
	}
	if k.world == nil {
		k.world = &writtenWorld{}
		if len(k.problems) == 0 && !slices.ContainsFunc(top, func(f *file) bool { return f.unreadable }) {
			k.problems.errorf(Pos{"world.yaml", 1, 1}, codeMissingKey,
				`there is no world section (world.yaml, at the top of the world's folder, needs "world: {start: zone/room}")`)
		}
	}
	w := k.world
	k.set.Name, k.set.Banner, k.set.Start, k.set.Player, k.set.MassUnit = w.name, w.banner, w.start, w.player, w.unit
}

func (k *linker) repeated(pos Pos, what string, first Pos) {
	k.problems.errorf(pos, codeDuplicate, "%s is written twice (it is also at %s)", what, first.where())
}

func (k *linker) link(files []*file) {
	k.gather(files)
	k.addPlayer()
	slices.SortFunc(k.ordered, func(a, b *entry) int { return cmp.Compare(a.own.ID, b.own.ID) })
	for i, e := range k.ordered {
		e.index = i
		k.inherit(e, nil)
	}
	k.checkReferences(files)
	k.checkWorld()
	k.linkRenames()
	k.linkExits()
	k.linkCoordinates()
	k.linkSpawns()
	k.linkMoney()

	k.set.Templates, k.set.Ordered = make(map[string]*Template, len(k.ordered)), make([]*Template, len(k.ordered))
	for i, e := range k.ordered {
		if old := k.previous[e.ID]; old != nil && old.draft == e.draft && isLinkedAlike(old.Template, e.Template) {
			e.Template = old.Template
		}
		k.set.Templates[e.ID], k.set.Ordered[i] = e.Template, e.Template
		if e.Currency != "" {
			k.set.Currencies = append(k.set.Currencies, e.Template)
		}
	}
	slices.SortStableFunc(k.set.Currencies, func(a, b *Template) int { return cmp.Compare(b.Value, a.Value) })
}

// isLinkedAlike compares two templates from one draft, in all that a linker edits.
func isLinkedAlike(a, b *Template) bool {
	sameExit := func(x, y Exit) bool {
		return x.Name == y.Name && x.To == y.To && x.Door == y.Door && x.Doorway == y.Doorway && x.Hidden == y.Hidden && slices.Equal(x.Long, y.Long)
	}
	return a == b || a.Coords == b.Coords && a.HasCoords == b.HasCoords && a.Between == b.Between &&
		slices.EqualFunc(a.Exits, b.Exits, sameExit) && reflect.DeepEqual(a.Shop, b.Shop) && reflect.DeepEqual(a.Spawns, b.Spawns)
}

func (k *linker) gather(files []*file) {
	firsts := map[string]Pos{}
	isFirst := func(what string, pos Pos) bool {
		if first, seen := firsts[what]; seen {
			k.repeated(pos, what, first)
			return false
		}
		firsts[what] = pos
		return true
	}
	for _, f := range files {
		k.problems = append(k.problems, f.problems...)
		k.set.sources[f.name] = f.source
		for name, a := range f.assets {
			k.set.sources[name] = a.source
		}
		if f.zone != "" && k.set.Zones[f.zone] == nil {
			k.set.Zones[f.zone] = &Zone{ID: f.zone, Name: f.zone, Pos: Pos{f.name, 1, 1}}
		}
		for _, z := range f.zones {
			if isFirst("the zone section of "+quoted(z.ID), z.Pos) {
				k.set.Zones[z.ID] = z
			}
		}
		for _, m := range f.materials {
			if isFirst(fmt.Sprintf("the material %q", m.ID), m.Pos) {
				k.set.Materials[m.ID] = m
			}
		}
		for _, h := range f.help {
			if isFirst(fmt.Sprintf("the help topic %q", h.topic), h.pos) {
				k.set.Help[h.topic] = h.text
			}
		}
		for _, d := range f.drafts {
			k.add(d)
		}
	}
}

func (k *linker) add(d *draft) {
	if first := k.entries[d.ID]; first != nil {
		k.repeated(d.Pos, "the id "+quoted(d.ID), first.own.Pos)
		return
	}
	e := &entry{own: d}
	k.entries[d.ID], k.ordered = e, append(k.ordered, e)
}

func (k *linker) addPlayer() {
	if k.set.Player != "" {
		return
	}
	k.set.Player = BuiltInPlayer
	if k.entries[BuiltInPlayer] == nil {
		d := &draft{written: []written{{name: "living", on: true}}}
		d.ID, d.Zone, d.Pos, d.Living = BuiltInPlayer, ZoneOf(k.set.Start), k.world.pos, true
		k.problems = append(k.problems, d.settle()...)
		k.add(d)
	}
}

// inherit settles e and its ancestors. heirs holds those that wait for it.
func (k *linker) inherit(e *entry, heirs map[*entry]bool) {
	if e.draft != nil {
		return
	}
	if e.own.Extends == "" {
		e.draft, e.Template = e.own, &e.own.Template
		return
	}
	if heirs == nil {
		heirs = map[*entry]bool{}
	}
	heirs[e] = true
	if parent := k.find(e.own.Extends, e.own.Kind); heirs[parent] {
		k.problems.errorf(e.own.posOf("extends"), codeLoop, "%s extends itself by way of %s (remove one extends)", quoted(e.own.ID), quoted(parent.own.ID))
	} else if parent != nil {
		k.inherit(parent, heirs)
		e.parent = parent.draft
	}
	if old := k.previous[e.own.ID]; old != nil && old.own == e.own && old.parent == e.parent {
		e.draft, e.problems = old.draft, old.problems
	} else {
		e.draft = e.own.extending(e.parent, k.grammar.templates[e.own.Kind])
		e.problems = e.draft.settle()
	}
	e.Template = &e.draft.Template
	k.problems = append(k.problems, e.problems...)
}

func (k *linker) checkReferences(files []*file) {
	// What a file that cannot be read defines is unknown, rather than missing.
	unknown := map[string]bool{}
	for _, f := range files {
		unknown[f.zone] = unknown[f.zone] || f.unreadable && f.zone != ""
	}
	hintsLeft := 200 // each costs a pass over the world
	for _, f := range files {
		for _, ref := range f.references {
			e := k.entries[ref.id]
			switch {
			case ref.kind == aMaterial && k.set.Materials[ref.id] != nil:
			case ref.kind != aMaterial && e != nil:
				if e.Kind != ref.kind && ref.kind != anyHolder {
					k.problems.errorf(ref.pos, codeReference, "%s is a %s, but a %s is needed here", quoted(ref.id), e.Kind, ref.kind)
				}
			case !unknown[ZoneOf(ref.id)]:
				hint := ""
				if hintsLeft--; hintsLeft >= 0 {
					hint = k.hintFor(ref, f.zone)
				}
				k.problems.errorf(ref.pos, codeReference, "there is no %s %s%s", ref.kind, quoted(ref.id), hint)
			}
		}
	}
}

// hintFor suggests a near key in the zone that was named, or the same key in another.
func (k *linker) hintFor(ref reference, from string) string {
	var ids []string
	if ref.kind == aMaterial {
		ids = slices.Sorted(maps.Keys(k.set.Materials))
	}
	for _, e := range k.ordered {
		if e.Kind == ref.kind || ref.kind == anyHolder && (e.Container || e.Surface) {
			ids = append(ids, e.ID)
		}
	}
	zone, wanted, ok := strings.Cut(ref.id, "/")
	if !ok {
		zone, wanted = "", zone
	}
	var neighbours []string
	elsewhere := ""
	for _, id := range ids {
		if itsZone, key, _ := strings.Cut(id, "/"); itsZone == zone {
			neighbours = append(neighbours, key)
		} else if elsewhere == "" && strings.EqualFold(key, wanted) {
			elsewhere = id
		}
	}
	if near, ok := english.Closest(wanted, neighbours); ok && zone == from {
		return fmt.Sprintf(" (did you mean %q?)", near)
	} else if ok || elsewhere != "" {
		if elsewhere == "" {
			elsewhere = zone + "/" + near
		}
		return fmt.Sprintf(" (did you mean %q?)", elsewhere)
	}
	return " (define it, or write zone/key for one in another zone)"
}

func (k *linker) checkWorld() {
	if player := k.entries[k.set.Player]; player != nil && !player.Living && !player.draft.doubtful {
		k.problems.errorf(player.Pos, codeContradiction, `%s is the world's player, so it must be a living (add "living: true")`, quoted(player.ID))
	}
	if start := k.find(k.set.Start, Room); start != nil && k.set.Zones[start.Zone].Draft {
		k.problems.errorf(k.set.Zones[start.Zone].Pos, codeContradiction, "the start is in this zone, so it cannot be a draft (players could not enter)")
	}
}

func (k *linker) linkRenames() {
	for _, e := range k.ordered {
		for _, former := range e.draft.was {
			switch heir := k.set.Renamed[former]; {
			case k.entries[former] != nil:
				k.problems.errorf(e.draft.posOf("was"), codeContradiction, "%s cannot be a former id, since it still exists (remove one of them)", quoted(former))
			case heir != "" && heir != e.ID:
				k.problems.errorf(e.draft.posOf("was"), codeDuplicate, "%s is also a former id of %s (only one template can take it over)", quoted(former), quoted(heir))
			default:
				k.set.Renamed[former] = e.ID
			}
		}
	}
}
