package lint

import (
	"github.com/oxidusd/oxidusd/internal/content"
)

// market holds the best deals in a world. Sums are floats, since counts of
// counts can pass any integer; they are exact for all sane prices.
type market struct {
	set *content.Set
	// buyers holds the keeper who pays most, by each entry of Shop.Buys.
	buyers map[string]*content.Template
	// traders holds the trades on offer, by the id of what they want.
	traders map[string][]offer
	yields  map[string]yield
}

type offer struct {
	content.Trade
	by *content.Template
}

// yield is the most money that one new thing can be turned into, and the first step.
type yield struct {
	money float64
	how   string
}

// checkPrices warns of whatever can be had for less than it yields.
func (c *checker) checkPrices() {
	m := &market{set: c.set, buyers: map[string]*content.Template{}, traders: map[string][]offer{}, yields: map[string]yield{}}
	var keepers []*content.Template
	for _, t := range c.set.Ordered {
		if !c.present[t.ID] {
			continue
		}
		for _, trade := range t.Gives {
			m.traders[trade.For] = append(m.traders[trade.For], offer{trade, t})
		}
		if t.Shop == nil {
			continue
		}
		keepers = append(keepers, t)
		for _, wanted := range t.Shop.Buys {
			if best := m.buyers[wanted]; best == nil || t.Shop.Pays > best.Shop.Pays {
				m.buyers[wanted] = t
			}
		}
	}
	for _, keeper := range keepers {
		for _, id := range keeper.Shop.Sells {
			if cost, y := keeper.Shop.Asks(c.set.Templates[id].Price), m.yieldOf(id); y.money > float64(cost) {
				c.warn(keeper, content.WarnProfit, "%q sells %q for %d, and %s makes %.10g (raise markup, or lower what it fetches)", keeper.ID, id, cost, y.how, y.money)
			}
		}
	}
	for _, coin := range c.set.Currencies {
		for _, o := range m.traders[coin.ID] {
			if cost, money := coin.Value*o.ForCount, m.yieldOf(o.Thing).money*float64(o.Count); money > float64(cost) {
				c.warn(o.by, content.WarnProfit, "%q gives %q for coins worth %d, which can be turned into %.10g (ask for more)", o.by.ID, o.Thing, cost, money)
			}
		}
	}
}

func (m *market) yieldOf(id string) yield {
	if y, known := m.yields[id]; known {
		return y
	}
	t, best := m.set.Templates[id], yield{}
	if t.Currency != "" {
		// What coins buy is judged where they are spent.
		return yield{float64(t.Value), "spending it"}
	}
	m.yields[id] = best // so that a ring of trades ends
	for _, wanted := range append([]string{content.BuysAll, id}, t.Tags...) {
		if buyer := m.buyers[wanted]; buyer != nil && buyer.Shop.Takes(t) && float64(buyer.Shop.Offers(t.Price)) > best.money {
			best = yield{float64(buyer.Shop.Offers(t.Price)), `selling it to "` + buyer.ID + `"`}
		}
	}
	for _, o := range m.traders[id] {
		if money := m.yieldOf(o.Thing).money * float64(o.Count) / float64(o.ForCount); money > best.money {
			best = yield{money, `trading it to "` + o.by.ID + `"`}
		}
	}
	if inside := m.contentsOf(t.Spawns); inside > 0 && best.money == 0 {
		best = yield{inside, "unpacking it"}
	} else if inside > 0 {
		best = yield{best.money + inside, "unpacking it and " + best.how}
	}
	m.yields[id] = best
	return best
}

func (m *market) contentsOf(spawns []content.Spawn) (money float64) {
	for _, s := range spawns {
		if !s.ByContainer {
			money += float64(s.Count) * (m.yieldOf(s.Thing).money + m.contentsOf(s.Spawns))
		}
	}
	return money
}
