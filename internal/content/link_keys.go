package content

// Linker is what a Key's Link sees of the world. The world may have errors, and its
// templates lack their exits and what other Links complete.
type Linker struct {
	linker *linker
	pos    Pos             // of the key
	tags   map[string]bool // made when first asked for
}

// linkKeys runs the Link of each key that a template has, and those of sections and world keys.
func (k *linker) linkKeys() {
	l := &Linker{linker: k}
	for _, e := range k.ordered {
		for _, v := range e.values {
			if facts := v.key.facts(); facts.links {
				l.pos = e.draft.posOf(facts.name)
				e.links.values = e.links.values.with(v.key, v.key.link(l, v.value))
			}
		}
	}
	k.linkSections(l)
	for _, key := range k.grammar.extension.WorldKeys {
		key.link(l, k.world)
	}
}

// Set returns the set that is being made. It has its zones, sections and world keys, but no templates yet.
func (l *Linker) Set() *Set { return l.linker.set }

// AddEntrance notes a room that players can reach from anywhere, so that `check` counts it as reached.
func (l *Linker) AddEntrance(room string) { l.Set().Entrances = append(l.Set().Entrances, room) }

// Zone returns the zone that wrote the value, which for an inherited one is the ancestor's.
func (l *Linker) Zone() string { return ZoneOf(l.pos.File) }

// Thing returns the thing with a full id, or nil. IDOf has already reported any id of its own that is missing.
func (l *Linker) Thing(id string) *Template {
	if e := l.linker.find(id, Thing); e != nil {
		return e.Template
	}
	return nil
}

// Doubtful reports whether some of a template's keys could not be read, so that what
// seems to be missing from it is not worth another error.
func (l *Linker) Doubtful(t *Template) bool { return l.linker.entries[t.ID].draft.doubtful }

// HasTag reports whether any template has the tag.
func (l *Linker) HasTag(tag string) bool {
	if l.tags == nil {
		l.tags = map[string]bool{}
		for _, e := range l.linker.ordered {
			for _, own := range e.Tags {
				l.tags[own] = true
			}
		}
	}
	return l.tags[tag]
}

// HasCoins reports whether any thing is a coin.
func (l *Linker) HasCoins() bool { return len(l.linker.coins) > 0 }

// Errorf reports an error at the key. The code is CodeReference or CodeContradiction.
func (l *Linker) Errorf(code, format string, args ...any) {
	l.linker.problems.errorf(l.pos, code, format, args...)
}

// NoSuchThing reports that an id names no thing, with a hint.
func (l *Linker) NoSuchThing(id string) {
	hint := l.linker.hintFor(reference{id, l.pos, Thing}, "")
	l.Errorf(CodeReference, "there is no thing %s%s", quoted(id), hint)
}
