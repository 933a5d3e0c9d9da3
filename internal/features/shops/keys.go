package shops

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var priceKey = &content.Key[int64]{
	Name:  "price",
	Shape: content.Whole(0),
	Help:  "What it is worth in shops, in coin value.",
	Kept:  true,
}

var attributes = []world.Attribute{{
	Name: "price",
	Help: "Its template's `price`",
	Of:   func(_ *world.World, t *world.Thing) any { return priceKey.Of(t.Template()) },
}}

var shopKey = &content.Key[*Shop]{
	Name:     "shop",
	Shape:    content.Optional(shopShape),
	Help:     "Makes it a shopkeeper.",
	Needs:    content.NeedsLiving,
	Link:     linkShop,
	Supplies: (*Shop).supplies,
}

var givesKey = &content.Key[[]Trade]{
	Name:     "gives",
	Shape:    content.ListOf(tradeShape),
	Help:     "What it hands over when it is given something.",
	Needs:    content.NeedsLiving,
	Link:     linkTrades,
	Supplies: tradeSupplies,
}

// Shop makes a creature a shopkeeper.
type Shop struct {
	Sells []string // template ids, in endless supply
	// Buys holds tags and template ids, or buysAll.
	Buys []string
	// Markup and Pays are thousandths of a thing's price.
	Markup, Pays int64
}

// buysAll, in Shop.Buys, takes anything with a price.
const buysAll = "all"

// maxPriceRatio keeps a price times a ratio within an int64.
const maxPriceRatio = 1000

var shopShape = content.Record(Shop{Markup: 1000, Pays: 500},
	content.Field("sells", content.ListOf(content.IDOf(content.Thing)), func(s *Shop) *[]string { return &s.Sells },
		"The things that it sells, in endless supply. Each needs a price."),
	content.Field("buys", content.CommaList(content.Phrase()), func(s *Shop) *[]string { return &s.Buys },
		`The tags and things that it buys, or "all" for anything with a price.`),
	content.Field("markup", content.Ratio[int64](maxPriceRatio), func(s *Shop) *int64 { return &s.Markup },
		"What it asks, as a multiple of a thing's price. The default is 1."),
	content.Field("pays", content.Ratio[int64](maxPriceRatio), func(s *Shop) *int64 { return &s.Pays },
		"What it pays, as a multiple of a thing's price. The default is 0.5."),
)

// Asks returns what the shop is written to charge for one thing of that price, rounded up.
func (s *Shop) Asks(price int64) int64 { return (price*s.Markup + 999) / 1000 }

// Offers returns what the shop is written to pay for one thing of that price, rounded down.
func (s *Shop) Offers(price int64) int64 { return price * s.Pays / 1000 }

// Takes reports whether the shop buys things of a template. None buys coins, or
// what would go back where it came from to be sold again.
func (s *Shop) Takes(t *content.Template) bool {
	if priceKey.Of(t) == 0 || t.Currency != "" || t.Returns {
		return false
	}
	return slices.ContainsFunc(s.Buys, func(wanted string) bool {
		return wanted == buysAll || wanted == t.ID || slices.Contains(t.Tags, wanted)
	})
}

func (s *Shop) supplies() (all []content.Supply) {
	for _, id := range s.Sells {
		all = append(all, content.Supply{Thing: id})
	}
	return all
}

// linkShop checks a shop's wares, and tells the ids that it buys from the tags.
func linkShop(l *content.Linker, written *Shop) *Shop {
	if !l.HasCoins() {
		l.Errorf(content.CodeReference, `a shop needs coins, and the world has none (add a thing with "currency")`)
	}
	for _, id := range written.Sells {
		checkPortable(l, id)
		if ware := l.Thing(id); ware != nil && priceKey.Of(ware) == 0 && !l.Doubtful(ware) {
			l.Errorf(content.CodeContradiction, `%s is for sale but has no price (give it "price")`, yamlfile.Quoted(id))
		}
	}
	shop := *written
	shop.Buys = nil
	for _, wanted := range written.Buys {
		id := content.FullID(l.Zone(), wanted)
		tag := strings.Join(strings.Fields(strings.ToLower(wanted)), " ")
		isThing := l.Thing(id) != nil
		switch {
		case isThing:
			shop.Buys = append(shop.Buys, id)
		case id == wanted && !l.HasTag(tag):
			l.NoSuchThing(id)
		}
		if !isThing || l.HasTag(tag) {
			shop.Buys = append(shop.Buys, tag)
		}
	}
	return &shop
}

func checkPortable(l *content.Linker, id string) {
	if thing := l.Thing(id); thing != nil && (thing.Fixed || thing.Enterable || thing.Living) {
		l.Errorf(content.CodeContradiction, "%s cannot change hands (it is fixed, a vessel or a living)", yamlfile.Quoted(id))
	}
}

// Trade is what a creature hands over when it is given something.
type Trade struct {
	For      string
	ForCount int64
	Thing    string
	Count    int64
	Says     markup.Text
}

var tradeShape = content.Record(Trade{ForCount: 1, Count: 1},
	content.Required(content.Field("for", content.IDOf(content.Thing), func(t *Trade) *string { return &t.For },
		"The thing that it wants.")),
	content.Field("for_count", content.Whole(1), func(t *Trade) *int64 { return &t.ForCount },
		"How many it wants. The default is 1."),
	content.Required(content.Field("thing", content.IDOf(content.Thing), func(t *Trade) *string { return &t.Thing },
		"The thing that it hands over.")),
	content.Field("count", content.Whole(1), func(t *Trade) *int64 { return &t.Count },
		"How many it hands over. The default is 1."),
	content.Field("says", content.Text(), func(t *Trade) *markup.Text { return &t.Says },
		"What it says as it does."),
)

func linkTrades(l *content.Linker, trades []Trade) []Trade {
	for _, trade := range trades {
		checkPortable(l, trade.For)
		checkPortable(l, trade.Thing)
	}
	return trades
}

func tradeSupplies(trades []Trade) (all []content.Supply) {
	for _, trade := range trades {
		all = append(all, content.Supply{Thing: trade.Thing, For: trade.For})
	}
	return all
}
