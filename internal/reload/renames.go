package reload

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// lateRenames says what becomes of each new `was` whose template is in the world
// already. It is for the loop, before the set is swapped in.
func lateRenames(w *world.World, set *content.Set) (notes []string) {
	previous := w.Set()
	for _, former := range slices.Sorted(maps.Keys(set.Renamed)) {
		id := set.Renamed[former]
		if previous.Renamed[former] == id || previous.Templates[id] == nil {
			continue
		}
		old, kind := w.Instances(former), set.Templates[id].Kind
		late := fmt.Sprintf(`"was: %s" comes too late, since the %s %s has been made already.`, former, kind, id)
		switch {
		case len(old) == 0 || old[0].Template().Kind != kind:
		case kind == content.Thing || len(w.Instances(id)) == 0:
			notes = append(notes, fmt.Sprintf("What was made from %s is now %s, along with any that spawned under the new id: see WHERE %[2]s.", former, id))
		case kind == content.Room:
			notes = append(notes, fmt.Sprintf("%s The old room lies dormant: DORMANT EMPTY %s brings you what is in it.", late, former))
		default:
			notes = append(notes, late+" It does not take over the old one's state.")
		}
	}
	return notes
}

// suspectRename points to `was` if a save removes one template and adds another of its section.
func suspectRename(removed, added []string, set, previous *content.Set) string {
	for _, kind := range []content.Kind{content.Room, content.Thing, content.Door, content.Window} {
		i := slices.IndexFunc(removed, func(id string) bool { return previous.Templates[id].Kind == kind })
		j := slices.IndexFunc(added, func(id string) bool { return set.Templates[id].Kind == kind })
		if i >= 0 && j >= 0 {
			return fmt.Sprintf("\n%s starts afresh. To rename a %s and keep its state, write \"was: %s\" on it in the same save.", added[j], kind, removed[i])
		}
	}
	return ""
}
