package stats

import (
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// chapters gives a world each verb only if it has something for it to show.
func chapters(set *content.Set) []commands.Chapter {
	var verbs []*commands.Verb
	if len(shownStats(set)) > 0 {
		verbs = append(verbs, listStats)
	}
	if hasShownEffects(set) {
		verbs = append(verbs, listEffects)
	}
	if verbs == nil {
		return nil
	}
	return []commands.Chapter{{Title: "Looking", Aside: true, Verbs: verbs}}
}

var (
	gaugeLine    = messages.Add("stats.gauge", "{Stat}: {value} of {max}", "stat", "value", "max")
	statLine     = messages.Add("stats.plain", "{Stat}: {value}", "stat", "value")
	modifiedLine = messages.Add("stats.modified", "{Stat}: {value} (normally {base})", "stat", "value", "base")
)

var listStats = &commands.Verb{
	Name:    "stats",
	Grammar: []string{"stats"},
	Help:    "Show your stats.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		b := c.Reply()
		for _, st := range shownStats(c.World.Set()) {
			writeStat(c, b, st)
		}
		c.Show(b)
		return nil
	},
}

func writeStat(c *commands.Call, b *markup.Builder, st stat) {
	s := sheet{c.World, c.Actor}
	value := s.value(st)
	switch {
	case st.isGauge():
		most := s.pace(st).Max
		b.AddLine()
		if !c.Player.Settings().ScreenReader {
			writeBar(b, st.Color, value, most)
		}
		c.Write(b, gaugeLine, st.label(), value, most)
	case value != s.ownValue(st):
		c.WriteLine(b, modifiedLine, st.label(), value, s.ownValue(st))
	default:
		c.WriteLine(b, statLine, st.label(), value)
	}
}

func writeBar(b *markup.Builder, color markup.Color, value, most int64) {
	const width = 10
	filled := markup.BarCells(float64(value), float64(most), width)
	b.Add("[").Pen(color, 0).Add(strings.Repeat("#", filled)).Pen(0, 0)
	b.Add(strings.Repeat("-", width-filled) + "] ")
}

var (
	noEffects   = messages.Add("effects.none", "Nothing is affecting you.")
	timedLine   = messages.Add("effects.timed", "{Effect}: {time} left", "effect", "time")
	endlessLine = messages.Add("effects.endless", "{Effect}: no end in sight", "effect")
)

var listEffects = &commands.Verb{
	Name:    "effects",
	Grammar: []string{"effects|affects"},
	Help:    "Show what is affecting you, and for how long.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		b := c.Reply()
		shown := sheet{c.World, c.Actor}.shownEffects()
		if len(shown) == 0 {
			c.WriteLine(b, noEffects)
		}
		for _, e := range shown {
			if e.Remaining == nil {
				c.WriteLine(b, endlessLine, e.Name)
			} else {
				c.WriteLine(b, timedLine, e.Name, english.Duration(time.Duration(*e.Remaining)*time.Second))
			}
		}
		c.Show(b)
		return nil
	},
}
