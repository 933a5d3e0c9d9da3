package shops

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestChecks(t *testing.T) {
	const (
		advice = " (raise markup, or lower what it fetches) [shop-profit]"
		rival  = "t: {living: true, container: a, "
	)
	for _, c := range []struct{ keys, things, want string }{
		{"shop: {sells: gem, buys: all, pays: 1}", "", ""},
		{"shop: {sells: gem, buys: all, pays: 1.1}", "",
			`"z/s" sells "z/gem" for 10, and selling it to "z/s" makes 11` + advice},
		{"shop: {sells: gem, buys: all, pays: 1.1}, allow: shop-profit", "", ""},
		{"shop: {sells: gem, markup: 0.5}", rival + "shop: {buys: stone, pays: 0.6}}",
			`"z/s" sells "z/gem" for 5, and selling it to "z/t" makes 6` + advice},
		{"shop: {sells: gem, markup: 0.5}", rival + "shop: {buys: coin, pays: 0.6}}", ""},
		{"shop: {sells: r, buys: all, pays: 2}", "r: {price: 5, returns: true}", ""},
		{"shop: {sells: p}", "p: {price: 2, capacity: 1, contents: {thing: coin, count: 3}}",
			`"z/s" sells "z/p" for 2, and unpacking it makes 3` + advice},
		{"shop: {sells: gem}, gives: {for: gem, thing: coin, count: 11}", "",
			`"z/s" sells "z/gem" for 10, and trading it to "z/s" makes 11` + advice},
		{"shop: {buys: gem}, gives: {for: coin, for_count: 4, thing: gem}", "",
			`"z/s" gives "z/gem" for coins worth 4, which can be turned into 5 (ask for more) [shop-profit]`},

		{"shop: {buys: [stone, stoen, gem]}", "",
			`"z/s" buys "stoen", which is neither a thing nor a tag that any has [unknown-tag]`},

		{"shop: {buys: all}", "penny: {currency: p}",
			`"z/penny" and "z/coin" both claim the coin of value 1 that shops hand over, and "z/coin" has it ` +
				`(use that coin in place of this one) [two-claims]`},
		{"", "penny: {currency: p}", ""},
	} {
		if got := linttest.Warnings(t, keysAndChecks, townWith(c.keys, c.things)); got != c.want {
			t.Errorf("%s; %s\n got: %s\nwant: %s", c.keys, c.things, got, c.want)
		}
	}
}
