package shops

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
)

// beyondMeans is a price that nobody can pay. Sums stop there.
const beyondMeans = coins.MaxAmount + 1

// market holds the prices and the coinage of one set of templates. It bends the prices
// that a builder wrote as far as it must for no round of buying, unpacking and selling
// to make money. It is for one goroutine.
type market struct {
	// cheapest holds the lowest written price of all that is for sale.
	cheapest map[string]int64
	resale   *resale

	mint   []*content.Template // one for each value
	supply []coins.Pile
}

// newMarket returns the market of a set. What is in a draft zone sways no price, and is
// given as change only if there is no other coin.
func newMarket(set *content.Set) *market {
	m := &market{cheapest: map[string]int64{}}
	m.resale = newResale(set, m.Offers)
	for _, keeper := range set.Ordered {
		shop := shopKey.Of(keeper)
		if shop == nil || isInDraft(set, keeper) {
			continue
		}
		m.resale.addShop(keeper)
		for _, id := range shop.Sells {
			price := shop.Asks(priceKey.Of(set.Templates[id]))
			if lowest, known := m.cheapest[id]; !known || price < lowest {
				m.cheapest[id] = price
			}
		}
	}
	for _, coin := range set.Currencies {
		if !isInDraft(set, coin) {
			m.addCoin(coin)
		}
	}
	if len(m.mint) == 0 {
		for _, coin := range set.Currencies {
			m.addCoin(coin)
		}
	}
	return m
}

func isInDraft(set *content.Set, t *content.Template) bool {
	zone := set.Zones[t.Zone]
	return zone != nil && zone.Draft
}

// addCoin takes coins from the most valuable down, and keeps the first of each value.
func (m *market) addCoin(coin *content.Template) {
	if n := len(m.mint); n > 0 && m.mint[n-1].Value == coin.Value {
		return
	}
	m.mint = append(m.mint, coin)
	m.supply = append(m.supply, coins.Pile{Value: coin.Value, Count: coins.Plenty})
}

// Offers returns what a shop pays for one thing, or 0 if it will not buy it. That
// is never more than any shop asks.
func (m *market) Offers(shop *Shop, t *content.Template) int64 {
	if lowest, forSale := m.cheapest[t.ID]; forSale {
		return min(writtenOffer(shop, t), lowest)
	}
	return writtenOffer(shop, t)
}

// Asks returns what a shop charges for one of its wares. That is never less than the
// thing and what comes in it would fetch.
func (m *market) Asks(shop *Shop, ware *content.Template) int64 {
	written := min(shop.Asks(priceKey.Of(ware)), beyondMeans)
	fetches := min(m.resale.yieldOf(ware.ID).money, beyondMeans)
	return max(written, int64(fetches))
}

// Coins is some coins of one template.
type Coins struct {
	Template *content.Template
	Count    int64
}

// Mint returns the fewest coins that make an amount, or else come closest below
// it, and how far they fall short.
func (m *market) Mint(amount int64) (sum []Coins, short int64) {
	counts, short := coins.Within(amount, m.supply)
	return m.coins(counts), short
}

// Quote returns coins that make a price, or else come closest above it.
func (m *market) Quote(price int64) []Coins {
	_, over, _ := coins.Cover(price, m.supply)
	sum, _ := m.Mint(price + over)
	return sum
}

func (m *market) coins(counts []int64) (sum []Coins) {
	for i, n := range counts {
		if n > 0 {
			sum = append(sum, Coins{m.mint[i], n})
		}
	}
	return sum
}
