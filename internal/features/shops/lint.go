package shops

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

var checks = []content.Check{
	{
		Code: "shop-profit",
		Help: "Something can be bought and then sold, unpacked or traded for more than it cost.",
		Find: findProfits,
	},
	{
		Code: content.WarnUnknownTag,
		Help: "`buys` lists a word that is neither a thing nor a tag that one has.",
		Find: findUnknownTags,
	},
	{
		Code: content.WarnTwoClaims,
		Help: "Two coins of one value could be a shop's change. Shops stay with the one that they used.",
		Find: findRivalCoins,
	},
}

// findProfits warns of whatever can be had for less than it yields, at the prices as written.
func findProfits(s content.Survey) {
	r := newResale(s.Set, writtenOffer)
	var keepers []*content.Template
	for _, t := range s.Set.Ordered {
		if !t.Living || !s.Present[t.ID] {
			continue
		}
		r.addTrades(t)
		if isKeeperTemplate(t) {
			r.addShop(t)
			keepers = append(keepers, t)
		}
	}
	for _, keeper := range keepers {
		shop := shopKey.Of(keeper)
		for _, id := range shop.Sells {
			cost := shop.Asks(priceKey.Of(s.Set.Templates[id]))
			if y := r.yieldOf(id); y.money > float64(cost) {
				s.Warn(keeper, "%q sells %q for %d, and %s makes %.10g (raise markup, or lower what it fetches)",
					keeper.ID, id, cost, y.how, y.money)
			}
		}
	}
	for _, coin := range s.Set.Currencies {
		for _, trade := range r.traders[coin.ID] {
			cost := coin.Value * trade.ForCount
			if money := r.yieldOf(trade.Thing).money * float64(trade.Count); money > float64(cost) {
				s.Warn(trade.by, "%q gives %q for coins worth %d, which can be turned into %.10g (ask for more)",
					trade.by.ID, trade.Thing, cost, money)
			}
		}
	}
}

func findUnknownTags(s content.Survey) {
	known := map[string]bool{buysAll: true}
	for _, t := range s.Set.Ordered {
		for _, tag := range t.Tags {
			known[tag] = true
		}
	}
	for _, t := range s.Set.Ordered {
		if !isKeeperTemplate(t) {
			continue
		}
		for _, wanted := range shopKey.Of(t).Buys {
			if isID := strings.Contains(wanted, "/"); !isID && !known[wanted] {
				s.Warn(t, "%q buys %q, which is neither a thing nor a tag that any has", t.ID, wanted)
			}
		}
	}
}

func findRivalCoins(s content.Survey) {
	if !slices.ContainsFunc(s.Set.Ordered, isKeeperTemplate) {
		return
	}
	for _, contest := range s.Set.Contests {
		if !contest.IsCoin {
			continue
		}
		for _, id := range contest.Losers {
			s.Warn(s.Set.Templates[id], "%s (use that coin in place of this one)", contest.Describe(id))
		}
	}
}

func isKeeperTemplate(t *content.Template) bool { return shopKey.Of(t) != nil }
