package transcript

import (
	"strings"
	"testing"
)

const oneRoom = "-- world.yaml --\nworld: {name: T, start: z/a}\n-- z/z.yaml --\nrooms: {a: {short: A}}\n"

func TestOutputIsReplacedAndTheRestKept(t *testing.T) {
	played, err := Play("\ufeff# Note.\r\nAda> exits  \r\nAda: stale\r\n\r\nAda>> exits\nAda>> north\n"+oneRoom, nil)
	want := "# Note.\nAda> exits\nAda: There are no obvious exits.\n\nAda>> exits\nAda>> north\nAda: There is no exit in that direction.\n" + oneRoom
	if err != nil || played != want {
		t.Errorf("played %q, %v; want %q", played, err, want)
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"look":             `line 2: "look" is not a command ("Mira> look")`,
		"@wiat 5m":         "line 2: there is no directive @wiat",
		"@wait":            "line 2: write it as @wait DURATION",
		"@wait soon":       `line 2: "soon" is not a duration`,
		"@goto Ada a":      `line 2: there is no room "a"; write its id as zone/key`,
		"@give Ada z/none": `line 2: there is no template "z/none"`,
		"X> look":          "line 2: a name is 2 to 20 letters",
		"@edit z/z.yaml q": `line 2: the transcript has no file "q"`,
		"-- --":            `line 2: "-- --" is not a command`,
	} {
		if _, err := Play("Ada> look\n"+line+"\n"+oneRoom, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
