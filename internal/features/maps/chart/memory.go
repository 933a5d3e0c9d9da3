package chart

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Memory is the world as one player knows it.
type Memory struct {
	World  *world.World
	Viewer *world.Thing
	Seen   Seen
}

// way is an exit as it is remembered.
type way struct {
	name string
	to   *world.Thing // nil if the far side has not been seen
	door bool
}

// Shows reports whether a room is on the player's map. No room of a maze is.
func (m Memory) Shows(room *world.Thing) bool {
	zone := m.World.ZoneOf(room)
	return m.Seen.Has(room.Num()) && zone != nil && zone.Layout != content.NoLayout
}

func (m Memory) waysFrom(room *world.Thing) []way {
	var ways []way
	for exit := range m.World.ExitsFor(m.Viewer, room) {
		if exit.To == nil {
			continue
		}
		w := way{name: exit.Name, door: exit.Door != nil}
		if room != m.Viewer.Place() {
			// What has become of a distant door is not for the map to tell.
			w.door = slices.ContainsFunc(room.Template().Exits, func(e content.Exit) bool { return e.Name == exit.Name && e.Door != "" })
		}
		if m.Shows(exit.To) {
			w.to = exit.To
		}
		ways = append(ways, w)
	}
	return ways
}
