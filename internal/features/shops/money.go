package shops

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// choosePayment picks the coins in a payer's reach that cover a price with the least over.
func choosePayment(payer *world.Thing, price int64) (paid []narrate.Ref, over int64, ok bool) {
	var stacks []*world.Thing
	payer.Reachable(func(t *world.Thing) {
		if t.Template().Currency != "" {
			stacks = append(stacks, t)
		}
	})
	slices.SortStableFunc(stacks, func(a, b *world.Thing) int { return cmp.Compare(b.Template().Value, a.Template().Value) })
	piles := pilesOf(stacks)
	counts, over, ok := coins.Cover(price, piles)
	if !ok {
		return nil, 0, false
	}
	pile := 0
	for _, t := range stacks {
		if piles[pile].Value != t.Template().Value {
			pile++
		}
		if n := min(counts[pile], t.Count()); n > 0 {
			paid = append(paid, narrate.Ref{Thing: t, Count: n})
			counts[pile] -= n
		}
	}
	return paid, over, true
}

// pilesOf joins the stacks of each value. They come with the most valuable first.
func pilesOf(stacks []*world.Thing) (piles []coins.Pile) {
	for _, t := range stacks {
		if value := t.Template().Value; len(piles) == 0 || piles[len(piles)-1].Value != value {
			piles = append(piles, coins.Pile{Value: value})
		}
		pile := &piles[len(piles)-1]
		pile.Count = min(pile.Count+t.Count(), coins.MaxAmount)
	}
	return piles
}

// receive puts new coins in the actor's hands.
func receive(c *commands.Call, sum []Coins) error {
	for _, some := range sum {
		if _, err := c.World.Create(some.Template, some.Count, c.Actor.Inside()); err != nil {
			return err
		}
	}
	return nil
}

func nameOfSome(template *content.Template, count int64) string {
	if count == 1 {
		return template.Name.String()
	}
	return strconv.FormatInt(count, 10) + " " + template.Plural.String()
}

var (
	noCoins   = messages.Add("shop.price_nothing", "nothing")
	unpayable = messages.Add("shop.price_beyond_means", "more than anyone can pay")
)

// sumText names coins, as a word for a message.
func sumText(sum []Coins) any {
	if len(sum) == 0 {
		return noCoins.With()
	}
	names := make([]string, len(sum))
	for i, some := range sum {
		names[i] = nameOfSome(some.Template, some.Count)
	}
	return english.List(names, "and")
}

// refsText is sumText for stacks, and counts coins from several purses together.
func refsText(stacks []narrate.Ref) any {
	var byTemplate narrate.Groups[*content.Template]
	for _, r := range stacks {
		byTemplate.Add(r.Thing.Template(), r)
	}
	var sum []Coins
	for _, r := range byTemplate.Refs {
		sum = append(sum, Coins{Template: r.Thing.Template(), Count: r.Count})
	}
	return sumText(sum)
}

func priceText(c *commands.Call, price int64) any {
	if price > coins.MaxAmount {
		return unpayable.With()
	}
	return sumText(marketOf(c).Quote(price))
}
