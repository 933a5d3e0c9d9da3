package calendar

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// clock is what a builder writes under `world.clock`.
type clock struct {
	dayLength         time.Duration
	start, dawn, dusk gameTime
	sky               skyLights
}

type skyLights struct{ dawn, day, dusk, night content.Lux }

// defaultSky leaves the night dim even beside the open door of a lit room.
var defaultSky = skyLights{
	dawn:  100 * content.OneLux,
	day:   world.EndlessNoon.Light,
	dusk:  10 * content.OneLux,
	night: 6 * content.OneLux,
}

var defaultClock = clock{dayLength: 48 * time.Minute, start: 8 * hour, dawn: 6 * hour, dusk: 20 * hour, sky: defaultSky}

var (
	timeShape  = content.Parsed(`a time of day, such as 6, 18:30 or "6:30 pm"`, parseTimeOfDay)
	lightShape = content.Parsed("a number of lux, or dark, glow, candle, lamp, room or daylight", content.ParseLight)
)

var skyShape = content.Record(defaultSky,
	content.Field("dawn", lightShape, func(s *skyLights) *content.Lux { return &s.dawn },
		"The light in the hour after sunrise. The default is 100 lux."),
	content.Field("day", lightShape, func(s *skyLights) *content.Lux { return &s.day },
		"The light from then until sunset. The default is 1000 lux."),
	content.Field("dusk", lightShape, func(s *skyLights) *content.Lux { return &s.dusk },
		"The light in the hour after sunset. The default is 10 lux."),
	content.Field("night", lightShape, func(s *skyLights) *content.Lux { return &s.night },
		"The light from then until sunrise. The default is 6 lux."),
)

var clockShape = content.Record(defaultClock,
	content.Field("day", content.Duration(), func(c *clock) *time.Duration { return &c.dayLength },
		"How long the game's 24 hours take. The default is 48m."),
	content.Field("start", timeShape, func(c *clock) *gameTime { return &c.start },
		"The time on day 1, when the clock first runs. The default is 8."),
	content.Field("dawn", timeShape, func(c *clock) *gameTime { return &c.dawn },
		"When the sun rises. The default is 6."),
	content.Field("dusk", timeShape, func(c *clock) *gameTime { return &c.dusk },
		"When the sun sets. The default is 20."),
	content.Field("sky", skyShape, func(c *clock) *skyLights { return &c.sky },
		"How much light falls outdoors at dawn, by day, at dusk and by night."),
)

var clockKey = &content.WorldKey[*clock]{
	Name:  "clock",
	Shape: content.Optional(clockShape),
	Help:  "Gives the world days and nights: {day: 48m, start: 8, dawn: 6, dusk: 20}.",
	Link:  checkSunTimes,
}

func checkSunTimes(l *content.Linker, c *clock) {
	if c.dusk <= c.dawn {
		const problem = "the clock's dusk, %s, must come after its dawn, %s (hours run to 23, so 8 in the evening is 20)"
		l.Errorf(content.CodeContradiction, problem, c.dusk.digits(), c.dawn.digits())
	}
}

// twilight is how long dawn and dusk last.
const twilight = hour

// skyAt returns the sky at a time.
func (c *clock) skyAt(t gameTime) world.Sky {
	sky := func(period markup.Times, light content.Lux) world.Sky {
		return world.Sky{Light: light, Moment: period | markup.Hour(t.hour())}
	}
	sinceDawn, sinceDusk := t.since(c.dawn), t.since(c.dusk)
	isSunUp := sinceDawn < sinceDusk
	switch {
	case isSunUp && sinceDawn < twilight:
		return sky(markup.Dawn, c.sky.dawn)
	case isSunUp:
		return sky(markup.Day, c.sky.day)
	case sinceDusk < twilight:
		return sky(markup.Dusk, c.sky.dusk)
	}
	return sky(markup.Night, c.sky.night)
}

// timeOf returns the time of day of a moment such as "dusk" or "6:30".
func (c *clock) timeOf(moment string) (gameTime, bool) {
	switch strings.ToLower(moment) {
	case "dawn":
		return c.dawn, true
	case "dusk":
		return c.dusk, true
	}
	return parseTimeOfDay(moment)
}

func checkMoment(set *content.Set, moment string) error {
	c := clockKey.Of(set)
	if c == nil {
		return fmt.Errorf(`this world has no clock, so %.40q never comes (add "clock: {day: 48m}" under world, in world.yaml)`, moment)
	}
	if _, ok := c.timeOf(moment); ok {
		return nil
	}
	const forms = ` (write dawn, dusk, noon, midnight, or a time such as "6:30" or "18:30")`
	hint := english.DidYouMean(moment, []string{"dawn", "dusk", "noon", "midnight"})
	return fmt.Errorf("%.40q is no time of day%s", moment, cmp.Or(hint, forms))
}
