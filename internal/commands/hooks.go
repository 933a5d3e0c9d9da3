package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/world"
)

// hooks gives the world's things their behaviour.
type hooks struct{ *Game }

// Handle implements world.Hooks.
func (h hooks) Handle(e world.Event) error {
	if e.Kind == world.Restless {
		return h.wander(e.Self)
	}
	return nil
}

// wander takes a creature through one of its room's exits, by chance, within its zone.
func (g *Game) wander(creature *world.Thing) error {
	w, place := g.World, creature.Holder()
	if !place.IsPlace() {
		return nil
	}
	exits := slices.DeleteFunc(slices.Collect(w.ExitsFor(creature, place)), func(e world.Exit) bool {
		return e.To == nil || e.Shut() || w.ZoneOf(e.To) != w.ZoneOf(place)
	})
	if len(exits) == 0 || w.Band(creature, place) == world.Black {
		return nil
	}
	return g.call(creature).travel(exits[g.chance.IntN(len(exits))])
}
