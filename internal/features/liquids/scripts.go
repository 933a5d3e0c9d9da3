package liquids

import (
	"errors"
	"fmt"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

var attributes = []world.Attribute{
	{Name: "liquid", Help: "The key of the liquid in it, or `None`", Of: liquidAttribute},
	{
		Name: "volume",
		Help: "The millilitres of liquid in it, or in each of a stack",
		Of:   func(_ *world.World, t *world.Thing) any { return contentsOf(t).Amount },
	},
	{
		Name: "holds",
		Help: "Its template's `holds`, in millilitres, or 0",
		Of:   func(_ *world.World, t *world.Thing) any { return sizeOf(t) },
	},
	{
		Name:      "liquid_level",
		Help:      "A dict of what a look shows of its liquid, with that in words under `\"text\"`; or `None`",
		Of:        levelOf,
		ToClients: true,
		Note:      noteOf,
	},
	{
		Name: "is_endless",
		Help: "Whether it is an `endless` source of liquid",
		Of:   func(_ *world.World, t *world.Thing) any { return isEndless(t) },
	},
	{
		Name: "is_edible",
		Help: "Whether it is `edible`",
		Of:   func(_ *world.World, t *world.Thing) any { return edibleKey.Of(t.Template()) },
	},
}

func liquidAttribute(_ *world.World, t *world.Thing) any {
	if liquid := contentsOf(t).Liquid; liquid != "" {
		return liquid
	}
	return nil
}

const group = "Liquids"

var functions = []commands.Function{
	{
		Group:     group,
		Signature: "pour(source, target, millilitres=None)",
		Help:      "Moves as much liquid as there is and as fits, up to that amount, and returns how much. Lids are no obstacle; mass is",
		Run:       pourForScript,
	},
	{
		Group:     group,
		Signature: "add_liquid(thing, liquid, millilitres=None)",
		Help:      "Makes liquid in a thing, as an endless source would, and returns how much",
		Run:       addForScript,
	},
	{
		Group:     group,
		Signature: "remove_liquid(thing, millilitres=None)",
		Help:      "Takes liquid from a thing for good, as a drain would, and returns how much",
		Run:       removeForScript,
	},
	{
		Group:     group,
		Signature: "volume_text(millilitres)",
		Help:      "A volume as players read it",
		Run:       formatForScript,
	},
}

// unpackAmount reads a function's things and names, and then its optional amount.
func unpackAmount(args script.Args, into ...any) (int64, error) {
	most := int64(unlimited)
	if err := args.Unpack(append(into, &most)...); err != nil {
		return 0, err
	}
	if most != unlimited && (most < 1 || most > maxVolume) {
		return 0, fmt.Errorf("an amount is a whole number of millilitres, from 1 to %d", maxVolume)
	}
	return most, nil
}

func pourForScript(c *commands.Call, args script.Args) (any, error) {
	var from, to *world.Thing
	most, err := unpackAmount(args, &from, &to)
	if err != nil {
		return nil, err
	}
	f, err := transfer(c, from, to, most)
	return f.Amount, err
}

func addForScript(c *commands.Call, args script.Args) (any, error) {
	var t *world.Thing
	var liquid string
	most, err := unpackAmount(args, &t, &liquid)
	if err != nil {
		return nil, err
	}
	if err := liquids.Check(c.World.Set(), liquid); err != nil {
		return nil, err
	}
	if err := checkTarget(c, t, liquid); err != nil {
		return nil, err
	}
	amount := min(most, roomIn(t))
	if amount == unlimited {
		return nil, aboutOne(c, t).RefuseFor(reasonUnending, neverFills)
	}
	return amount, weighed(c, liquid, func() { add(c.World, t, contents{liquid, amount}) })
}

func removeForScript(c *commands.Call, args script.Args) (any, error) {
	var t *world.Thing
	most, err := unpackAmount(args, &t)
	if err != nil {
		return nil, err
	}
	if err := checkSource(c, t); err != nil {
		return nil, err
	}
	amount := min(most, availableIn(t))
	if amount == unlimited {
		return nil, aboutOne(c, t).RefuseFor(reasonUnending, wouldNeverEnd)
	}
	return amount, weighed(c, contentsOf(t).Liquid, func() { draw(c.World, t, amount) })
}

func formatForScript(_ *commands.Call, args script.Args) (any, error) {
	var volume int64
	if err := args.Unpack(&volume); err != nil {
		return nil, err
	}
	if volume < 0 {
		return nil, errors.New("a volume cannot be below 0")
	}
	return formatVolume(volume), nil
}
