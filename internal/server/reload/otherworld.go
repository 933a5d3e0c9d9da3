package reload

import (
	"errors"
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// ErrOtherWorld refuses a start that would turn a game into another.
var ErrOtherWorld = errors.New("this is not the world that the database was played in")

// history is what a database tells of the world that it was last played in.
type history struct {
	rooms []string     // every room that it has, dormant or not
	kept  *worldRecord // nil if it does not say
	set   *content.Set // nil unless the folder has been edited since
}

// whyAnotherWorld says why a world that has just been loaded must be another one, or
// returns "". An edit, however large, leaves some rooms, and most of them or the name.
func (h history) whyAnotherWorld(w *world.World, e edit, builtIn bool) string {
	rooms := h.rooms
	if h.set != nil {
		rooms = slices.DeleteFunc(slices.Clone(rooms), func(id string) bool { return h.set.Templates[id] == nil })
	}
	gone := slices.DeleteFunc(slices.Clone(rooms), func(id string) bool {
		room := w.Room(id) // nil once it has been renamed
		return room == nil || !w.Successor(room).Orphaned()
	})
	switch {
	case len(rooms) == 0:
		return ""
	case builtIn && (h.kept != nil && !h.kept.BuiltIn || h.kept == nil && len(gone) > 0):
		return "that was read from a folder, and no world.dir is set, which means the built-in world"
	case len(gone) == len(rooms):
		return "it has none of that world's rooms, such as " + gone[0]
	case h.set == nil:
		return ""
	case len(e.Held) > 0 && !slices.ContainsFunc(e.Zones, func(zone string) bool { return h.set.Zones[zone] != nil }):
		return "it has none of that world's zones, such as " + content.ZoneOf(rooms[0])
	case h.set.Name != w.Set().Name && 2*len(gone) > len(rooms):
		return fmt.Sprintf("it is not called %q, and lacks %d of that world's %d rooms", h.set.Name, len(gone), len(rooms))
	}
	return ""
}
