package commands

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// payment picks the coins in the actor's reach that cover a price with the least over.
func (c *Call) payment(price int64) (paid []narrate.Ref, over int64, ok bool) {
	var stacks []*world.Thing
	c.Actor.Reachable(func(t *world.Thing) {
		if t.Template().Currency != "" {
			stacks = append(stacks, t)
		}
	})
	slices.SortStableFunc(stacks, func(a, b *world.Thing) int { return cmp.Compare(b.Template().Value, a.Template().Value) })
	var piles []coins.Pile
	for _, t := range stacks {
		if value := t.Template().Value; len(piles) == 0 || piles[len(piles)-1].Value != value {
			piles = append(piles, coins.Pile{Value: value})
		}
		pile := &piles[len(piles)-1]
		pile.Count = min(pile.Count+t.Count(), coins.MaxAmount)
	}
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
			paid, counts[pile] = append(paid, narrate.Ref{Thing: t, Count: n}), counts[pile]-n
		}
	}
	return paid, over, true
}

// receive puts new coins in the actor's hands.
func (c *Call) receive(sum []shops.Coins) error {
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

func sumText(sum []shops.Coins) string {
	if len(sum) == 0 {
		return "nothing"
	}
	names := make([]string, len(sum))
	for i, some := range sum {
		names[i] = nameOfSome(some.Template, some.Count)
	}
	return english.List(names, "and")
}

// refsText counts coins from several purses together.
func refsText(stacks []narrate.Ref) string {
	var byTemplate narrate.Groups[*content.Template]
	for _, r := range stacks {
		byTemplate.Add(r.Thing.Template(), r)
	}
	var sum []shops.Coins
	for _, r := range byTemplate.Refs {
		sum = append(sum, shops.Coins{Template: r.Thing.Template(), Count: r.Count})
	}
	return sumText(sum)
}

func (c *Call) priceText(price int64) string {
	if price > coins.MaxAmount {
		return "more than anyone can pay"
	}
	return sumText(c.Game.repertoire().market.Quote(price))
}
