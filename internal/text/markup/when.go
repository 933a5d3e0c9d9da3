package markup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Times is a set of the day's periods and hours. One moment is its period and its hour together.
type Times uint32

// The periods, each a set of one.
const (
	Dawn Times = 1 << iota
	Day
	Dusk
	Night
	firstHour
)

const hoursPerDay = 24

// Hour returns the set of one hour, from 0 to 23.
func Hour(hour int) Times { return firstHour << hour }

// periodNames is in the order of the constants.
func periodNames() []string { return []string{"dawn", "day", "dusk", "night"} }

// Period returns the name of a moment's period.
func (t Times) Period() string {
	for i, name := range periodNames() {
		if t&(Dawn<<i) != 0 {
			return name
		}
	}
	return ""
}

// IsNight reports whether a moment lies between sunset and sunrise.
func (t Times) IsNight() bool { return t&(Dusk|Night) != 0 }

// Times returns all that the text's <when> tags name.
func (t Text) Times() (named Times) {
	for i := range t {
		named |= t[i].When
	}
	return named
}

// At returns the text as it reads at a moment. If it has no <when>, that is t.
//
// A text that does not name dawn has its words for the day then, and likewise at dusk those for
// the night. So two tags cover the whole day, and four do not overlap.
func (t Text) At(moment Times) Text {
	named := t.Times()
	if named == 0 {
		return t
	}
	if moment&Dawn != 0 && named&Dawn == 0 {
		moment |= Day
	}
	if moment&Dusk != 0 && named&Dusk == 0 {
		moment |= Night
	}
	var kept builder
	for _, span := range t {
		if span.When != 0 && span.When&moment == 0 {
			kept.add(Span{When: span.When}, span.Text)
		} else {
			span.When = 0
			kept.add(span, span.Text)
		}
	}
	return withoutTimed(kept.text())
}

// withoutTimed drops the spans that still have a When. Only a gap at either end of one
// outlasts it, so that alternatives can stand side by side within quotes or brackets.
func withoutTimed(t Text) Text {
	isTimed := func(s Span) bool { return s.When != 0 }
	for i, span := range t {
		if words := strings.Trim(span.Text, " \n"); isTimed(span) {
			t[i].Text = strings.Replace(span.Text, words, "", 1)
		}
	}
	return t.without(isTimed)
}

func (t tag) readTimes(times *Times) (problem string) {
	if *times != 0 {
		return "<when> cannot be inside another (put </when> first)"
	}
	names, problem := t.value("time", "night")
	if problem != "" {
		return problem
	}
	for name := range strings.SplitSeq(strings.ToLower(names), ",") {
		name = strings.TrimSpace(name)
		named, ok := timesNamed(name)
		if !ok {
			return unknownTime(name)
		}
		*times |= named
	}
	return ""
}

// timesNamed reads a period, or hours such as "22-2", which end as the second begins.
func timesNamed(name string) (times Times, ok bool) {
	if i := slices.Index(periodNames(), name); i >= 0 {
		return Dawn << i, true
	}
	first, last, _ := strings.Cut(name, "-")
	from, isFromValid := parseHour(first)
	until, isUntilValid := parseHour(last)
	if !isFromValid || !isUntilValid || from == until {
		return 0, false
	}
	if until < from {
		until += hoursPerDay
	}
	for hour := from; hour < until; hour++ {
		times |= Hour(hour % hoursPerDay)
	}
	return times, times != 0
}

func parseHour(s string) (hour int, ok bool) {
	hour, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(s), ":00"))
	return hour, err == nil && hour >= 0 && hour <= hoursPerDay
}

func unknownTime(name string) string {
	hint := english.DidYouMean(name, periodNames())
	if hint == "" {
		hint = ` (use dawn, day, dusk, night or whole hours such as "22-2", with commas between several)`
	}
	return fmt.Sprintf("unknown time %.40q%s", name, hint)
}
