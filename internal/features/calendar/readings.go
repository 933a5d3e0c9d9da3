package calendar

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

// reading is the time as clients and scripts get it.
type reading struct {
	Day        int64   `json:"day"`
	Hour       int     `json:"hour"`
	Minute     int     `json:"minute"`
	Period     string  `json:"period"`
	Text       string  `json:"text"`
	DaySeconds float64 `json:"day_seconds"`

	isNight bool
	epoch   epoch
}

// read returns false in a world without a clock.
func read(g *commands.Game) (reading, bool) {
	k := keepers.Of(g)
	c := k.clock()
	if c == nil {
		return reading{}, false
	}
	now := k.now()
	moment := c.skyAt(now).Moment
	saved, _ := k.epochs.Get(epochKey)
	return reading{
		Day:        now.dayNumber(),
		Hour:       now.hour(),
		Minute:     now.minute(),
		Period:     moment.Period(),
		Text:       g.Narrator.PlainText(inWords(now)),
		DaySeconds: c.dayLength.Seconds(),
		isNight:    moment.IsNight(),
		epoch:      saved,
	}, true
}

// SameAs implements commands.Comparer. A client counts the minutes itself.
func (r reading) SameAs(earlier any) bool {
	before, _ := earlier.(reading)
	before.Minute = r.Minute
	before.Text = r.Text
	return r == before
}

var timePanel = commands.Panel{
	Name:  "World.Time",
	Empty: struct{}{},
	Of: func(c *commands.Call) any {
		if r, ok := read(c.Game); ok {
			return r
		}
		return nil
	},
}

var clockFunction = commands.Function{
	Group:     "Time",
	Signature: "clock()",
	Help:      `The time of day, as a dict of "day", "hour", "minute", "period", "is_night" and "text"; None if the world has no clock`,
	Run: func(c *commands.Call, args script.Args) (any, error) {
		if err := args.Unpack(); err != nil {
			return nil, err
		}
		r, ok := read(c.Game)
		if !ok {
			return nil, nil
		}
		return map[string]any{
			"day":      r.Day,
			"hour":     int64(r.Hour),
			"minute":   int64(r.Minute),
			"period":   r.Period,
			"is_night": r.isNight,
			"text":     r.Text,
		}, nil
	},
}

var isOutdoors = world.Attribute{
	Name: "is_outdoors",
	Help: "Whether it is a room under the sky, or is in one and not shut in a vessel.",
	Of:   func(_ *world.World, t *world.Thing) any { return t.IsOutdoors() },
}

func promptFields(set *content.Set) []commands.PromptField {
	if clockKey.Of(set) == nil {
		return nil
	}
	return []commands.PromptField{{
		Name: "time",
		Of:   func(c *commands.Call) string { return keepers.Of(c.Game).now().digits() },
		Aloud: func(c *commands.Call) string {
			r, _ := read(c.Game)
			return r.Text
		},
	}}
}
