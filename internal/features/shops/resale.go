package shops

import (
	"strconv"

	"github.com/oxidusd/oxidusd/internal/content"
)

// resale works out the most money that a new thing can be turned into, by selling,
// trading and unpacking it. Sums are floats, since counts of counts can pass any
// integer. They are exact for all that anyone could pay.
type resale struct {
	set *content.Set
	// offers returns what a shop pays for one thing.
	offers func(*Shop, *content.Template) int64
	// buyers holds the keeper who pays most, by each entry of Shop.Buys.
	buyers map[string]*content.Template
	// traders holds the trades on offer, by the id of what they want.
	traders map[string][]trader
	yields  map[string]yield
}

type trader struct {
	Trade
	by *content.Template
}

// yield is the most money that one thing can be turned into, and the first step.
type yield struct {
	money float64
	how   string
}

func newResale(set *content.Set, offers func(*Shop, *content.Template) int64) *resale {
	return &resale{
		set:     set,
		offers:  offers,
		buyers:  map[string]*content.Template{},
		traders: map[string][]trader{},
		yields:  map[string]yield{},
	}
}

func (r *resale) addShop(keeper *content.Template) {
	shop := shopKey.Of(keeper)
	for _, wanted := range shop.Buys {
		if best := r.buyers[wanted]; best == nil || shop.Pays > shopKey.Of(best).Pays {
			r.buyers[wanted] = keeper
		}
	}
}

func (r *resale) addTrades(creature *content.Template) {
	for _, trade := range givesKey.Of(creature) {
		r.traders[trade.For] = append(r.traders[trade.For], trader{trade, creature})
	}
}

func (r *resale) yieldOf(id string) yield {
	if y, known := r.yields[id]; known {
		return y
	}
	t := r.set.Templates[id]
	if t.Currency != "" {
		// What coins buy is judged where they are spent.
		return yield{float64(t.Value), "spending it"}
	}
	r.yields[id] = yield{} // so that a ring of trades ends
	best := r.bestSale(t)
	for _, trade := range r.traders[id] {
		money := r.yieldOf(trade.Thing).money * float64(trade.Count) / float64(trade.ForCount)
		if money > best.money {
			best = yield{money, "trading it to " + strconv.Quote(trade.by.ID)}
		}
	}
	switch inside := r.yieldOfAll(t.Spawns); {
	case inside > 0 && best.money == 0:
		best = yield{inside, "unpacking it"}
	case inside > 0:
		best = yield{best.money + inside, "unpacking it and " + best.how}
	}
	r.yields[id] = best
	return best
}

func (r *resale) bestSale(t *content.Template) (best yield) {
	for _, wanted := range append([]string{buysAll, t.ID}, t.Tags...) {
		buyer := r.buyers[wanted]
		if buyer == nil {
			continue
		}
		if money := float64(r.offers(shopKey.Of(buyer), t)); money > best.money {
			best = yield{money, "selling it to " + strconv.Quote(buyer.ID)}
		}
	}
	return best
}

func (r *resale) yieldOfAll(spawns []content.Spawn) (money float64) {
	for _, s := range spawns {
		if !s.ByContainer {
			money += float64(s.Count) * (r.yieldOf(s.Thing).money + r.yieldOfAll(s.Spawns))
		}
	}
	return money
}

// writtenOffer returns what a shop is written to pay for one thing, or 0 if it will not buy it.
func writtenOffer(shop *Shop, t *content.Template) int64 {
	if !shop.Takes(t) {
		return 0
	}
	return shop.Offers(priceKey.Of(t))
}
