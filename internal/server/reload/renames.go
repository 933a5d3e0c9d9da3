package reload

import (
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// lateRenames says what became of each new `was` whose template was in the world already.
func lateRenames(renames []world.Rename, previous *content.Set) (notes []string) {
	for _, r := range renames {
		switch {
		case !r.Late || previous.Renamed[r.From] == r.To.ID:
		case r.To.Kind == content.Thing:
			notes = append(notes, fmt.Sprintf("What was made from %s is now %s, and what spawned in its place is gone unless a player has it: see WHERE %[2]s.", r.From, r.To.ID))
		case r.To.Kind == content.Room:
			notes = append(notes, fmt.Sprintf("What was left in %s is now in %s. DORMANT EMPTY %[1]s brings you anything else.", r.From, r.To.ID))
		default:
			notes = append(notes, fmt.Sprintf(`"was: %s" comes too late: the %s %s has been made already, and keeps its own state.`, r.From, r.To.Kind, r.To.ID))
		}
	}
	return notes[:min(len(notes), maxShown)]
}

// suspectRename points to `was` if a save removes one template and adds another of its section.
func suspectRename(removed, added []string, set, previous *content.Set) string {
	for _, kind := range []content.Kind{content.Room, content.Thing, content.Door, content.Window} {
		i := slices.IndexFunc(removed, func(id string) bool { return previous.Templates[id].Kind == kind })
		j := slices.IndexFunc(added, func(id string) bool { return set.Templates[id].Kind == kind })
		if i >= 0 && j >= 0 {
			return fmt.Sprintf("\n%s starts afresh. To rename a %s and keep its state, write \"was: %s\" on it.", added[j], kind, removed[i])
		}
	}
	return ""
}
