package content

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// BuiltInPlayer is the id of the template of characters in a world that names none.
const BuiltInPlayer = "oxidus/player"

// linker does all that takes more than one file. It goes on after errors, so
// each step passes over references that lead nowhere.
type linker struct {
	grammar  *grammar
	set      *Set
	world    *writtenWorld
	previous map[string]*entry
	standing *Set // whose claims stand
	entries  map[string]*entry
	ordered  []*entry
	coins    map[string]*entry // the first of each currency
	problems Diagnostics
}

func newLinker(g *grammar, previous map[string]*entry, problems Diagnostics) *linker {
	return &linker{
		grammar: g, previous: previous, problems: problems,
		set: &Set{
			Zones: map[string]*Zone{}, Materials: map[string]*Material{}, Renamed: map[string]string{},
			Help: map[string]markup.Text{}, Hints: map[string]markup.Text{},
			sources: map[string]string{}, grammar: g,
		},
	}
}

// find returns the template with that id if it is of that kind, or nil.
func (k *linker) find(id string, kind Kind) *entry {
	if e := k.entries[id]; e != nil && e.kind == kind {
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
	k.set.Name = w.name
	k.set.Banner = w.banner
	k.set.Start = w.start
	k.set.Players = w.players
	k.set.MassUnit = w.unit
	k.set.worldValues = w.values
}

func (k *linker) repeated(pos Pos, what string, first Pos) {
	k.problems.errorf(pos, codeDuplicate, "%s is written twice (it is also at %s)", what, first.where())
}

func (k *linker) link(files []*file, scripts *scriptLoad) {
	templates := 0
	for _, f := range files {
		templates += len(f.drafts)
	}
	k.entries = make(map[string]*entry, templates+1)
	k.ordered = make([]*entry, 0, templates+1)
	k.gather(files)
	k.gatherSections(files)
	k.addPlayer()
	slices.SortFunc(k.ordered, func(a, b *entry) int { return cmp.Compare(a.id, b.id) })
	for i, e := range k.ordered {
		e.index = i
		k.inherit(e, nil)
		e.links.script = scripts.linked(e.Script)
	}
	k.checkReferences(files)
	k.checkMentions(files)
	k.checkWorld()
	k.linkRenames()
	k.linkExits()
	k.linkCoordinates()
	k.linkSpawns()
	k.linkCoins()
	k.linkKeys()
	k.fillSet()
}

// fillSet puts the linked templates in the set.
func (k *linker) fillSet() {
	k.set.Templates = make(map[string]*Template, len(k.ordered))
	k.set.Ordered = make([]*Template, len(k.ordered))
	for i, e := range k.ordered {
		e.finish(k.previous[e.id])
		k.set.Templates[e.id] = e.finished
		k.set.Ordered[i] = e.finished
		if e.kind == Thing && e.Currency != "" {
			k.set.Currencies = append(k.set.Currencies, e.finished)
		}
	}
	slices.SortStableFunc(k.set.Currencies, func(a, b *Template) int { return cmp.Compare(b.Value, a.Value) })
	k.awardCoins()
	slices.SortFunc(k.set.Contests, byPrize)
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
		k.problems = append(append(k.problems, f.problems...), f.warnings...)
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
		for _, h := range f.hints {
			for _, word := range h.words {
				if isFirst("the hint for "+quoted(word), h.pos) {
					k.set.Hints[english.Fold(word)] = h.text
				}
			}
		}
		for _, m := range f.messages {
			if isFirst("the message "+quoted(m.message.ID), m.pos) {
				k.addRewording(m)
			}
		}
		for _, d := range f.drafts {
			k.add(d)
		}
	}
}

func (k *linker) addRewording(m rewording) {
	if k.set.Messages == nil {
		k.set.Messages = map[*message.Message]message.Sentence{}
	}
	k.set.Messages[m.message] = m.sentence
}

func (k *linker) add(d *draft) {
	if first := k.entries[d.ID]; first != nil {
		k.repeated(d.Pos, "the id "+quoted(d.ID), first.own.Pos)
		return
	}
	e := &entry{id: d.ID, own: d, kind: d.Kind}
	k.entries[d.ID] = e
	k.ordered = append(k.ordered, e)
}

func (k *linker) addPlayer() {
	if len(k.set.Players) > 0 {
		return
	}
	k.set.Players = []string{BuiltInPlayer}
	if k.entries[BuiltInPlayer] == nil {
		d := &draft{written: []written{{name: "living", on: true}}}
		d.ID = BuiltInPlayer
		d.Zone = ZoneOf(k.set.Start)
		d.Pos = k.world.pos
		d.Living = true
		k.problems = append(k.problems, d.complete()...)
		k.add(d)
	}
}

func (k *linker) checkWorld() {
	for _, id := range k.set.Players {
		if player := k.entries[id]; player != nil && !player.Living && !player.draft.doubtful {
			k.problems.errorf(player.Pos, CodeContradiction,
				`%s is the world's player, so it must be a living (add "living: true")`, quoted(player.ID))
		}
	}
	if start := k.find(k.set.Start, Room); start != nil && k.set.Zones[start.Zone].Draft {
		k.problems.errorf(k.set.Zones[start.Zone].Pos, CodeContradiction,
			"the start is in this zone, so it cannot be a draft (players could not enter)")
	}
}

func (k *linker) linkRenames() {
	for _, e := range k.ordered {
		for _, former := range e.draft.was {
			switch heir := k.set.Renamed[former]; {
			case k.entries[former] != nil:
				k.problems.errorf(e.draft.posOf("was"), CodeContradiction,
					"%s cannot be a former id, since it still exists (remove one of them)", quoted(former))
			case heir != "" && heir != e.ID:
				k.problems.errorf(e.draft.posOf("was"), codeDuplicate,
					"%s is also a former id of %s (only one template can take it over)", quoted(former), quoted(heir))
			default:
				k.set.Renamed[former] = e.ID
			}
		}
	}
}
