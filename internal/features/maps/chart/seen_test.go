package chart

import (
	"math/rand/v2"
	"testing"
)

func TestSeenIsASetWhoseOldCopiesStayAsTheyWere(t *testing.T) {
	chance, want := rand.New(rand.NewPCG(1, 2)), map[int32]bool{}
	var seen Seen
	for range 500 {
		num, before := chance.Int32N(2000), seen
		seen = seen.With(num)
		if before.Has(num) != want[num] {
			t.Fatalf("adding %d changed the set before it", num)
		}
		want[num] = true
	}
	for num := range int32(2100) {
		if seen.Has(num) != want[num] {
			t.Errorf("Has(%d) = %v", num, !want[num])
		}
	}
}
