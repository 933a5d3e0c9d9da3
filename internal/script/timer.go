package script

import (
	"errors"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

var errDelay = errors.New(`a delay is from 0.1 seconds to 3650 days: a number of seconds, or a string such as "90s" or "1h30m"`)

func delayOf(given starlark.Value) (time.Duration, bool) {
	if text, ok := given.(starlark.String); ok {
		delay, ok := english.ParseDuration(string(text))
		return delay, ok && delay >= shortestTimer && delay <= longestTimer
	}
	seconds, ok := starlark.AsFloat(given)
	return time.Duration(seconds * float64(time.Second)), ok && seconds >= shortestTimer.Seconds() && seconds <= longestTimer.Seconds()
}

func startTimer(c *call) (starlark.Value, error) {
	var t thing
	var given starlark.Value
	var name string
	if err := c.unpack(&t, &given, &name); err != nil {
		return nil, err
	}
	if err := checkName(name); err != nil || !t.Exists() {
		return starlark.None, err
	}
	delay, ok := delayOf(given)
	running := c.world.Timers(t.Thing)
	if !slices.Contains(running, name) {
		running = append(running, name)
	}
	switch {
	case !ok:
		return nil, c.errorf("%v", errDelay)
	case !ProgramOf(t.Template()).Hears(world.TimerDue):
		return nil, c.errorf(`%s has no hook "timer" to call`, t.Template().ID)
	case len(running) > maxTimers:
		return nil, c.errorf("a thing may have at most %d timers", maxTimers)
	}
	c.charge(stepsPerChange)
	c.world.SetTimer(t.Thing, name, delay)
	return starlark.None, nil
}

func cancelTimer(c *call) (starlark.Value, error) {
	var t thing
	var name string
	err := c.unpack(&t, &name)
	if err == nil && t.Exists() {
		c.world.StopTimer(t.Thing, name)
	}
	return starlark.None, err
}
