package content

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/mass"
)

// load sums up what spawns in and on one holder. Its figures stop growing just
// past their limits.
type load struct {
	inside, onTop mass.Mass
	direct, all   int64
	depth         int
}

// weigher works out each template's load once, by entry.index.
type weigher struct {
	*linker
	loads []load
	state []progress
	// innerFirst lists each template after all that spawns in it.
	innerFirst []*entry
	looped     bool // or too deep to follow, so that innerFirst is in no order
	depth      int
}

type progress uint8

const (
	unseen progress = iota
	underway
	done
)

// linkSpawns adds `container` lines to their holders, and checks that all fits.
func (k *linker) linkSpawns() {
	inHolders := k.addContainerLines()
	w := weigher{linker: k, loads: make([]load, len(k.ordered)), state: make([]progress, len(k.ordered))}
	var things int64
	var total mass.Mass
	for _, e := range k.ordered {
		l := w.loadOf(e)
		if e.kind == Room && things <= maxSpawned && total <= mass.Max {
			things += l.all
			total += l.inside
			if things > maxSpawned || total > mass.Max {
				k.problems.errorf(e.Pos, codeLimit,
					"with this room the world spawns more than its limit of %d things or %s (lower some counts)",
					maxSpawned, mass.Max.Format(k.set.MassUnit))
			}
		}
	}
	if !w.looped && len(inHolders) > 0 {
		w.checkPlacedOnce(inHolders)
	}
}

// addContainerLines returns the things whose line names a holder that is not a room.
func (k *linker) addContainerLines() (inHolders []*entry) {
	for _, e := range k.ordered {
		holder := k.entries[e.draft.holder]
		if holder == nil {
			continue
		}
		if !holder.Container && !holder.Surface {
			if !holder.draft.doubtful {
				k.problems.errorf(e.draft.posOf("container"), CodeReference,
					`%s holds nothing (name a room, or give it "capacity")`, quoted(holder.ID))
			}
			continue
		}
		spawn := Spawn{Thing: e.ID, Count: 1, ByContainer: true}
		if !holder.Container {
			spawn.Placement = OnTop
		}
		holder.links.spawns = append(holder.links.spawns, spawn)
		if holder.Kind != Room {
			inHolders = append(inHolders, e)
		}
	}
	return inHolders
}

func (w *weigher) loadOf(e *entry) load {
	if w.depth > 10*maxSpawnDepth { // spares the stack; the caller reports the limit
		w.looped = true
		return load{depth: maxSpawnDepth}
	}
	if w.state[e.index] == unseen {
		w.state[e.index] = underway
		w.depth++
		w.loads[e.index] = w.fill(e, e, load{}, e.links.spawns)
		w.depth--
		w.state[e.index] = done
		w.innerFirst = append(w.innerFirst, e)
	}
	return w.loads[e.index]
}

// fill adds spawns, which writer's template lists, to the load of a holder. A load
// with an error comes back empty, so that the holders around it are not blamed too.
func (w *weigher) fill(writer, holder *entry, l load, spawns []Spawn) load {
	if len(spawns) == 0 {
		return l
	}
	for _, s := range spawns {
		thing := w.find(s.Thing, Thing)
		if thing == nil {
			continue
		}
		pos := spawnPos(writer, thing, s)
		if w.state[thing.index] == underway {
			w.looped = true
			w.problems.errorf(pos, codeLoop,
				"%s would spawn inside itself without end, by way of %s (remove one of the entries)",
				quoted(thing.ID), quoted(writer.ID))
			continue
		}
		if !holder.draft.doubtful && !thing.draft.doubtful {
			w.checkFit(pos, holder, thing, s, holder != writer)
		}
		l.add(thing.Template, s, w.fill(writer, thing, w.loadOf(thing), s.Spawns))
	}
	if !w.checkLoad(writer, holder, l) {
		return load{}
	}
	return l
}

func spawnPos(writer, thing *entry, s Spawn) Pos {
	if s.ByContainer {
		return thing.draft.posOf("container")
	}
	key := [...]string{Inside: "contents", OnTop: "on_top", Worn: "wearing", Wielded: "wielding"}[s.Placement]
	return writer.draft.posOf(key, "contents")
}

func (l *load) add(thing *Template, s Spawn, inner load) {
	each := thing.Mass
	if !thing.IgnoreMass {
		each += inner.inside + inner.onTop
	}
	added, ok := each.Times(s.Count)
	if !ok {
		added = mass.Max + 1
	}
	shelf := &l.inside
	if s.Placement == OnTop {
		shelf = &l.onTop
	}
	*shelf = min(*shelf+added, mass.Max+1)
	count := s.Count
	if thing.Stackable {
		count = 1
	}
	l.direct += count
	l.all = min(l.all+count*(1+inner.all), maxSpawned+1)
	l.depth = max(l.depth, 1+inner.depth)
}

// checkFit reports a thing that its holder cannot take, whatever it weighs. A
// template's own keys were checked when it was completed, so that leaves nested entries.
func (w *weigher) checkFit(pos Pos, holder, thing *entry, s Spawn, nested bool) {
	refuse := func(format string) {
		w.problems.errorf(pos, CodeContradiction, format, quoted(holder.ID), quoted(thing.ID))
	}
	switch {
	case nested && s.Placement == Inside && !holder.Container:
		refuse(`%s is not a container, so %s cannot spawn in it (give it "capacity")`)
	case nested && s.Placement == OnTop && !holder.Surface:
		refuse(`%s is not a surface, so %s cannot spawn on it (give it "surface: true")`)
	case nested && s.Placement >= Worn && !holder.Living:
		refuse(`%s is not a living, so it cannot wear or wield %s (put that under contents)`)
	case !holder.accepts(thing.Template):
		refuse("%s does not accept %s (give that one of the tags under accepts)")
	case s.Placement == Worn && thing.Wear == "":
		refuse(`%s cannot wear %s (give that a slot with "wear")`)
	}
}

func (e *entry) accepts(thing *Template) bool {
	if len(e.Accepts) == 0 || thing.Living {
		return true
	}
	return slices.ContainsFunc(thing.Tags, func(tag string) bool { return slices.Contains(e.Accepts, tag) })
}

func (w *weigher) checkLoad(writer, holder *entry, l load) bool {
	pos := writer.draft.posOf("contents", "on_top", "wearing", "wielding", "capacity")
	id := holder.ID
	unit := w.set.MassUnit
	switch {
	case l.direct > maxSpawnedInPlace:
		w.problems.errorf(pos, codeLimit,
			"%q spawns %d things, and the limit for one place is %d (make them stackable)", id, l.direct, maxSpawnedInPlace)
	case l.all > maxSpawned:
		w.problems.errorf(pos, codeLimit, "%q spawns more than the limit of %d things (lower some counts)", id, maxSpawned)
	case l.depth > maxSpawnDepth:
		w.problems.errorf(pos, codeLimit, "%q spawns things nested more than the limit of %d deep", id, maxSpawnDepth)
	case holder.Mass+l.inside+l.onTop > mass.Max:
		w.problems.errorf(pos, codeLimit,
			"%q and what it spawns weigh more than the limit of %s (lower some counts)", id, mass.Max.Format(unit))
	case holder.draft.doubtful:
		return true
	case holder.Container && l.inside > holder.Capacity:
		w.problems.errorf(pos, codeOverfull, "%q is overfilled: %s spawns in it, which is %s more than it holds (raise its capacity)",
			id, l.inside.Format(unit), (l.inside - holder.Capacity).Format(unit))
	case holder.Surface && l.onTop > holder.SurfaceCapacity:
		w.problems.errorf(pos, codeOverfull,
			"%q is overfilled: %s spawns on it, which is %s more than it bears (raise its surface_capacity)",
			id, l.onTop.Format(unit), (l.onTop - holder.SurfaceCapacity).Format(unit))
	default:
		return true
	}
	return false
}

// checkPlacedOnce reports `container` lines that do not name one particular thing.
func (w *weigher) checkPlacedOnce(inHolders []*entry) {
	const many = 2
	placed := make([]int64, len(w.ordered))
	var count func(spawns []Spawn, holders int64)
	count = func(spawns []Spawn, holders int64) {
		for _, s := range spawns {
			if thing := w.find(s.Thing, Thing); thing != nil {
				placed[thing.index] = min(placed[thing.index]+holders*s.Count, many)
				count(s.Spawns, min(holders*s.Count, many))
			}
		}
	}
	for _, e := range slices.Backward(w.innerFirst) {
		if e.kind == Room {
			placed[e.index] = 1
		} else if slices.Contains(w.set.Players, e.id) {
			placed[e.index] = many
		}
		count(e.links.spawns, placed[e.index])
	}
	for _, thing := range inHolders {
		holder := w.entries[thing.draft.holder]
		pos := thing.draft.posOf("container")
		switch placed[holder.index] {
		case 0:
			w.problems.errorf(pos, CodeReference, "the holder %s is placed nowhere (put it in a room)", quoted(holder.ID))
		case many:
			w.problems.errorf(pos, CodeReference,
				"the holder %s is placed more than once (list this under the contents of one entry instead)", quoted(holder.ID))
		}
	}
}
