// Package shops is exchange with creatures: buying and selling for coins, and trades of
// one thing for another.
package shops

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:       "shops",
	Keys:       []content.AnyKey{priceKey, givesKey, shopKey},
	Checks:     checks,
	State:      markets,
	Messages:   &messages,
	Attributes: attributes,
	Functions:  functions,
	Chapters:   []commands.Chapter{{Title: "People and shops", Verbs: []*commands.Verb{list, buy, sell, value}}},
	Slots: []commands.Slot{
		{Name: "keeper", Shown: "SOMEONE", Fit: fitKeeper, Is: commands.TheOther},
		{Name: "saleable", Shown: "THING", Fit: fitSaleable, Is: commands.Many | commands.Together | commands.Own},
	},
	Listeners: []commands.Listener{
		{To: "give", Before: tradeForGift},
		{To: "declined", Before: suggestSelling},
		{To: "greeted", Before: mentionShop},
	},
}

// latestMarket is the market of the set that it was last asked for.
type latestMarket struct {
	set    *content.Set
	market *market
}

var markets = commands.NewState(func(*commands.Game, world.Source) (*latestMarket, error) {
	return &latestMarket{}, nil
})

func marketOf(c *commands.Call) *market {
	latest := markets.Of(c.Game)
	if set := c.World.Set(); latest.set != set {
		*latest = latestMarket{set, newMarket(set)}
	}
	return latest.market
}
