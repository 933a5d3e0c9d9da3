package commands

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxBought bounds one purchase of things that do not stack.
const maxBought = 100

// keepers returns the shopkeeper that was named, or else those whom the actor makes out.
func (c *Call) keepers() (keepers []*world.Thing, err error) {
	isKeeper := func(t *world.Thing) bool {
		return shops.ShopKey.Of(t.Template()) != nil && !t.IsPlayer() && t != c.Actor
	}
	switch {
	case c.Eye().Band < world.Dim && c.Actor.Has(markup.Vision):
		return nil, c.Refuse("It is too dark to do business.")
	case c.Other != nil && !isKeeper(c.Other):
		return nil, c.Refuse("{Other} {keep} no shop.")
	case c.Other != nil:
		return []*world.Thing{c.Other}, c.mustReach(c.Other)
	}
	for _, t := range c.Place().Occupants() {
		if isKeeper(t) {
			keepers = append(keepers, t)
		}
	}
	if len(keepers) == 0 {
		return nil, c.Refuse("Nobody keeps a shop here.")
	}
	return keepers, nil
}

// ware is something for sale.
type ware struct {
	*content.Template
	keeper *world.Thing
	price  int64
	likeness
}

func (c *Call) waresOf(keeper *world.Thing) (wares []ware) {
	shop := shops.ShopKey.Of(keeper.Template())
	for _, id := range shop.Sells {
		template := c.World.Set().Templates[id]
		wares = append(wares, ware{Template: template, keeper: keeper, price: c.Game.repertoire().market.Asks(shop, template)})
	}
	return wares
}

var list = Verb{
	Name:    "list",
	Grammar: []string{"list|browse|wares|shop", "list|browse <someone>"},
	Help:    "See what is for sale here, and at what price.",
	Run: func(c *Call) error {
		keepers, err := c.keepers()
		for _, keeper := range keepers {
			c.about(nil, keeper).showWares()
		}
		return err
	},
}

func (c *Call) showWares() {
	b, wares := c.Write(), c.waresOf(c.Other)
	if len(wares) == 0 {
		c.WriteSentence(b, "{Other} {have} nothing for sale.")
	} else {
		c.WriteSentence(b, "{Other} {sell}:")
	}
	for _, w := range wares {
		b.AddLine().Add("  ").Link("buy ", w.Name.String()).AddText(w.Name).Link().Add(", for " + c.priceText(w.price))
		if c.World.UsesMass() && w.Mass > 0 {
			b.Add(" (" + c.massText(w.Mass) + ")")
		}
	}
	if len(shops.ShopKey.Of(c.Other.Template()).Buys) > 0 {
		c.WriteSentence(b.AddLine(), "VALUE tells you what {other} would pay for something of yours.")
	}
	c.Show(b)
}

// findWare returns what the call's text asks for, where it is cheapest, and how many.
func (c *Call) findWare() (w ware, count int64, err error) {
	keepers, err := c.keepers()
	if err != nil {
		return w, 0, err
	}
	tokens := grammar.Tokenize(nil, c.Text)
	// "2 pound weight" may be a name.
	noun := grammar.Noun{Words: grammar.TrimArticle(tokens)}
	matches := c.matchWares(keepers, noun.Words)
	if len(matches) == 0 || !matches[0].whole {
		noun = grammar.ParseNoun(tokens)
		matches = c.matchWares(keepers, noun.Words)
	}
	var names []string
	for _, m := range matches {
		if name := m.The.String(); m.whole == matches[0].whole && m.head == matches[0].head && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	switch {
	case noun.All:
		return w, 0, c.Refuse("Say how many you want.")
	case noun.Counted && noun.Count < 1:
		return w, 0, c.Refuse("The number must be 1 or more.")
	case len(matches) == 0:
		return w, 0, c.Refuse("That is not for sale here. LIST shows what is.")
	case len(names) > 1:
		return w, 0, c.Refuse("Say which you mean: {1}.", english.List(names, "or"))
	}
	w, count = matches[0], max(noun.Count, 1)
	if !w.Stackable && count > maxBought || w.price > coins.MaxAmount/count {
		return w, 0, c.about(nil, w.keeper).Refuse("{Other} cannot sell so much at once.")
	}
	return w, count, nil
}

// matchWares returns the wares that answer to every word, the likeliest and cheapest first.
func (c *Call) matchWares(keepers []*world.Thing, words []grammar.Token) (matches []ware) {
	if len(words) == 0 || len(words) > maxNounWords {
		return nil
	}
	for _, keeper := range keepers {
		for _, w := range c.waresOf(keeper) {
			w.whole = true
			if !slices.ContainsFunc(words, func(t grammar.Token) bool {
				return !(len(words) > 1 && english.IsStopWord(t.Word)) && !w.matchWord(&w.Appearance, t.Word) && !w.matchPrefix(&w.Appearance, t.Word)
			}) {
				matches = append(matches, w)
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b ware) int {
		return cmp.Or(before(a.whole, b.whole), before(a.head, b.head), cmp.Compare(a.price, b.price))
	})
	return matches
}

var buy = Verb{
	Name:    "buy",
	Grammar: []string{"buy|purchase|order <text>", "buy|purchase <text> from <someone>"},
	Help:    `Buy from a shop, with coins that you can reach: "buy lamp", "buy 3 candles".`,
	Run: func(c *Call) error {
		parts := grammar.SplitList(grammar.Tokenize(nil, c.Text))
		if _, _, err := c.findWare(); err == nil || len(parts) < 2 || len(parts) > maxChoicesShown {
			return c.buy()
		}
		for _, part := range parts {
			one := c.about(nil, c.Other)
			one.Text = grammar.Join(part)
			if err := one.buy(); err != nil {
				return err
			}
		}
		return nil
	},
}

func (c *Call) buy() error {
	w, count, err := c.findWare()
	if err != nil {
		return err
	}
	c.Other = w.keeper
	payment, over, ok := c.payment(w.price * count)
	if !ok {
		return c.Refuse("{Other} {want} {1} for {2}, and you cannot reach that much.", c.priceText(w.price*count), nameOfSome(w.Template, count))
	}
	change, short := c.Game.repertoire().market.Mint(over)
	var bought *world.Thing
	err = c.deal("You could not carry "+withChange(over > short)+".", func() (err error) {
		for _, paid := range payment {
			if err := c.surrender(paid.Thing, paid.Count); err != nil {
				return err
			}
		}
		if bought, err = c.World.Create(w.Template, count, c.Actor.Inside()); err != nil {
			return err
		}
		return c.receive(change)
	})
	if err != nil {
		return err
	}
	c.Object, c.Count = bought, count
	c.rememberIt([]narrate.Ref{{Thing: bought, Count: count}})
	c.TellOthers("{Actor} {buy} {a object} from {other}.")
	c.TellActor("You buy {a object} from {other}"+receipt(len(payment) > 0, over, short), refsText(payment), sumText(change))
	return nil
}

func withChange(change bool) string {
	if change {
		return "that and your change"
	}
	return "that"
}

// receipt ends the buyer's sentence, in which {1} is what was paid and {2} the change.
func receipt(paid bool, over, short int64) string {
	switch {
	case !paid:
		return " for nothing."
	case over == 0:
		return " for {1}."
	case short == 0:
		return ". You pay {1}, and get {2} in change."
	case short == over:
		return " for {1}. No coin is small enough for the change."
	}
	return ". You pay {1}, and get {2} in change. No coin is small enough for the rest."
}

// fitSaleable makes "sell all" mean what is carried loose and can be sold here.
func fitSaleable(c *Call, t *world.Thing) fitness {
	fit := fitHeld(c, t)
	if fit < fair {
		return fit
	}
	keepers, err := c.keepers()
	if err != nil {
		return fit // so that the verb gets to say what is wrong
	}
	if t.Inside().Len()+t.Top().Len() > 0 || !slices.ContainsFunc(keepers, func(keeper *world.Thing) bool { return c.offerFor(t, keeper) > 0 }) {
		return poor
	}
	return fit
}

func (c *Call) offerFor(t, keeper *world.Thing) int64 {
	return c.Game.repertoire().market.Offers(shops.ShopKey.Of(keeper.Template()), t.Template())
}

// appraise returns the most that a keeper would pay for all of the call's objects,
// and makes that keeper the other.
func (c *Call) appraise() (best []shops.Coins, err error) {
	keepers, err := c.keepers()
	if err != nil {
		return nil, err
	}
	bestTotal := int64(0)
	for _, keeper := range keepers {
		total, refusal := c.totalFrom(keeper)
		if err = cmp.Or(err, refusal); total > bestTotal {
			bestTotal, c.Other = total, keeper
		}
	}
	if bestTotal == 0 {
		return nil, err
	}
	if best, _ = c.Game.repertoire().market.Mint(bestTotal); len(best) == 0 {
		return nil, c.Refuse("{Other} would pay less for that than the smallest coin.")
	}
	return best, nil
}

func (c *Call) totalFrom(keeper *world.Thing) (total int64, err error) {
	for _, r := range c.Objects {
		if err := c.mustHave(r.Thing); err != nil {
			return 0, err
		}
		switch each := c.offerFor(r.Thing, keeper); {
		case each == 0:
			return 0, c.about(r.Thing, keeper).Refuse("{Other} will not buy {object}.")
		case each > (coins.MaxAmount-total)/r.Count:
			return 0, c.about(nil, keeper).Refuse("{Other} cannot buy so much at once.")
		default:
			total += each * r.Count
		}
	}
	return total, nil
}

// sceneOfAll is the call's scene with all of its objects.
func (c *Call) sceneOfAll(words ...string) *narrate.Scene {
	var alike narrate.Alike
	for _, r := range c.Objects {
		alike.Add(r)
	}
	scene := c.scene(words)
	scene.Objects = alike.Refs
	return scene
}

var sell = Verb{
	Name:     "sell",
	Grammar:  []string{"sell <saleable>", "sell <saleable> to <someone>"},
	Help:     `Sell to a shop: "sell lamp", "sell 3 candles", "sell all".`,
	Together: true,
	Run: func(c *Call) error {
		proceeds, err := c.appraise()
		if err != nil {
			return err
		}
		// Told first, while a lamp that is sold still shines.
		scene := c.sceneOfAll(sumText(proceeds))
		c.Game.narrator.Tell(c.Actor, scene, "You sell {object} to {other} for {1}.")
		c.Game.narrator.Announce(c.Place(), scene, "{Actor} {sell} {object} to {other}.", narrate.Audience{
			Senses: markup.Vision, Skip: func(viewer *world.Thing) bool { return viewer == c.Actor },
		})
		return c.deal("You could not carry the coins that {other} would pay.", func() error {
			for _, r := range c.Objects {
				if err := c.surrender(r.Thing, r.Count); err != nil {
					return err
				}
			}
			return c.receive(proceeds)
		})
	},
}

var value = Verb{
	Name:     "value",
	Grammar:  []string{"value|appraise|price <saleable>", "value|appraise|price <text>", "how much is|are|for <text>"},
	Help:     "Find out what a shop would pay for something of yours, or asks for something of its own.",
	Together: true,
	Run: func(c *Call) error {
		if c.Object == nil {
			w, count, err := c.findWare()
			if err == nil {
				c.about(nil, w.keeper).TellActor("{Other} {want} {1} for {2}.", c.priceText(w.price*count), nameOfSome(w.Template, count))
			}
			return err
		}
		proceeds, err := c.appraise()
		if err == nil {
			c.Game.narrator.Tell(c.Actor, c.sceneOfAll(sumText(proceeds)), "{Other} would pay {1} for {object}.")
		}
		return err
	},
}
