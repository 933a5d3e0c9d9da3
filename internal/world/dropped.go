package world

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

// A spawn entry that leaves one holder and turns up in another has moved. It
// brings along what it made, and makes nothing more.

// moveTime is how long a builder may take between the two halves of a move.
const moveTime = time.Hour

// droppedEntries is the entries at one path that a holder has lately lost.
type droppedEntries struct {
	Holder string `json:"holder"`
	Path   string `json:"path"`
	entryTally
	Things []string `json:"things,omitempty"` // what is left of all that they made
	Until  int64    `json:"until"`            // Unix seconds
}

// entryTally is a number of entries, and the sum of their counts.
type entryTally struct {
	Entries int   `json:"entries"`
	Count   int64 `json:"count"`
}

// tallyEntries adds entries and those nested in them to their paths' tallies.
func tallyEntries(tallies map[string]entryTally, prefix string, entries []content.Spawn) map[string]entryTally {
	for _, e := range entries {
		path := prefix + e.Thing
		tallies[path] = entryTally{tallies[path].Entries + 1, tallies[path].Count + e.Count}
		tallyEntries(tallies, path+pathSeparator, e.Spawns)
	}
	return tallies
}

func (t *Thing) writtenTallies() map[string]entryTally {
	return tallyEntries(map[string]entryTally{}, "", t.ownEntries())
}

// holderEntries is what a holder's template wrote before a reload.
type holderEntries struct {
	holder  *Thing
	tallies map[string]entryTally
}

// entriesOfChanged comes before a plan is swapped in.
func (w *World) entriesOfChanged(plan *Plan) (holders []holderEntries) {
	keys := slices.Clone(plan.gone)
	for _, template := range plan.changed {
		keys = append(keys, keyOf(template))
	}
	for _, key := range keys {
		k := w.kinds[key]
		if k == nil || len(k.Spawns) == 0 {
			continue
		}
		for _, t := range slices.SortedFunc(slices.Values(k.things), byArrival) {
			if t.isWritten() {
				holders = append(holders, holderEntries{t, t.writtenTallies()})
			}
		}
	}
	return holders
}

// noteDropped records the entries that the reload in hand takes from their holders.
func (w *World) noteDropped(holders []holderEntries) {
	w.dropped.DeleteFunc(func(key string) bool { return w.dropped.rows[key].Until < w.now.Unix() })
	renames := map[string]Rename{}
	for _, r := range w.revision.Renames {
		renames[r.From] = r
	}
	orphans := orphanFinder{w, map[string]map[descent][]string{}}
	for _, h := range holders {
		if !h.holder.exists {
			continue
		}
		written := h.holder.writtenTallies()
		for _, former := range slices.Sorted(maps.Keys(h.tallies)) {
			path, _ := renamedPath(former, renames)
			before := h.tallies[former]
			now := written[path]
			if now.Entries >= before.Entries {
				continue
			}
			w.dropped.Put(h.holder.id+pathSeparator+path, droppedEntries{
				Holder: h.holder.id, Path: path,
				entryTally: entryTally{before.Entries - now.Entries, before.Count - now.Count},
				Things:     orphans.of(h.holder, path),
				Until:      w.now.Add(moveTime).Unix(),
			})
		}
	}
	w.revision.dropped = map[string][]string{}
	for _, key := range w.dropped.Keys() {
		id := templateAt(w.dropped.rows[key].Path)
		w.revision.dropped[id] = append(w.revision.dropped[id], key)
	}
}

// orphanFinder finds the things whose entries are no longer written. It goes
// through each template's things once.
type orphanFinder struct {
	world      *World
	byTemplate map[string]map[descent][]string
}

// descent is a holder, and how deeply an entry is nested in its own.
type descent struct {
	holder *Thing
	depth  int
}

// of returns the ids of those that a holder's entries at a path made.
func (f orphanFinder) of(holder *Thing, path string) []string {
	id := templateAt(path)
	if f.byTemplate[id] == nil {
		f.byTemplate[id] = f.find(id)
	}
	return f.byTemplate[id][descent{holder, strings.Count(path, pathSeparator)}]
}

func (f orphanFinder) find(templateID string) map[descent][]string {
	found := map[descent][]string{}
	for _, t := range slices.SortedFunc(slices.Values(f.world.Instances(templateID)), byArrival) {
		if _, written := t.entry(); written {
			continue
		}
		for d := (descent{t.origin.holder, 0}); d.holder.Exists(); d = (descent{d.holder.origin.holder, d.depth + 1}) {
			found[d] = append(found[d], t.id)
		}
	}
	return found
}

// takeOverDropped has a new entry take the place of a like one that was lately
// dropped, and reports whether there was one.
func (w *World) takeOverDropped(e content.Spawn, holders []*Thing, rankIn func(*Thing) int) bool {
	if w.revision == nil || len(holders) == 0 {
		return false
	}
	for _, key := range w.revision.dropped[e.Thing] {
		d, _ := w.dropped.Get(key)
		if !w.canBecome(d, e) {
			continue
		}
		w.editTraits(w.things[d.Holder], ChangedNotes, func(tr *traits) { tr.Spawned = withEntry(tr.Spawned, d.Path, tr.Spawned[d.Path]-1) })
		taken := len(d.Things)
		if d.Entries > 1 {
			taken = min(taken, int(e.Count)*len(holders))
		}
		for _, id := range d.Things[:taken] {
			w.rehome(w.things[id], e, holders, rankIn)
		}
		d.Entries--
		d.Count -= e.Count
		d.Things = d.Things[taken:]
		w.dropped.Put(key, d)
		w.revision.Moved = append(w.revision.Moved, e.Thing)
		return true
	}
	return false
}

// canBecome reports whether one of some dropped entries is still unwritten, and has an entry's count.
func (w *World) canBecome(d droppedEntries, e content.Spawn) bool {
	holder := w.things[d.Holder]
	fits := d.Entries == 1 && d.Count == e.Count || d.Entries > 1 && d.Count > e.Count
	return fits && holder != nil && holder.readTraits().Spawned[d.Path] > holder.writtenTallies()[d.Path].Entries
}

// rehome makes a thing, which may be gone, an entry's own, and moves it there unless a player has it.
func (w *World) rehome(t *Thing, e content.Spawn, holders []*Thing, rankIn func(*Thing) int) {
	if t == nil {
		return
	}
	home := holders[max(slices.Index(holders, t.origin.holder), 0)]
	if home.stemsFrom(t) {
		return
	}
	// What a respawn has made up for is no longer the entry's to fetch.
	replaced := e.Respawn > 0 && !t.IsLiving() && !t.AtOrigin()
	moves := home != t.origin.holder && t.isUnclaimed() && !replaced
	next := t.state
	next.origin = origin{home, rankIn(home)}
	w.set(t, next)
	if moves && t.canGoHome() {
		w.forced(func() { w.moveHome(t) })
	}
}

// stemsFrom reports whether the thing is other, or spawned in something that stems from it.
func (t *Thing) stemsFrom(other *Thing) bool {
	for t != nil && t != other {
		t = t.origin.holder
	}
	return t != nil
}

// isUnclaimed reports whether a thing is where it spawned or loose in a place,
// and no player has it, is in it, or has taken it from a stack.
func (t *Thing) isUnclaimed() bool {
	loose := t.holder != nil && t.holder.IsPlace() && !t.IsStack()
	return (t.AtOrigin() || loose) && !t.heldByPlayer() && !t.hasPlayer(nil)
}
