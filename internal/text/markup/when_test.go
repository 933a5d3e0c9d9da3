package markup

import (
	"strings"
	"testing"
)

func TestAt(t *testing.T) {
	moments := []Times{Dawn | Hour(6), Day | Hour(12), Dusk | Hour(20), Night | Hour(23), Night | Hour(2)}
	for source, want := range map[string]string{
		`A <when time="day">b</when> <when time="night">c</when> d`:         "A b d|A b d|A c d|A c d|A c d",
		`<when time="dusk">a</when><when time="night">b</when>`:             "||a|b|b",
		`<when time="day, DUSK">a</when><when time="night">b</when>`:        "a|a|a|b|b",
		`<when time="dawn">a</when><when time="day">b</when>`:               "a|b|||",
		`<when time="20-2">a</when>`:                                        "||a|a|",
		`<when time="0-24">a</when>`:                                        "a|a|a|a|a",
		`<when time="6:00 - 7:00, 2-3">a</when>`:                            "a||||a",
		`(<when time="day">a b</when><when time="night">c d</when>)`:        "(a b)|(a b)|(c d)|(c d)|(c d)",
		`A.<when time="night"> B. </when>C.`:                                "A. C.|A. C.|A. B. C.|A. B. C.|A. B. C.",
		`A <when time="night">b <b>c</b></when>.`:                           "A.|A.|A b c.|A b c.|A b c.",
		"A.\n\n<when time=\"day\">B.</when>\n\nC.":                          "A.\n\nB.\n\nC.|A.\n\nB.\n\nC.|A.\n\nC.|A.\n\nC.|A.\n\nC.",
		`A <when time="night"><sense channel="smell">b</sense> c</when> d.`: "A d.|A d.|A c d.|A c d.|A c d.",
		`remind <who> <when>`:                                               strings.Repeat("|remind <who> <when>", 5)[1:],
	} {
		text, problems := Parse(source)
		if len(problems) > 0 {
			t.Errorf("%s: %v", source, problems)
		}
		var readings []string
		for _, moment := range moments {
			readings = append(readings, text.At(moment).For(Vision).String())
		}
		if got := strings.Join(readings, "|"); got != want {
			t.Errorf("%s\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestMistakesInWhen(t *testing.T) {
	for source, want := range map[string]string{
		`<when time="nihgt">a</when>`:                       `unknown time "nihgt" (did you mean "night"?)`,
		`<when time="evening">a</when>`:                     `unknown time "evening" (use dawn, day, dusk, night or whole hours`,
		`<when time="6:30-8">a</when>`:                      `unknown time "6:30-8"`,
		`<when time="8-25">a</when>`:                        `unknown time "8-25"`,
		`<when time="8-8">a</when>`:                         `unknown time "8-8"`,
		`<when time="24-0">a</when>`:                        `unknown time "24-0"`,
		`<when night>a</when>`:                              `<when> needs "time" (write <when time="night">)`,
		`<when period="night">a</when>`:                     `<when> has no attribute "period"`,
		`<when time="night">a`:                              `<when> is never closed`,
		`<when time="day"><when time="8-9">a</when></when>`: `<when> cannot be inside another`,
	} {
		if _, problems := Parse(source); len(problems) != 1 || !strings.HasPrefix(problems[0].Message, want) {
			t.Errorf("%s: got %v, want %s", source, problems, want)
		}
	}
}
