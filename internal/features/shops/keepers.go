package shops

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	darkForBusiness = messages.Add("shop.dark", "It is too dark to do business.")
	keepsNoShop     = messages.Add("shop.not_a_keeper", "{Other} {keep} no shop.")
	noShopHere      = messages.Add("shop.none", "Nobody keeps a shop here.")
	keepsAShop      = messages.Add("shop.greeted", "{Other} {keep} a shop: <link>LIST</link> shows what is for sale.")
	takesNoGifts    = messages.Add("shop.no_gifts", "{Other} {take} no gifts, but you could SELL {object}.")
)

func shopOf(keeper *world.Thing) *Shop { return shopKey.Of(keeper.Template()) }

func isKeeper(c *commands.Call, t *world.Thing) bool {
	return shopOf(t) != nil && !t.IsPlayer() && t != c.Actor
}

func fitKeeper(c *commands.Call, t *world.Thing) commands.Fitness {
	if t.IsLiving() && !isKeeper(c, t) {
		return commands.Fair
	}
	return commands.AptIf(t.IsLiving())
}

// findKeepers returns the shopkeeper that was named, or else those who are here.
func findKeepers(c *commands.Call) ([]*world.Thing, error) {
	switch {
	case c.Eye().Band < world.Dim && c.Actor.Has(markup.Vision):
		return nil, c.Refuse(darkForBusiness)
	case c.Other != nil && !isKeeper(c, c.Other):
		return nil, c.Refuse(keepsNoShop)
	case c.Other != nil:
		return thoseAware(c, []*world.Thing{c.Other})
	}
	keepers := keepersAround(c, nil)
	if len(keepers) == 0 {
		return nil, c.Refuse(noShopHere)
	}
	return thoseAware(c, keepers)
}

var keeperIsUnaware = messages.Add("shop.unaware", "{Other} {are} in no state to do business.")

// thoseAware leaves out keepers who have lost both sight and hearing, as a sleeper has.
func thoseAware(c *commands.Call, keepers []*world.Thing) ([]*world.Thing, error) {
	const both = markup.Vision | markup.Hearing
	first := keepers[0]
	aware := slices.DeleteFunc(keepers, func(t *world.Thing) bool { return t.Influence().Loses&both == both })
	if len(aware) == 0 {
		return nil, c.About(nil, first).Refuse(keeperIsUnaware)
	}
	return aware, nil
}

// keepersAround returns those of the place, and after them any of the named who are not
// among those, such as one who sits in a booth.
func keepersAround(c *commands.Call, named []*world.Thing) (keepers []*world.Thing) {
	for _, t := range slices.Concat(c.Place().Occupants(), named) {
		if isKeeper(c, t) && !slices.Contains(keepers, t) {
			keepers = append(keepers, t)
		}
	}
	return keepers
}

func mentionShop(c *commands.Call) error {
	if shopOf(c.Other) != nil {
		c.TellActor(keepsAShop)
		c.Fields["answered"] = true
	}
	return nil
}

func suggestSelling(c *commands.Call) error {
	if shop := shopOf(c.Other); shop != nil && shop.Takes(c.Object.Template()) {
		return c.Refuse(takesNoGifts)
	}
	return nil
}
