package stats

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

// longestPassing bounds the ticks that one call can ask for.
const longestPassing = time.Hour

// passTime stops at each moment that something is due, so that no tick is missed.
func passTime(c *commands.Call, args script.Args) (any, error) {
	var t *world.Thing
	var delay time.Duration
	if err := args.Unpack(&t, &delay); err != nil {
		return nil, err
	}
	if delay > longestPassing {
		return nil, errors.New("at most an hour can pass at once")
	}
	s := sheet{c.World, t}
	for left := delay.Milliseconds(); left > 0 && t.Exists(); {
		step := left
		if due := influenceOn(c.World, t).Due; due != 0 {
			step = min(max(due-s.now(), 1), left)
		}
		left -= step
		s.backdate(step)
		if err := args.Charge(); err != nil {
			return nil, err
		}
		if err := catchUp(c.Game.Call(t)); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// backdate has all that is stored of a thing's gauges and effects be older by some milliseconds.
func (s sheet) backdate(by int64) {
	if records := maps.Clone(recordsPart.Of(s.thing)); len(records) > 0 {
		for id, r := range records {
			if r.At != 0 {
				r.At -= by
				records[id] = r
			}
		}
		recordsPart.Set(s.world, s.thing, records)
	}
	if timings := slices.Clone(effectsPart.Of(s.thing)); len(timings) > 0 {
		for i := range timings {
			timings[i].Ticked -= by
			if timings[i].Until != 0 {
				timings[i].Until -= by
			}
		}
		effectsPart.Set(s.world, s.thing, timings)
	}
}
