package data_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTheStarterWorldPlaysAsWritten(t *testing.T) {
	transcripttest.Run(t, "templates", data.Templates())
}

// milestones are what Ida must be told, in order, for the story to be the same story.
var milestones = []string{
	"WELCOME TO SKERROW.",
	"Ida: The Foot of the Stair",  // the way down can be seen without a lantern
	"Ida: It is too dark to see.", // but no daylight reaches the crypt
	"GUILLEMOT",
	"THE END.",
}

func TestTheAdventureIsWonAtAnyHourAndPace(t *testing.T) {
	story, err := fs.ReadFile(data.Templates(), "light/adventure.transcript")
	if err != nil {
		t.Fatal(err)
	}
	for _, hour := range []string{"dawn", "noon", "dusk", "midnight"} {
		// At the slower pace the story takes a whole day of the game's.
		for _, pause := range []string{"0.1s", "30s"} {
			t.Run(hour+"/"+pause, func(t *testing.T) {
				t.Parallel()
				played, err := transcript.Play(idasPart(string(story), hour, pause), data.Templates())
				if err != nil {
					t.Fatal(err)
				}
				expectInOrder(t, played, milestones)
			})
		}
	}
}

// idasPart returns a transcript of Ida's commands, begun at an hour and with a pause after each.
func idasPart(story, hour, pause string) string {
	var part strings.Builder
	fmt.Fprintf(&part, "@players Tam\n@role Tam builder\nTam> settime %s\nTam> quit\n", hour)
	for line := range strings.Lines(story) {
		if typed, isIdas := strings.CutPrefix(line, "Ida>"); isIdas {
			fmt.Fprintf(&part, "Ida> %s\n@wait %s\n", strings.Trim(typed, "> \n"), pause)
		}
	}
	return part.String()
}

func expectInOrder(t *testing.T, played string, wanted []string) {
	t.Helper()
	rest := played
	for _, words := range wanted {
		_, after, found := strings.Cut(rest, words)
		if !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", words, played)
		}
		rest = after
	}
}
