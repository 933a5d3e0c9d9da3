package stats

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/world"
)

// inspect shows hidden stats and effects too, and what is kept of those that the files have lost.
func inspect(w *world.World, t *world.Thing, row func(label, format string, args ...any)) {
	s := sheet{w, t}
	for st := range s.stats {
		row("stat "+st.id, "%s", s.describe(st))
	}
	records := recordsPart.Of(t)
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if (statLookup{sheet: s}).Get(key) == nil {
			row("stat "+key, "%d, dormant", records[key].Value)
		}
	}
	for _, timing := range effectsPart.Of(t) {
		e, isDefined := s.effect(timing.ID)
		switch {
		case !isDefined:
			row("effect "+timing.ID, "dormant")
		case e.Until == 0:
			row("effect "+e.ID, "without end")
		default:
			row("effect "+e.ID, "%ds left", e.secondsLeft(s.now()))
		}
	}
}

func (s sheet) describe(st stat) string {
	text := fmt.Sprint(s.value(st))
	p := s.pace(st)
	if st.isGauge() {
		text += fmt.Sprintf(" of %d", p.Max)
	}
	if points, _ := s.bonus(st); points != 0 {
		text += fmt.Sprintf(", with %+d from modifiers", points)
	}
	if p.Rate != 0 {
		text += ", regen " + p.Rate.String()
	}
	return text
}
