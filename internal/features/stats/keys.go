package stats

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// term is one line of a mapping whose keys are stats, such as `breath.max: 5`.
// For a gauge, Points are those of its max, with the suffix or without.
type term struct {
	Stat   string `json:"stat"`
	Suffix string `json:"suffix,omitempty"`
	Points int64  `json:"points,omitempty"`
	Regen  rate   `json:"regen,omitempty"`
}

// termKeys declares the keys of such a mapping, bare names first.
func termKeys[T any](at func(*T) *[]term) []content.NamedKey[T] {
	add := func(into *T, t term) { *at(into) = append(*at(into), t) }
	pointsKey := func(suffix string) content.NamedKey[T] {
		return content.Named(suffix, content.Whole(-limit), func(into *T, id string, points int64) {
			add(into, term{Stat: id, Suffix: suffix, Points: points})
		})
	}
	regenKey := content.Named(regenSuffix, rateShape, func(into *T, id string, regen rate) {
		add(into, term{Stat: id, Suffix: regenSuffix, Regen: regen})
	})
	return []content.NamedKey[T]{pointsKey(""), pointsKey(maxSuffix), regenKey}
}

var ownTermKeys = termKeys(func(terms *[]term) *[]term { return terms })

func checkSuffixes(l *content.Linker, terms []term) {
	for _, t := range terms {
		if st, ok := findStat(l.Set(), t.Stat); ok && t.Suffix != "" && !st.isGauge() {
			l.Errorf(content.CodeContradiction, `%q needs a gauge (write %q alone, or give that stat a "max")`, t.Stat+t.Suffix, t.Stat)
		}
	}
}

// statsKey holds inherited terms first. Of two for the same thing, the later counts.
var statsKey = &content.Key[[]term]{
	Name:  "stats",
	Shape: content.OpenRecord(statSectionName, ownTermKeys),
	Help:  "Its own stats, as in {grit: 5, breath: 8, breath.regen: 1 per 5s}. For a gauge the number is its max. They merge along extends.",
	On:    []content.Kind{content.Thing, content.Room, content.Door, content.Window},
	Kept:  true,
	Merge: func(inherited, own []term) []term { return slices.Concat(inherited, own) },
	Link:  linkOwnStats,
}

func linkOwnStats(l *content.Linker, terms []term) []term {
	checkSuffixes(l, terms)
	for _, t := range terms {
		if st, _ := findStat(l.Set(), t.Stat); st.isGauge() && t.Points < 0 {
			l.Errorf(content.CodeContradiction, "the max of %q cannot be below 0", t.Stat)
		}
	}
	return terms
}

// modifiers is what a thing or an effect adds to its bearer.
type modifiers struct {
	Terms    []term        `json:"terms,omitempty"`
	Capacity mass.Mass     `json:"capacity,omitempty"`
	Light    content.Lux   `json:"light,omitempty"`
	Senses   []senseChange `json:"senses,omitempty"`
}

type senseChange struct {
	Gains markup.Sense `json:"gains,omitempty"`
	Loses markup.Sense `json:"loses,omitempty"`
}

var modifiersShape = content.OpenRecord(statSectionName, termKeys(func(m *modifiers) *[]term { return &m.Terms }),
	content.Field("capacity", content.CapacityChange(), func(m *modifiers) *mass.Mass { return &m.Capacity },
		`What the bearer can carry besides, as in "10 kg", or less, as in "-10 kg".`),
	content.Field("light", content.LightChange(), func(m *modifiers) *content.Lux { return &m.Light },
		`The light that the bearer gives besides, as in "lamp" or 50, or less, as in -50.`),
	content.Field("senses", content.ListOf(senseChangeShape), func(m *modifiers) *[]senseChange { return &m.Senses },
		"The senses that the bearer gains, or with a minus loses, as in [smell, -vision]. A loss outweighs a gain."),
)

var senseChangeShape = content.Parsed("vision, hearing, smell, touch or taste, with a minus for one that is lost",
	parseSenseChange, "vision", "-vision", "hearing", "-hearing")

func parseSenseChange(s string) (change senseChange, ok bool) {
	for _, word := range content.Names(s) {
		name, isLost := strings.CutPrefix(strings.TrimPrefix(word, "+"), "-")
		sense, ok := markup.SenseNamed(name)
		switch {
		case !ok:
			return change, false
		case isLost:
			change.Loses |= sense
		default:
			change.Gains |= sense
		}
	}
	return change, true
}

var modifiesKey = &content.Key[modifiers]{
	Name:  "modifies",
	Shape: modifiersShape,
	Help:  "What it adds to whoever wears or wields it, as in {grit: 1, breath.max: 10, capacity: 5 kg}.",
	Kept:  true,
	Needs: content.Need{
		What: `a thing that can be worn or wielded (a living has "stats")`,
		Met:  func(t *content.Template) bool { return !t.Living && !t.Enterable },
	},
	Link: func(l *content.Linker, m modifiers) modifiers {
		checkSuffixes(l, m.Terms)
		return m
	},
}
