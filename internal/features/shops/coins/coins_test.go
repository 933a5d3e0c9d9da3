package coins

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func plenty(values ...int64) (piles []Pile) {
	for _, value := range values {
		piles = append(piles, Pile{value, Plenty})
	}
	return piles
}

func TestWithin(t *testing.T) {
	for _, c := range []struct {
		amount int64
		piles  []Pile
		counts []int64
		short  int64
	}{
		{0, plenty(12, 1), []int64{0, 0}, 0},
		{5, nil, []int64{}, 5},
		{6, plenty(4, 3, 1), []int64{0, 2, 0}, 0},
		{48, plenty(30, 24, 12, 6, 3, 1), []int64{0, 2, 0, 0, 0, 0}, 0},
		{7, plenty(5, 3), []int64{0, 2}, 1},
		{998 * 999, plenty(1000, 999, 1), []int64{0, 998, 0}, 0},
		{MaxAmount - 1, plenty(1_000_000_000, 100, 10), []int64{999_999, 9_999_999, 9}, 9},
		{MaxAmount - 2, plenty(4, 3, 1), []int64{MaxAmount/4 - 2, 2, 0}, 0},
	} {
		if counts, short := Within(c.amount, c.piles); !slices.Equal(counts, c.counts) || short != c.short {
			t.Errorf("Within(%d, %v) = %v, %d; want %v, %d", c.amount, c.piles, counts, short, c.counts, c.short)
		}
	}
}

func TestCoverOfHoardsDoesNotOverflow(t *testing.T) {
	var piles []Pile
	for value := int64(1_000_000_000); len(piles) < 20_000; value -= 2 {
		piles = append(piles, Pile{value, MaxAmount})
	}
	counts, over, ok := Cover(MaxAmount-1, piles)
	if worth, _ := total(piles, counts); !ok || over < 1 || worth != MaxAmount-1+over {
		t.Errorf("handed over %d, said to be %d over (ok %v)", worth, over, ok)
	}
}

func total(piles []Pile, counts []int64) (worth, coins int64) {
	for i, n := range counts {
		worth, coins = worth+n*piles[i].Value, coins+n
	}
	return worth, coins
}

// fewestByTable returns the fewest coins for each amount that can be made.
func fewestByTable(piles []Pile) map[int64]int64 {
	fewest := map[int64]int64{0: 0}
	for _, p := range piles {
		next := map[int64]int64{}
		for amount, coins := range fewest {
			for n := range p.Count + 1 {
				if known, ok := next[amount+n*p.Value]; !ok || coins+n < known {
					next[amount+n*p.Value] = coins + n
				}
			}
		}
		fewest = next
	}
	return fewest
}

func TestSearchAgreesWithATable(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		piles := make([]Pile, 1+chance.IntN(6))
		for i := range piles {
			piles[i] = Pile{1 + chance.Int64N(60), chance.Int64N(12)}
		}
		slices.SortFunc(piles, func(a, b Pile) int { return cmp.Compare(b.Value, a.Value) })
		fewest := fewestByTable(piles)
		for range 20 {
			amount := chance.Int64N(600)
			below, above := int64(0), int64(-1)
			for made := range fewest {
				if made <= amount {
					below = max(below, made)
				}
				if made >= amount && (above < 0 || made < above) {
					above = made
				}
			}
			counts, short := Within(amount, piles)
			if worth, coins := total(piles, counts); worth != below || short != amount-below || coins != fewest[below] {
				t.Fatalf("Within(%d, %v) = %v, %d; want %d in %d coins", amount, piles, counts, short, below, fewest[below])
			}
			counts, over, ok := Cover(amount, piles)
			if worth, _ := total(piles, counts); ok != (above >= 0) || ok && (worth != above || over != above-amount) {
				t.Fatalf("Cover(%d, %v) = %v, %d, %v; want %d", amount, piles, counts, over, ok, above)
			}
			for i, n := range counts {
				if n < 0 || n > piles[i].Count {
					t.Fatalf("Cover(%d, %v) takes %v", amount, piles, counts)
				}
			}
		}
	}
}
