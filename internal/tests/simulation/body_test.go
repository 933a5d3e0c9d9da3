package simulation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// modifier is what some gear or an effect adds to its bearer.
type modifier struct {
	brawn, maxVigour int64
	kilograms        mass.Mass
	lux              content.Lux
	loses            markup.Sense
}

// modifierOf repeats what testdata/rules.yaml.tmpl says.
func (e edition) modifierOf(name string) modifier {
	if name == "signet" && e.on("heavy") {
		return modifier{brawn: 2, kilograms: 3}
	}
	return modifiers[name]
}

var modifiers = map[string]modifier{
	"helm":      {kilograms: -5, lux: 10, loses: markup.Smell, maxVigour: 10},
	"signet":    {brawn: 2, kilograms: 1},
	"blindfold": {loses: markup.Vision},
	"cudgel":    {brawn: 1, lux: 2},
	"mighty":    {brawn: 5, kilograms: 40},
	"radiant":   {lux: 50},
	"gloomy":    {lux: -100},
	"feverish":  {maxVigour: -15, loses: markup.Hearing},
}

// attribute returns what a script reads as thing.NAME.
func attribute(w *world.World, t *world.Thing, name string) any {
	all := w.Attributes()
	return all[slices.IndexFunc(all, func(a world.Attribute) bool { return a.Name == name })].Of(w, t)
}

func effectsOn(w *world.World, t *world.Thing) script.Lookup {
	return attribute(w, t, "effects").(script.Lookup)
}

func statsOf(w *world.World, t *world.Thing, name string) map[string]int64 {
	stats := map[string]int64{}
	lookup := attribute(w, t, name).(script.Lookup)
	for _, key := range lookup.Keys() {
		stats[key] = lookup.Get(key).(int64)
	}
	return stats
}

func isAsleep(w *world.World, t *world.Thing) bool { return attribute(w, t, "posture") == "sleeping" }

// sumOfModifiers adds up what a living wears, wields and bears.
func (s *run) sumOfModifiers(living *world.Thing) (sum modifier) {
	names := effectsOn(s.game.World, living).Keys()
	for t := range living.Inside().Things() {
		if t.Use() != world.Carried {
			names = append(names, wordFor(t))
		}
	}
	for _, name := range names {
		each := s.edition.modifierOf(name)
		sum.brawn += each.brawn
		sum.maxVigour += each.maxVigour
		sum.kilograms += each.kilograms
		sum.lux += each.lux
		sum.loses |= each.loses
	}
	if isAsleep(s.game.World, living) {
		sum.loses |= markup.AllSenses &^ markup.Touch
	}
	return sum
}

// figures is all of a living that modifiers reach, but for its stats.
type figures struct {
	Capacity mass.Mass
	Glow     content.Lux
	Senses   markup.Sense
}

// checkBodies works every living out afresh, and counts those on each seat.
func (s *run) checkBodies(all []*world.Thing) error {
	sitters := map[*world.Thing]int{}
	for _, t := range all {
		if !t.IsLiving() {
			continue
		}
		if err := s.checkBody(t); err != nil {
			return fmt.Errorf("%s: %w", wordFor(t), err)
		}
		seat, _ := attribute(s.game.World, t, "seat").(*world.Thing)
		if seat == nil || !t.InPlay() {
			continue
		}
		s.tally["seated"]++
		sitters[seat]++
		if sitters[seat] > s.edition.seatsOf(wordFor(seat)) || seat != t.Holder() && seat.Spot() != t.Spot() {
			return fmt.Errorf("%s is one of %d on the %s, which is too small or elsewhere", wordFor(t), sitters[seat], wordFor(seat))
		}
	}
	return nil
}

func (e edition) seatsOf(word string) int {
	switch {
	case word == "settee" && e.on("lose parts"):
		return 0
	case word == "settee" && !e.on("weak"):
		return 2
	}
	return 1
}

func (s *run) checkBody(t *world.Thing) error {
	sum := s.sumOfModifiers(t)
	want := figures{
		Capacity: t.OwnCapacity(),
		Glow:     max(sum.lux*content.OneLux, 0),
		Senses:   t.Template().Senses &^ sum.loses,
	}
	if want.Capacity != mass.Unlimited {
		want.Capacity = max(want.Capacity+sum.kilograms*mass.Kilogram, 0)
	}
	if got := (figures{t.Inside().Capacity(), t.Glow(), t.Senses()}); got != want {
		return fmt.Errorf("it has %+v, but afresh %+v", got, want)
	}
	stats, fresh := statsOf(s.game.World, t, "stats"), statsOf(s.game.World, t, "base_stats")
	if !s.edition.on("lose stats") {
		fresh["brawn"] += sum.brawn
		fresh["vigour.max"] = max(fresh["vigour.max"]+sum.maxVigour, min(fresh["vigour.max"], 1))
		fresh["vigour"] = min(max(fresh["vigour"], 0), fresh["vigour.max"])
	}
	if !maps.Equal(stats, fresh) {
		return fmt.Errorf("its stats are %v, but afresh %v", stats, fresh)
	}
	return nil
}

// checkEffectsEnd is for when the game has done all that is due. Only a player's zone is surely awake.
func (s *run) checkEffectsEnd() error {
	for _, p := range s.game.Players() {
		effects := effectsOn(s.game.World, p.Body)
		for _, id := range effects.Keys() {
			if effects.Get(id) == int64(0) && p.Body.InPlay() {
				return fmt.Errorf("%s is still %s, though that has run out", wordFor(p.Body), id)
			}
		}
	}
	return nil
}
