package stats

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// limit bounds a stat's own value, on either side of zero.
const limit = 1_000_000_000

// What follows a gauge's name to mean its max or its regen.
const (
	maxSuffix   = ".max"
	regenSuffix = ".regen"
)

// definition is an entry of the section `stats`.
type definition struct {
	Max, Default *int64
	Regen        rate
	Name         string
	Color        markup.Color
	Hidden       bool
}

// stat is a definition with its id.
type stat struct {
	id string
	*definition
}

func (st stat) isGauge() bool { return st.Max != nil }

func (st stat) label() string { return labelOf(st.id, st.Name) }

func labelOf(id, name string) string { return cmp.Or(name, strings.ReplaceAll(id, "_", " ")) }

const statSectionName = "stats"

var statSection = &content.Section[definition]{
	Name: statSectionName,
	Noun: "stat",
	Help: "The figures that livings have, such as breath or strength, each under its id. It may be in any file.",
	Shape: content.Record(definition{},
		content.Field("max", content.Optional(content.Whole(0)), func(d *definition) **int64 { return &d.Max },
			"Makes it a gauge, which stays between 0 and this."),
		content.Field("default", content.Optional(content.Whole(-limit)), func(d *definition) **int64 { return &d.Default },
			"What it starts at. Without one a gauge starts full, and any other stat at 0."),
		content.Field("regen", rateShape, func(d *definition) *rate { return &d.Regen },
			`How fast a gauge rises by itself, as in "1 per 2s", or falls, as in "-1 per 10m".`),
		content.Field("name", content.Phrase(), func(d *definition) *string { return &d.Name },
			"What players see it called. The default is its id."),
		content.Field("color", colorShape, func(d *definition) *markup.Color { return &d.Color },
			"The colour of a gauge's bar, such as red or bright-cyan."),
		content.Field("hidden", content.Boolean(), func(d *definition) *bool { return &d.Hidden },
			"Whether it is kept from players, their prompts and their clients."),
	),
}

// linkStat reads the section, so the declaration cannot name it.
func init() { statSection.Link = linkStat }

var colorShape = content.Parsed("a colour's name, such as red or bright-cyan", func(s string) (markup.Color, bool) {
	color, ok := markup.ColorNamed(s)
	return color, ok && !strings.HasPrefix(s, "#")
}, "red", "green", "yellow", "blue", "magenta", "cyan")

// takenNames mean something else under `modifies`, or in a prompt.
var takenNames = []string{"capacity", "light", "senses", "name", "load", "room", "exits", "time"}

func linkStat(l *content.Linker, id string, d definition) {
	refuse := func(format string, args ...any) { l.Errorf(content.CodeContradiction, format, args...) }
	gaugeID, startsWithMax := strings.CutPrefix(id, "max")
	gauge, _ := findStat(l.Set(), gaugeID)
	switch {
	case slices.Contains(takenNames, id):
		refuse(`a stat cannot have the id %q, which "modifies" or prompts use (choose another, and add "name: %[1]s")`, id)
	case d.Max == nil && d.Regen != 0:
		refuse(`%q has "regen", which needs a gauge (add "max")`, id)
	case d.Max == nil:
	case d.Default != nil && (*d.Default < 0 || *d.Default > *d.Max):
		refuse("the default of %q must be from 0 to its max, %d", id, *d.Max)
	case startsWithMax && gauge.isGauge():
		refuse("clients would take the gauge %q for the max of %q (choose another id)", id, gaugeID)
	}
}

// undefined stands in for a stat that the world lacks.
var undefined = new(definition)

func findStat(set *content.Set, id string) (stat, bool) {
	d := statSection.Shared(set, id)
	return stat{id, cmp.Or(d, undefined)}, d != nil
}

// allStats yields the world's, in order.
func allStats(set *content.Set) iter.Seq[stat] {
	return func(yield func(stat) bool) {
		entries := statSection.Of(set)
		for i := range entries {
			if !yield(stat{entries[i].Name, &entries[i].Value}) {
				return
			}
		}
	}
}

// shownStats returns those that players may see.
func shownStats(set *content.Set) (shown []stat) {
	for st := range allStats(set) {
		if !st.Hidden {
			shown = append(shown, st)
		}
	}
	return shown
}

// rate is in points a second.
type rate float64

var rateShape = content.Parsed(`a rate, such as "1 per 2s", "-5 per 1h" or 0`, parseRate, "1 per 2s", "-1 per 10m")

func parseRate(s string) (rate, bool) {
	amount, period, _ := strings.Cut(strings.ToLower(s), " per ")
	points, err := strconv.ParseFloat(strings.TrimSpace(amount), 64)
	if err != nil || !(points >= -limit && points <= limit) {
		return 0, false
	}
	period = strings.TrimSpace(period)
	span, ok := english.ParseDuration(period)
	if !ok {
		span, ok = english.ParseDuration("1" + period) // as in "2 per minute"
	}
	if !ok || span < time.Second/10 {
		return 0, s == "0"
	}
	return rate(points / span.Seconds()), true
}

// String writes the rate as a builder could.
func (r rate) String() string {
	switch {
	case r == 0:
		return "0"
	case r > 0 && r < 1:
		return fmt.Sprintf("1 per %.6gs", float64(1/r))
	case r < 0 && r > -1:
		return fmt.Sprintf("-1 per %.6gs", float64(-1/r))
	}
	return fmt.Sprintf("%.6g per 1s", float64(r))
}
