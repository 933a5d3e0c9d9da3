package shops

import (
	"errors"
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/features/shops/coins"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

const group = "Money"

var functions = []commands.Function{
	{
		Group:     group,
		Signature: "charge(who, amount)",
		Help: "Takes coins that a living can reach, and gives change, as a shop does. " +
			"Returns a dict with the coins `\"paid\"` and the `\"change\"` in words, which are `\"\"` for none",
		Run: chargeForScript,
	},
	{
		Group:     group,
		Signature: "pay(who, amount)",
		Help:      "Gives a living the fewest new coins that make the amount, or come closest below it. Returns them in words",
		Run:       payForScript,
	},
	{
		Group:     group,
		Signature: "can_afford(who, amount)",
		Help:      "Whether a living can reach enough coins",
		Run:       canAffordForScript,
	},
	{
		Group:     group,
		Signature: "money_text(amount)",
		Help:      "A price as a shop would name it",
		Run:       priceForScript,
	},
	{
		Group:     group,
		Signature: "coinage()",
		Help:      "The coins in which `pay` pays, as a list of pairs of a template's id and its value, the least first",
		Run:       coinageForScript,
	},
}

const reasonTooPoor world.Reason = "cannot afford"

var (
	tooPoor       = messages.Add("money.too_dear", "{Object} cannot reach {price}.", "price")
	coinsTooHeavy = messages.Add("money.too_heavy", "{Object} could not carry the coins.")
)

func chargeForScript(c *commands.Call, args script.Args) (any, error) {
	who, amount, err := unpackPayment(c, args)
	if err != nil {
		return nil, err
	}
	payment, over, ok := choosePayment(who, amount)
	if !ok {
		return nil, c.About(who, nil).RefuseFor(reasonTooPoor, tooPoor, priceText(c, amount))
	}
	change, _ := marketOf(c).Mint(over)
	if err := settle(c, who, payment, change); err != nil {
		return nil, err
	}
	receipt := map[string]any{"paid": "", "change": ""}
	if len(payment) > 0 {
		receipt["paid"] = plainText(c, refsText(payment))
	}
	if len(change) > 0 {
		receipt["change"] = plainText(c, sumText(change))
	}
	return receipt, nil
}

func payForScript(c *commands.Call, args script.Args) (any, error) {
	who, amount, err := unpackPayment(c, args)
	if err != nil {
		return nil, err
	}
	sum, _ := marketOf(c).Mint(amount)
	return plainText(c, sumText(sum)), settle(c, who, nil, sum)
}

// settle takes coins from a living and gives it others. With no keeper to take them, the
// hooks of those that it gives up are told that they go to its place.
func settle(c *commands.Call, who *world.Thing, given []narrate.Ref, received []Coins) error {
	if !who.InPlay() {
		return &world.Refusal{Reason: world.NoDestination, Thing: who}
	}
	payer := c.Game.Call(who).About(nil, who.Place())
	err := swap(payer, given, func() error { return receive(payer, received) })
	if r := world.AsRefusal(err); r != nil && r.Reason == world.TooHeavy {
		return c.About(who, nil).RefuseFor(world.TooHeavy, coinsTooHeavy)
	}
	return err
}

func canAffordForScript(c *commands.Call, args script.Args) (any, error) {
	who, amount, err := unpackPayment(c, args)
	if err != nil {
		return nil, err
	}
	_, _, ok := choosePayment(who, amount)
	return ok, nil
}

func priceForScript(c *commands.Call, args script.Args) (any, error) {
	var amount int64
	if err := args.Unpack(&amount); err != nil {
		return nil, err
	}
	if err := checkAmount(c, amount); err != nil {
		return nil, err
	}
	return plainText(c, priceText(c, amount)), nil
}

func coinageForScript(c *commands.Call, args script.Args) (any, error) {
	pairs := []any{}
	for _, coin := range slices.Backward(marketOf(c).mint) {
		pairs = append(pairs, []any{coin.ID, coin.Value})
	}
	return pairs, args.Unpack()
}

func unpackPayment(c *commands.Call, args script.Args) (who *world.Thing, amount int64, err error) {
	if err := args.Unpack(&who, &amount); err != nil {
		return nil, 0, err
	}
	if !who.IsLiving() {
		return nil, 0, fmt.Errorf("only a living pays or is paid, and %s is none", who.Template().ID)
	}
	return who, amount, checkAmount(c, amount)
}

func checkAmount(c *commands.Call, amount int64) error {
	switch {
	case amount < 0 || amount > coins.MaxAmount:
		return fmt.Errorf("an amount is a whole number from 0 to %d", coins.MaxAmount)
	case len(c.World.Set().Currencies) == 0:
		return errors.New(`the world has no coins (add a thing with "currency")`)
	}
	return nil
}

// plainText returns a sum's name as a script takes it.
func plainText(c *commands.Call, name any) string {
	if filled, isMessage := name.(message.Filled); isMessage {
		return c.Game.Narrator.PlainText(filled)
	}
	return name.(string)
}
