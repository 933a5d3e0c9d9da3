package content

import "slices"

// BuysAll, in Shop.Buys, takes anything with a price.
const BuysAll = "all"

// Asks returns what the shop charges for one thing of that price, rounded up.
func (s *Shop) Asks(price int64) int64 { return (price*s.Markup + 999) / 1000 }

// Offers returns what the shop pays for one thing of that price, rounded down.
func (s *Shop) Offers(price int64) int64 { return price * s.Pays / 1000 }

// Takes reports whether the shop buys things of a template. None buys coins, or
// what would go back where it came from to be sold again.
func (s *Shop) Takes(t *Template) bool {
	return t.Price > 0 && t.Currency == "" && !t.Returns && slices.ContainsFunc(s.Buys, func(wanted string) bool {
		return wanted == BuysAll || wanted == t.ID || slices.Contains(t.Tags, wanted)
	})
}
