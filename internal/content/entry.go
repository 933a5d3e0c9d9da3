package content

import (
	"reflect"
	"slices"
)

// entry is one template on its way into a Set.
type entry struct {
	// Template is the draft's, which other loads share, and so is only read.
	*Template
	id    string
	kind  Kind
	index int // in linker.ordered

	own       *draft // as its file has it
	draft     *draft // with what it inherits, and completed
	parent    *draft // that it inherited from
	ancestors int
	problems  Diagnostics // from completing what it inherits

	links    links
	finished *Template
}

// links is the part of a template that depends on other templates.
type links struct {
	exits     []Exit
	coords    [3]int
	hasCoords bool
	pinned    bool
	between   [2]string
	spawns    []Spawn
	values    keyValues
	script    *Script
}

func (e *entry) use(d *draft) {
	e.draft = d
	e.Template = &d.Template
	e.links = links{between: d.Between, spawns: slices.Clip(d.Spawns), values: d.values, script: d.Script}
}

// finish joins the draft and its links, unless the entry of the last load, which
// may be nil, joined the same.
func (e *entry) finish(last *entry) {
	if last != nil && last.draft == e.draft && last.links.equal(&e.links) {
		e.links = last.links
		e.finished = last.finished
		return
	}
	l := &e.links
	if l.equal(&links{between: e.Between, spawns: e.Spawns, values: e.values, script: e.Script}) {
		e.finished = e.Template
		return
	}
	t := *e.Template
	t.Pinned = l.pinned
	t.Exits = l.exits
	t.Coords, t.HasCoords = l.coords, l.hasCoords
	t.Between = l.between
	t.Spawns = l.spawns
	t.values = l.values
	t.Script = l.script
	e.finished = &t
}

func (l *links) equal(m *links) bool {
	sameExit := func(a, b Exit) bool {
		return a.Name == b.Name && a.To == b.To && a.Door == b.Door && a.Doorway == b.Doorway &&
			a.Hidden == b.Hidden && slices.Equal(a.Long, b.Long)
	}
	return l.coords == m.coords && l.hasCoords == m.hasCoords && l.pinned == m.pinned && l.between == m.between &&
		slices.EqualFunc(l.exits, m.exits, sameExit) &&
		(len(l.spawns)+len(m.spawns) == 0 || reflect.DeepEqual(l.spawns, m.spawns)) &&
		l.values.equal(m.values) && l.script == m.script
}
