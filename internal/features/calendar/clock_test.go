package calendar_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/features/calendar"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestMistakesInTheWorldFile(t *testing.T) {
	const when = `'<when time="day">Hi</when>'`
	for written, want := range map[string]string{
		"{day: 0s}":                              `"day" takes a time from 1s`,
		"{dawn: 25}":                             `"dawn" takes a time of day, such as 6, 18:30`,
		"{start: 13pm}":                          `"start" takes a time of day`,
		"{dusk: 5}":                              `the clock's dusk, 5:00, must come after its dawn, 6:00`,
		"{dusc: 5}":                              `unknown key "dusc" (did you mean "dusk"?)`,
		"{sky: {night: black}}":                  `"night" takes a number of lux, or dark`,
		"\n  prompt: '{time}>'":                  `a prompt has no field {time}`,
		"{}\n  banner: " + when:                  `"banner" cannot change with the time of day`,
		"{}\nmessages: {sky.dawn: " + when + "}": `"sky.dawn" cannot change with the time of day`,
		"{}\nhelp: {tides: " + when + "}":        `"tides" cannot change with the time of day`,
	} {
		if set, problems := content.Load(yard(written), features.Extension()); set != nil || !strings.Contains(problems.String(), want) {
			t.Errorf("%s\n got: %s\nwant: %s", written, problems, want)
		}
	}
}

func TestAMistakeInWhenIsShownAtItsLine(t *testing.T) {
	files := yard("{}")
	files["z/z.yaml"].Data = []byte(`rooms:
  yard:
    short: <when time="day">Yard</when>
    long: >
      Cobbles.
      <when time="nigth">Stars.</when>
`)
	_, problems := content.Load(files, features.Extension())
	for _, want := range []string{"z/z.yaml:3:", `"short" cannot change`, "z/z.yaml:6:7", `(did you mean "night"?)`} {
		if !strings.Contains(problems.String(), want) {
			t.Errorf("no %s in:\n%s", want, problems)
		}
	}
}

func TestTheMomentsThatScriptsMayName(t *testing.T) {
	check := calendar.Feature.Vocabularies[0].Check
	set := gametest.LoadWorld(t, yard("{}"))
	for _, moment := range []string{"dawn", "Dusk", "noon", "midnight", "6", "06:30", "23:59", "24:00", "12 am", "6:30pm"} {
		if err := check(set, moment); err != nil {
			t.Error(err)
		}
	}
	for moment, want := range map[string]string{
		"dsuk":  `"dsuk" is no time of day (did you mean "dusk"?)`,
		"6:60":  `"6:60" is no time of day (write dawn, dusk`,
		"24:01": `"24:01" is no time of day`,
		"":      `"" is no time of day`,
	} {
		if got := fmt.Sprint(check(set, moment)); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := fmt.Sprint(check(gametest.LoadWorld(t, yard("")), "dusk")); !strings.HasPrefix(got, "this world has no clock") {
		t.Error(got)
	}
}

func TestWhenWithoutAClockIsWarnedOf(t *testing.T) {
	checks := content.Extension{Checks: calendar.Feature.Checks}
	for room, isWarned := range map[string]bool{
		`long: A lamp., details: {lamp: {details: {wick: '<when time="night">Lit.</when>'}}}`: true,
		`long: A lamp., outdoors: true`: false,
	} {
		if got := linttest.Warnings(t, checks, "rooms: {a: {"+room+"}}"); strings.HasSuffix(got, "[no-clock]") != isWarned {
			t.Errorf("%s: %q", room, got)
		}
	}
}
