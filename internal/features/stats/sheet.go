package stats

import (
	"iter"
	"slices"

	"github.com/oxidusd/oxidusd/internal/world"
)

// sheet reads and changes one thing's stats and effects. It keeps no state of its own.
type sheet struct {
	world *world.World
	thing *world.Thing
}

func (s sheet) now() int64 { return s.world.Now().UnixMilli() }

// has is true of every stat for a living, and otherwise of those that the template sets.
func (s sheet) has(id string) bool {
	return s.thing.IsLiving() || slices.ContainsFunc(statsKey.Of(s.thing.Template()), func(t term) bool { return t.Stat == id })
}

// find returns a stat that the world defines and the thing has.
func (s sheet) find(id string) (stat, bool) {
	st, ok := findStat(s.world.Set(), id)
	return st, ok && s.has(id)
}

// stats yields those that the thing has, in the world's order.
func (s sheet) stats(yield func(stat) bool) {
	for st := range allStats(s.world.Set()) {
		if s.has(st.id) && !yield(st) {
			return
		}
	}
}

// modifiers yields those of the thing's equipment and effects.
func (s sheet) modifiers() iter.Seq[modifiers] {
	return func(yield func(modifiers) bool) {
		for _, gear := range s.thing.Equipment() {
			if !yield(modifiesKey.Of(gear.Template())) {
				return
			}
		}
		for e := range s.effects {
			if !yield(e.Modifies) {
				return
			}
		}
	}
}

// bonus returns what modifiers add to a stat, or to a gauge's max, and to its regen.
func (s sheet) bonus(st stat) (points int64, regen rate) {
	for m := range s.modifiers() {
		for _, t := range m.Terms {
			if t.Stat == st.id {
				points += t.Points
				regen += t.Regen
			}
		}
	}
	return points, regen
}

// written returns a stat's first value, or a gauge's max, and its regen, as the files have them.
func (s sheet) written(st stat) (points int64, regen rate) {
	switch {
	case st.isGauge():
		points = *st.Max
	case st.Default != nil:
		points = *st.Default
	}
	regen = st.Regen
	for _, t := range statsKey.Of(s.thing.Template()) {
		switch {
		case t.Stat != st.id:
		case t.Suffix == regenSuffix:
			regen = t.Regen
		default:
			points = t.Points
		}
	}
	return points, regen
}

// ownPace returns a gauge's without modifiers.
func (s sheet) ownPace(st stat) pace {
	points, regen := s.written(st)
	if r, ok := recordsPart.Of(s.thing)[st.id+maxSuffix]; ok {
		points = r.Value
	}
	return pace{Rate: regen, Max: points}
}

// pace returns the one that a stat should have just now.
func (s sheet) pace(st stat) pace {
	if !st.isGauge() {
		return pace{}
	}
	own := s.ownPace(st)
	morePoints, moreRegen := s.bonus(st)
	// No modifier empties a gauge, or putting on a ring could kill.
	return pace{Rate: own.Rate + moreRegen, Max: max(own.Max+morePoints, min(own.Max, 1))}
}

// record returns what is stored of a stat, or else what it starts as.
func (s sheet) record(st stat) record {
	if r, ok := recordsPart.Of(s.thing)[st.id]; ok {
		return r
	}
	if !st.isGauge() {
		points, _ := s.written(st)
		return record{Value: points}
	}
	r := record{pace: s.pace(st)}
	r.Value = r.Max
	if st.Default != nil {
		r.Value = min(*st.Default, r.Max)
	}
	if r.isFalling() || r.Rate > 0 && r.Value < r.Max {
		r.Rate = 0 // it has no time to count from until it is stored
	}
	return r
}

// ownValue returns a stat without modifiers, or a gauge's value.
func (s sheet) ownValue(st stat) int64 {
	value := s.record(st).at(s.now()).Value
	if st.isGauge() {
		return min(max(value, 0), s.pace(st).Max)
	}
	return value
}

// value returns a stat as it counts.
func (s sheet) value(st stat) int64 {
	if st.isGauge() {
		return s.ownValue(st)
	}
	points, _ := s.bonus(st)
	return s.ownValue(st) + points
}
