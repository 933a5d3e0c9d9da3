// Package coins works out which coins make an amount.
//
// Taking the largest coin first is wrong for some coinages (6 in coins of 4, 3
// and 1), and the exact problem is NP-hard. So a search starts from that greedy
// answer and improves on it for a bounded number of turns, which is far more than
// any real coinage needs.
package coins

import "math"

// MaxAmount is the largest amount, and no coin is worth more.
const MaxAmount = 1_000_000_000_000_000

// Plenty is the Count of a supply without end.
const Plenty = math.MaxInt64

// Pile is some coins of one value. A list of piles has the most valuable first.
type Pile struct{ Value, Count int64 }

// maxTurns bounds a search to about a millisecond.
const maxTurns = 100_000

// Within returns how many of each pile make the amount, or else come closest below
// it, in the fewest coins; and how far they fall short.
func Within(amount int64, piles []Pile) (counts []int64, short int64) {
	s := search{
		piles: piles, counts: make([]int64, len(piles)), rests: make([]rest, len(piles)+1),
		best: make([]int64, len(piles)), short: amount,
	}
	for i := len(piles) - 1; i >= 0; i-- {
		p := piles[i]
		next := s.rests[i+1]
		s.rests[i] = rest{min(next.worth+min(p.Count, amount/p.Value)*p.Value, amount), gcd(next.grain, p.Value)}
	}
	s.try(0, amount, 0)
	return s.best, s.short
}

// Cover returns how many of each pile make the amount, or else come closest above
// it, and by how much they are over. ok is false if all of them are too little.
func Cover(amount int64, piles []Pile) (counts []int64, over int64, ok bool) {
	if counts, short := Within(amount, piles); short == 0 {
		return counts, 0, true
	}
	// To hand over the least is to keep the most.
	useful := make([]Pile, len(piles))
	worth := int64(0)
	for i, p := range piles {
		useful[i].Value = p.Value
		if worth < math.MaxInt64/4 {
			useful[i].Count = min(p.Count, (amount+p.Value-1)/p.Value)
		}
		worth += useful[i].Count * p.Value
	}
	if worth < amount {
		return nil, 0, false
	}
	counts, over = Within(worth-amount, useful)
	for i, kept := range counts {
		counts[i] = useful[i].Count - kept
	}
	return counts, over, true
}

// rest is what the piles from one on can make: at most worth, in multiples of grain.
type rest struct{ worth, grain int64 }

type search struct {
	piles  []Pile
	rests  []rest
	counts []int64
	turns  int

	best         []int64
	short, coins int64
}

// try chooses from pile i on, with left still to make and some coins taken.
func (s *search) try(i int, left, coins int64) {
	if i == len(s.piles) {
		if left < s.short || left == s.short && coins < s.coins {
			s.short, s.coins = left, coins
			copy(s.best, s.counts)
		}
		return
	}
	p := s.piles[i]
	unavoidable := left % s.rests[i].grain
	most := min(p.Count, left/p.Value)
	// The greedy choice is made even when the turns have run out.
	for n := most; n >= 0 && (n == most || s.turns < maxTurns); n-- {
		s.turns++
		after := left - n*p.Value
		// Neither bound can improve as n falls.
		short := max(after-s.rests[i+1].worth, unavoidable)
		if short > s.short || short == s.short && coins+n+s.fewest(i+1, after-short) >= s.coins {
			return
		}
		s.counts[i] = n
		s.try(i+1, after, coins+n)
	}
}

// fewest returns a number of coins, from pile i on, that an amount cannot do without.
func (s *search) fewest(i int, amount int64) int64 {
	if i == len(s.piles) {
		return 0
	}
	return (amount + s.piles[i].Value - 1) / s.piles[i].Value
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
