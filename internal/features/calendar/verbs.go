package calendar

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
)

var (
	timeIs    = messages.Add("time.now", "It is {time}, on day {day}.", "time", "day")
	nextDawn  = messages.Add("time.next_dawn", "The sun will rise at {time}.", "time")
	nextDusk  = messages.Add("time.next_dusk", "The sun will set at {time}.", "time")
	timeMoved = messages.Add("settime.done", "You put the clock forward to {time}, on day {day}.", "time", "day")
	notATime  = messages.Add("settime.unknown", `That is no time of day. Try "dawn", "dusk", "noon", "midnight" or "18:30".`)
)

var tellTime = &commands.Verb{
	Name:    "time",
	Grammar: []string{"time"},
	Help:    "See what time it is in the game, and when the sun will next rise or set.",
	Aside:   true,
	Yields:  true,
	Run: func(c *commands.Call) error {
		k := keepers.Of(c.Game)
		clock, now := k.clock(), k.now()
		b := c.Reply()
		c.WriteLine(b, timeIs, inWords(now), now.dayNumber())
		if clock.skyAt(now).Moment.IsNight() {
			c.WriteLine(b, nextDawn, inWords(clock.dawn))
		} else {
			c.WriteLine(b, nextDusk, inWords(clock.dusk))
		}
		c.Show(b)
		return nil
	},
}

var setTime = &commands.Verb{
	Name:    "settime",
	Grammar: []string{"settime <time>"},
	Help:    `Put the whole world's clock forward to a time of day: "settime dusk", "settime 18:30".`,
	Role:    account.Builder,
	Needs:   commands.APlayer,
	Exact:   true,
	Run: func(c *commands.Call) error {
		k := keepers.Of(c.Game)
		timeOfDay, ok := k.clock().timeOf(c.Text)
		if !ok {
			return c.Refuse(notATime)
		}
		then := k.now()
		// Within the minute that was asked for, the clock stays, and skips no day.
		if past := then.since(timeOfDay); past >= minute {
			then += day - past
		}
		k.runFrom(then)
		c.Game.Log.Info("the clock was put forward", "by", c.Actor.Character().Name, "to", then.digits())
		c.TellActor(timeMoved, inWords(then), then.dayNumber())
		return nil
	},
}
