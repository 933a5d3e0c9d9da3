package shops

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

var keysAndChecks = content.Extension{Keys: []content.AnyKey{priceKey, givesKey, shopKey}, Checks: checks}

// townWith is one room with a coin, a gem of price 10, the living s with those keys, and other things.
func townWith(keys, things string) string {
	return `rooms: {a: {contents: [coin, gem, s]}}
things: {coin: {currency: c}, gem: {price: 10, tags: stone}, s: {living: true, ` + keys + "}, " + things + "}"
}

func TestKeys(t *testing.T) {
	set := linttest.Load(t, keysAndChecks,
		townWith("gives: {for: gem, thing: coin, count: 2}, shop: {sells: gem, buys: [gem, Stone], markup: 1.25}", ""))
	keeper := set.Templates["z/s"]
	gem := set.Templates["z/gem"]
	shop := shopKey.Of(keeper)
	for _, c := range []struct{ got, want any }{
		{shop, &Shop{Sells: []string{"z/gem"}, Buys: []string{"z/gem", "stone"}, Markup: 1250, Pays: 500}},
		{givesKey.Of(keeper), []Trade{{For: "z/gem", ForCount: 1, Thing: "z/coin", Count: 2}}},
		{keeper.Supplies(), []content.Supply{{Thing: "z/coin", For: "z/gem"}, {Thing: "z/gem"}}},
		{gem.KeptKeys(), content.KeptKeys{"price": []byte("10")}},
		{[]int64{shop.Asks(7), shop.Offers(7)}, []int64{9, 3}},
		{[]bool{shop.Takes(gem), shop.Takes(set.Templates["z/coin"])}, []bool{true, false}},
	} {
		if diff := cmp.Diff(c.want, c.got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestMistakesInKeys(t *testing.T) {
	const immovable = `"z/x" cannot change hands (it is fixed, a vessel or a living) [contradiction]`
	for _, c := range []struct{ zone, want string }{
		{"rooms: {a: {}}\nthings: {s: {living: true, shop: {buys: all}}}",
			`a shop needs coins, and the world has none (add a thing with "currency") [reference]`},
		{townWith("", "x: {shop: {buys: all}}"), `"shop" needs a living (add "living: true") [contradiction]`},
		{townWith("shop: {sells: x}", "x: {}"), `"z/x" is for sale but has no price (give it "price") [contradiction]`},
		{townWith("shop: {sells: x}", "x: {prcie: 1}"), `unknown key "prcie" (did you mean "price"?) [unknown-key]`},
		{townWith("shop: {sells: x}", "x: {price: 1, fixed: true}"), immovable},
		{townWith("gives: {for: gem, thing: x}", "x: {living: true}"), immovable},
		{townWith("gives: {for: gem}", ""), `"gives" needs the key "thing" [missing-key]`},
		{townWith("shop: {buys: z/gme}", ""), `there is no thing "z/gme" (did you mean "z/gem"?) [reference]`},
	} {
		if got := linttest.Errors(keysAndChecks, c.zone); got != c.want {
			t.Errorf("%s\n got: %s\nwant: %s", c.zone, got, c.want)
		}
	}
}
