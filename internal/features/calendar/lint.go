package calendar

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var whenWithoutClock = content.Check{
	Code: "no-clock",
	Help: "A description changes with the time of day, but the world has no clock.",
	Find: func(s content.Survey) {
		if clockKey.Of(s.Set) != nil {
			return
		}
		for _, t := range s.Set.Ordered {
			if timesNamedBy(t) != 0 {
				s.Warn(t, `%q has a <when>, but without a clock it is always noon (add "clock: {day: 48m}" under world, in world.yaml)`, t.ID)
			}
		}
	},
}

func timesNamedBy(t *content.Template) markup.Times {
	times := t.Long.Times() | t.Here.Times() | t.Writing.Times()
	for _, exit := range t.Exits {
		times |= exit.Long.Times()
	}
	for _, side := range t.Sides {
		times |= side.Long.Times()
	}
	return times | timesInDetails(t.Details)
}

func timesInDetails(details []*content.Detail) (times markup.Times) {
	for _, d := range details {
		times |= d.Text.Times() | timesInDetails(d.Details)
	}
	return times
}
