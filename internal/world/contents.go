package world

import (
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

// spawnContents gives a holder its door and each entry that has not yet spawned there.
func (w *World) spawnContents(holder *Thing) error {
	entries := holder.ownEntries()
	if door := holder.kind.VesselDoor; door != "" && holder.Gate() == holder {
		entries = append(slices.Clip(entries), content.Spawn{Thing: door, Count: 1})
	}
	if len(entries) == 0 {
		return nil
	}
	s := contentSpawner{world: w, holder: holder, done: holder.readTraits().Spawned}
	if err := s.spawnEntries("", entries, func() []*Thing { return []*Thing{holder} }); err != nil {
		return err
	}
	recorded := holder.readTraits().Spawned // read again, since an entry that has just moved to another holder was taken out
	for path, n := range recorded {
		s.seen[path] = max(s.seen[path], n)
	}
	if !maps.Equal(s.seen, recorded) {
		w.editTraits(holder, ChangedNotes, func(tr *traits) { tr.Spawned = s.seen })
	}
	return nil
}

// contentSpawner spawns the entries that a holder's record does not count yet.
//
// The record counts entries by path. An entry's path is the template ids of the entries
// that it is nested in, and then its own. So a builder may reorder entries, at any
// depth, and nothing spawns again.
type contentSpawner struct {
	world  *World
	holder *Thing // whose record it is; nil for entries that are nested in a new one
	// done is the record, and seen counts the entries that have been come to, both by path.
	done, seen map[string]int
}

// pathSeparator is in no id.
const pathSeparator = "\n"

// templateAt returns the id of what the entries at a path spawn.
func templateAt(path string) string { return path[strings.LastIndex(path, pathSeparator)+1:] }

// spawnEntries spawns those of the entries at one path that are new. holders returns what
// they spawn in, and is called only for a new one. It is nil if the holders have just
// been made with all their contents, and then the entries are only counted.
func (s *contentSpawner) spawnEntries(prefix string, entries []content.Spawn, holders func() []*Thing) error {
	if s.seen == nil {
		s.seen = map[string]int{}
	}
	ranks := map[string]int{}
	for _, e := range entries {
		path := prefix + e.Thing
		nth := ranks[e.Thing]
		rankIn := func(holder *Thing) int {
			if prefix == "" {
				return nth
			}
			return nth + countEntries(holder.ownEntries(), e.Thing)
		}
		ranks[e.Thing]++
		s.seen[path]++
		inner, err := s.spawnIfNew(entryKey{s.holder, path, s.seen[path]}, e, holders, rankIn)
		if err != nil {
			return err
		}
		if len(e.Spawns) > 0 {
			if err := s.spawnEntries(path+pathSeparator, e.Spawns, inner); err != nil {
				return err
			}
		}
	}
	return nil
}

// spawnIfNew spawns an entry if it is new. It returns the holders of the entries
// that are nested in it, or nil if those have just been made with their contents.
func (s *contentSpawner) spawnIfNew(key entryKey, e content.Spawn, holders func() []*Thing, rankIn func(*Thing) int) (func() []*Thing, error) {
	w := s.world
	count := e.Count
	isNew := key.nth > s.done[key.path]
	if holders == nil || w.plan.set.Templates[e.Thing] == nil {
		w.noteSpawned(key, e.Count)
		return nil, nil
	}
	made := func() []*Thing { return w.spawnedBy(holders(), e.Thing, rankIn) }
	if !isNew {
		count = w.shortfall(key, e.Count)
	}
	if count == 0 || isNew && w.takeOverDropped(e, holders(), rankIn) {
		return made, nil
	}
	w.noteSpawned(key, e.Count)
	for _, holder := range holders() {
		if err := w.spawnEntry(holder, e, rankIn(holder), count, false); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func countEntries(entries []content.Spawn, templateID string) (count int) {
	for _, e := range entries {
		if e.Thing == templateID {
			count++
		}
	}
	return count
}

// spawnedBy returns what one entry has made in some holders, wherever it is now.
func (w *World) spawnedBy(holders []*Thing, templateID string, rankIn func(*Thing) int) []*Thing {
	return slices.DeleteFunc(w.Instances(templateID), func(t *Thing) bool {
		return !slices.Contains(holders, t.origin.holder) || t.origin.rank != rankIn(t.origin.holder)
	})
}

// ownEntries returns what the thing's template writes to spawn in it.
func (t *Thing) ownEntries() []content.Spawn {
	if len(t.kind.Spawns) == 0 || t.isWritten() {
		return t.kind.Spawns
	}
	return slices.DeleteFunc(slices.Clone(t.kind.Spawns), func(e content.Spawn) bool { return e.ByContainer })
}

// entries returns its own entries, then those nested in the entry that spawned it.
func (t *Thing) entries() []content.Spawn {
	entries := t.ownEntries()
	if own, ok := t.entry(); ok && len(own.Spawns) > 0 {
		entries = slices.Concat(entries, own.Spawns)
	}
	return entries
}

// entry returns the entry that spawned the thing, if that is still written.
func (t *Thing) entry() (content.Spawn, bool) {
	if t.origin.holder.Exists() {
		rank := 0
		for _, e := range t.origin.holder.entries() {
			if e.Thing != t.kind.ID {
				continue
			}
			if rank == t.origin.rank {
				return e, true
			}
			rank++
		}
	}
	return content.Spawn{}, false
}

// homeRoom returns the room whose entries the thing stems from. It is nil for a
// character's first kit, and for what staff, scripts and shops make.
func (t *Thing) homeRoom() *Thing {
	for t.Exists() && !t.IsRoom() {
		t = t.origin.holder
	}
	if !t.Exists() {
		return nil
	}
	return t
}

func (t *Thing) isWritten() bool { return t.homeRoom() != nil }
