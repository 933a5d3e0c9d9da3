package shops_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

// Whatever the coinage and the prices, someone who buys, unpacks and sells at
// random never has more than they began with.
func TestNoRoundMakesMoney(t *testing.T) {
	const purse = 40
	goods, deals := []string{"apple", "nail", "box"}, 0
	for seed := range uint64(30) {
		chance := rand.New(rand.NewPCG(seed, 0))
		upTo := func(n int) int { return 1 + chance.IntN(n) }
		worth := map[string]int{"gold": 20 + upTo(30), "silver": 5 + upTo(10), "copper": upTo(4)}
		session := fmt.Sprintf("@give Mira z/gold %d\n", purse)
		for range 60 {
			keeper, some := []string{"ann", "bob"}[chance.IntN(2)], fmt.Sprint(upTo(3), " ", goods[chance.IntN(len(goods))])
			session += "Mira> " + []string{
				"buy " + some + " from " + keeper, "sell " + some + " to " + keeper, "sell all", "get all from box", "inventory",
			}[chance.IntN(5)] + "\n"
		}
		played, err := transcript.Play(session+fmt.Sprintf(`Mira> inventory
-- world.yaml --
world: {name: Z, start: z/shop}
-- z/z.yaml --
rooms: {shop: {contents: [ann, bob]}}
things:
  ann: {name: Ann, living: true, shop: {sells: [apple, nail, box], buys: all, markup: 0.%d, pays: %d}}
  bob: {name: Bob, living: true, shop: {sells: [apple, box], buys: all, markup: 1.%d, pays: 1.%d}}
  apple: {short: an apple, price: %d}
  nail: {short: a nail, stackable: true, price: %d}
  box: {short: a box, capacity: 9, price: %d, contents: [apple, {thing: silver, count: 2}, {thing: nail, count: 3}]}
  gold: {currency: gold, value: %d}
  silver: {currency: silver, value: %d}
  copper: {currency: copper, value: %d}
`, upTo(9), upTo(3), upTo(9), upTo(9), upTo(30), upTo(9), upTo(20), worth["gold"], worth["silver"], worth["copper"]), nil)
		if err != nil || strings.Contains(played, "log: ") {
			t.Fatalf("seed %d: %v\n%s", seed, err, played)
		}
		deals += strings.Count(played, "You sell")
		if richest := richestIn(played, worth); richest == 0 || richest > purse*worth["gold"] {
			t.Fatalf("seed %d: %d became %d:\n%s", seed, purse*worth["gold"], richest, played)
		}
	}
	if deals < 100 {
		t.Errorf("only %d sales were made", deals)
	}
}

// richestIn returns the most that any inventory of a transcript shows.
func richestIn(played string, worth map[string]int) (richest int) {
	for _, line := range regexp.MustCompile(`Your wealth is .*`).FindAllString(played, -1) {
		total := 0
		for _, coins := range regexp.MustCompile(`(\d+) (\w+)`).FindAllStringSubmatch(line, -1) {
			count, _ := strconv.Atoi(coins[1]) // the pattern takes only digits
			total += count * worth[coins[2]]
		}
		richest = max(richest, total)
	}
	return richest
}
