package dice

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRollsCoverTheirRange(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for written, want := range map[string][2]int64{
		"2d6": {2, 12}, "d4": {1, 4}, " 1D4 + 2 ": {3, 6}, "7": {7, 7}, "-1": {-1, -1}, "1d4-1d4": {-3, 3}, "0d6+1": {1, 1},
	} {
		dice, err := Parse(written)
		if err != nil {
			t.Fatal(err)
		}
		got := [2]int64{1 << 62, -1 << 62}
		for range 2000 {
			roll := dice.Roll(chance)
			got = [2]int64{min(got[0], roll), max(got[1], roll)}
		}
		if least, most := dice.Range(); [2]int64{least, most} != want {
			t.Errorf("%q has the range %d to %d, want %v", written, least, most, want)
		}
		if got != want {
			t.Errorf("%q gave from %d to %d, want %v", written, got[0], got[1], want)
		}
	}
}

func TestWhatIsNotDice(t *testing.T) {
	for written, want := range map[string]string{
		"": "write them as", "2d": "write them as", "2x6": "write them as", "1 2d6": "write them as", "2d6+": "write them as",
		"2-8": `write "1d7+1"`, "1 - 6": `write "1d6"`, "0-3": `write "1d4-1"`,
		"1d0": "sides", "1d99999999999999999999": "sides", "600d6+600d6": "at most 1000", "99999999999999999999": "a number in them",
	} {
		if _, err := Parse(written); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", written, err, want)
		}
	}
}
