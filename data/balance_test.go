package data_test

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

var long = flag.Bool("long", false, "simulate the main fights with every class")

func TestTheSextonIsBeatenByTheWorldAndNotByNumbers(t *testing.T) {
	expectSextonNeedsPreparing(t, recorded(t, "mine/balance.transcript"), "Roz")
}

func TestBalanceOfEachClass(t *testing.T) {
	if !*long {
		t.Skip("its 13,000 fights are played only with -long")
	}
	t.Run("play", func(t *testing.T) { transcripttest.Run(t, "testdata/balance", data.Templates()) })
	balance, err := os.ReadFile("testdata/balance/classes.transcript")
	if err != nil {
		t.Fatal(err)
	}
	for _, who := range []string{"Wat", "Roz", "Meg"} {
		expectSextonNeedsPreparing(t, string(balance), who)
		for _, foe := range []string{"Captain Marl", "the white conger"} {
			rates := winRates(t, string(balance), who, foe)
			if len(rates) != 1 || rates[0] < 95 {
				t.Errorf("%s wins %v%% of fights with %s", who, rates, foe)
			}
		}
	}
}

func expectSextonNeedsPreparing(t *testing.T, balance, who string) {
	t.Helper()
	rates := winRates(t, balance, who, "the Sexton")
	if len(rates) < 2 {
		t.Fatalf("%s has %d simulations against the Sexton, want at least 2", who, len(rates))
	}
	unprepared, prepared := rates[:len(rates)-1], rates[len(rates)-1]
	if unprepared[0] > 0 || slices.Max(unprepared) > 25 || prepared < 95 {
		t.Errorf("%s wins %v%% unprepared and %v%% prepared", who, unprepared, prepared)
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
