package data_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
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

func TestTheSextonIsBeatenByTheWorldAndNotByNumbers(t *testing.T) {
	balance := recorded(t, "mine/balance.transcript")
	for _, who := range []string{"Wat", "Roz", "Meg"} {
		rates := winRates(t, balance, who, "the Sexton")
		if len(rates) < 2 {
			t.Fatalf("%s has %d simulations against the Sexton, want at least 2", who, len(rates))
		}
		unprepared, prepared := rates[:len(rates)-1], rates[len(rates)-1]
		if unprepared[0] > 0 || slices.Max(unprepared) > 25 || prepared < 95 {
			t.Errorf("%s wins %v%% unprepared and %v%% prepared", who, unprepared, prepared)
		}
	}
}

func TestEachClassWinsTheMainFights(t *testing.T) {
	balance := recorded(t, "mine/balance.transcript")
	for _, who := range []string{"Wat", "Roz", "Meg"} {
		for _, foe := range []string{"Captain Marl", "the white conger"} {
			rates := winRates(t, balance, who, foe)
			if len(rates) != 1 || rates[0] < 95 {
				t.Errorf("%s wins %v%% of fights with %s", who, rates, foe)
			}
		}
	}
}

// winRates returns the percentages of a player's simulations against a foe, in order.
func winRates(t *testing.T, balance, who, foe string) []float64 {
	t.Helper()
	result := regexp.MustCompile(who + `: Of \S+ fights with ` + foe + `, you won ([\d.]+)%`)
	var rates []float64
	for _, match := range result.FindAllStringSubmatch(balance, -1) {
		rate, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			t.Fatal(err)
		}
		rates = append(rates, rate)
	}
	return rates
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
