// Package market holds a world's prices and coinage. It bends the prices that a
// builder wrote as far as it must for no round of buying, unpacking and selling
// to make money.
package market

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
)

// beyondMeans is a price that nobody can pay. Sums stop there.
const beyondMeans = coins.MaxAmount + 1

// Market is derived from one set of templates. It is for one goroutine.
type Market struct {
	set   *content.Set
	shops []*content.Shop
	// cheapest holds the lowest written price of all that is for sale.
	cheapest map[string]int64
	yields   map[string]int64

	mint   []*content.Template // one for each value
	supply []coins.Pile
}

// New returns the market of a set. What is in a draft zone sways no price, and is
// given as change only if there is no other coin.
func New(set *content.Set) *Market {
	m := &Market{set: set, cheapest: map[string]int64{}, yields: map[string]int64{}}
	isDraft := func(t *content.Template) bool { return set.Zones[t.Zone] != nil && set.Zones[t.Zone].Draft }
	for _, keeper := range set.Ordered {
		if keeper.Shop == nil || isDraft(keeper) {
			continue
		}
		m.shops = append(m.shops, keeper.Shop)
		for _, id := range keeper.Shop.Sells {
			price := keeper.Shop.Asks(set.Templates[id].Price)
			if lowest, known := m.cheapest[id]; !known || price < lowest {
				m.cheapest[id] = price
			}
		}
	}
	for _, drafts := range [...]bool{false, true} {
		for _, coin := range set.Currencies {
			if n := len(m.mint); isDraft(coin) == drafts && (n == 0 || m.mint[n-1].Value != coin.Value) {
				m.mint, m.supply = append(m.mint, coin), append(m.supply, coins.Pile{Value: coin.Value, Count: coins.Plenty})
			}
		}
		if len(m.mint) > 0 {
			break
		}
	}
	return m
}

// Offers returns what a shop pays for one thing, or 0 if it will not buy it. That
// is never more than any shop asks. No shop buys coins, or what would go back
// where it came from to be sold again.
func (m *Market) Offers(shop *content.Shop, t *content.Template) int64 {
	if !shop.Takes(t) || t.Currency != "" || t.Returns || t.Kind != content.Thing {
		return 0
	}
	if lowest, forSale := m.cheapest[t.ID]; forSale {
		return min(shop.Offers(t.Price), lowest)
	}
	return shop.Offers(t.Price)
}

// Asks returns what a shop charges for one thing. That is never less than the
// thing and what comes in it would fetch.
func (m *Market) Asks(shop *content.Shop, t *content.Template) int64 {
	return min(max(shop.Asks(t.Price), m.yield(t)), beyondMeans)
}

// yield returns the most money that a new thing can be turned into at shops.
func (m *Market) yield(t *content.Template) int64 {
	best, known := m.yields[t.ID]
	if known {
		return best
	}
	if t.Currency != "" {
		best = t.Value
	}
	for _, shop := range m.shops {
		best = max(best, m.Offers(shop, t))
	}
	m.yields[t.ID] = min(best+m.yieldOfAll(t.Spawns), beyondMeans)
	return m.yields[t.ID]
}

func (m *Market) yieldOfAll(spawns []content.Spawn) (total int64) {
	for _, s := range spawns {
		if !s.ByContainer {
			each := min(m.yield(m.set.Templates[s.Thing])+m.yieldOfAll(s.Spawns), beyondMeans/s.Count+1)
			total = min(total+each*s.Count, beyondMeans)
		}
	}
	return total
}

// Coins is some coins of one template.
type Coins struct {
	Template *content.Template
	Count    int64
}

// Mint returns the fewest coins that make an amount, or else come closest below
// it, and how far they fall short.
func (m *Market) Mint(amount int64) (sum []Coins, short int64) {
	counts, short := coins.Within(amount, m.supply)
	return m.coins(counts), short
}

// Quote returns coins that make a price, or else come closest above it.
func (m *Market) Quote(price int64) []Coins {
	_, over, _ := coins.Cover(price, m.supply)
	sum, _ := m.Mint(price + over)
	return sum
}

func (m *Market) coins(counts []int64) (sum []Coins) {
	for i, n := range counts {
		if n > 0 {
			sum = append(sum, Coins{m.mint[i], n})
		}
	}
	return sum
}
