package reload

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxNamed is how many ids a summary gives of each sort.
const maxNamed = 6

// summarize says what a reload has changed, and whether that is anything.
func summarize(plan *world.Plan, previous *content.Set, outcome world.Outcome) (summary string, differs bool) {
	set := plan.Set()
	heirs := maps.Clone(set.Renamed)
	for _, r := range outcome.Renames {
		heirs[r.From] = r.To.ID
	}
	var removed []string
	renamedTo := map[string]bool{}
	for _, id := range plan.Gone() {
		if heir, ok := heirs[id]; ok {
			renamedTo[heir] = true
		} else {
			removed = append(removed, id)
		}
	}
	notes := lateRenames(outcome.Renames, previous)
	var added, changed, renamed []string
	for _, t := range plan.Changed() {
		switch {
		case previous.Templates[t.ID] != nil:
			changed = append(changed, t.ID)
		case renamedTo[t.ID]:
			renamed = append(renamed, t.ID)
		default:
			added = append(added, t.ID)
		}
	}
	var parts []string
	for _, sort := range []struct {
		verb string
		ids  []string
	}{
		{"changed", append(changed, otherChanges(set, previous)...)},
		{"added", added},
		{"renamed", renamed},
		{"moved", slices.Compact(slices.Sorted(slices.Values(outcome.Moved)))},
		{"removed", removed},
	} {
		if len(sort.ids) > 0 {
			parts = append(parts, sort.verb+" "+listSome(sort.ids))
		}
	}
	if len(parts) == 0 && len(notes) == 0 {
		return "Reloaded: nothing has changed.", false
	}
	if len(parts) == 0 {
		return joinLines("Reloaded.", joinLines(notes...)), true
	}
	summary = "Reloaded: " + strings.Join(parts, "; ") + "."
	if slices.ContainsFunc(removed, func(id string) bool { return previous.Templates[id].Kind == content.Room }) {
		summary += " Removed rooms lie dormant with their contents: see DORMANT."
	}
	return joinLines(summary+suspectRename(removed, added, set, previous), joinLines(notes...)), true
}

func listSome(names []string) string {
	if len(names) > maxNamed+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxNamed], ", "), len(names)-maxNamed)
	}
	return english.List(names, "and")
}

// otherChanges names what differs besides the templates.
func otherChanges(set, previous *content.Set) []string {
	settings := func(s *content.Set) []any { return []any{s.Name, s.Banner, s.Start, s.Players, s.MassUnit} }
	zones := func(s *content.Set) any {
		return without(s.Zones, func(z *content.Zone) { z.Pos = content.Pos{} })
	}
	materials := func(s *content.Set) any {
		return without(s.Materials, func(m *content.Material) { m.Pos = content.Pos{} })
	}
	var names []string
	for _, part := range []struct {
		name      string
		now, then any
	}{
		{"the world's settings", settings(set), settings(previous)},
		{"the rules", set.DefinesAlike(previous), true},
		{"the zones", zones(set), zones(previous)},
		{"the materials", materials(set), materials(previous)},
		{"the help", set.Help, previous.Help},
		{"the hints", set.Hints, previous.Hints},
		{"the messages", set.Messages, previous.Messages},
	} {
		if !reflect.DeepEqual(part.now, part.then) {
			names = append(names, part.name)
		}
	}
	return names
}

// without returns copies of the values, less what erase takes from each.
func without[T any](all map[string]*T, erase func(*T)) map[string]T {
	copies := map[string]T{}
	for id, original := range all {
		value := *original
		erase(&value)
		copies[id] = value
	}
	return copies
}

// onlyRewords reports whether a plan changes nothing but what is shown.
func onlyRewords(plan *world.Plan, previous *content.Set) bool {
	for _, t := range plan.Changed() {
		if before := previous.Templates[t.ID]; before == nil || !t.WorksLike(before) {
			return false
		}
	}
	return len(plan.Gone()) == 0 && len(otherChanges(plan.Set(), previous)) == 0
}
