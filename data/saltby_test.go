package data_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/data"
)

// These tests read what is recorded, which TestTheStarterWorldPlaysAsWritten holds to be true.
// They keep an update of the transcripts from recording a failure as right.

func TestTwoPlayersFinishTheSecondStoryInEachClass(t *testing.T) {
	for name, classes := range map[string][2]string{
		"warrior": {"warrior", "warrior"},
		"rogue":   {"rogue", "rogue"},
		"mage":    {"mage", "mage"},
		"group":   {"warrior", "mage"},
	} {
		t.Run(name, func(t *testing.T) {
			story := recorded(t, "saltby/"+name+".transcript")
			expectOnlyPlay(t, story)
			for i, who := range []string{"Ida", "Osk"} {
				expectInOrder(t, story, []string{
					who + ": Quest complete: The Drowned Bell.",
					who + ": You are " + who + ", a level 5 " + classes[i] + ".",
				})
			}
		})
	}
}

func recorded(t *testing.T, name string) string {
	t.Helper()
	source, err := fs.ReadFile(data.Templates(), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// expectOnlyPlay fails if a transcript sets a scene, or gives anyone a role.
func expectOnlyPlay(t *testing.T, story string) {
	t.Helper()
	for line := range strings.Lines(story) {
		isPlay := strings.HasPrefix(line, "@wait ") || strings.HasPrefix(line, "@players ")
		if strings.HasPrefix(line, "@") && !isPlay {
			t.Errorf("no player could do this: %s", line)
		}
	}
}
