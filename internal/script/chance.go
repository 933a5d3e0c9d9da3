package script

import (
	"math/rand/v2"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/dice"
)

func chance(c *call) (starlark.Value, error) {
	var given starlark.Value
	if err := c.unpack(&given); err != nil {
		return nil, err
	}
	if probability, ok := starlark.AsFloat(given); ok && 0 <= probability && probability <= 1 {
		return starlark.Bool(c.chance.Float64() < probability), nil
	}
	return nil, c.errorf("a probability is a number from 0 to 1, such as 0.25")
}

func random(c *call) (starlark.Value, error) {
	var low, high int32
	if err := c.unpack(&low, &high); err != nil {
		return nil, err
	}
	if low > high {
		return nil, c.errorf("low is above high")
	}
	return starlark.MakeInt64(int64(low) + c.chance.Int64N(int64(high)-int64(low)+1)), nil
}

func choice(c *call) (starlark.Value, error) {
	var given starlark.Value // to unpack an Indexable would take reflection
	if err := c.unpack(&given); err != nil {
		return nil, err
	}
	options, ok := given.(starlark.Indexable)
	if !ok {
		return nil, c.errorf("got %s, want a list", given.Type())
	}
	if options.Len() == 0 {
		return nil, c.errorf("there is nothing to choose from")
	}
	return options.Index(c.chance.IntN(options.Len())), nil
}

func roll(c *call) (starlark.Value, error) {
	var given starlark.Value
	if err := c.unpack(&given); err != nil {
		return nil, err
	}
	switch given := given.(type) {
	case starlark.Int:
		return given, nil
	case starlark.String:
		thrown, err := c.index().parseDice(string(given))
		if err != nil {
			return nil, c.errorf("%v", err)
		}
		c.charge(stepsPerCall + int(thrown.Thrown()))
		return starlark.MakeInt64(thrown.Roll(c.chance)), nil
	}
	return nil, c.errorf(`got %s, want a string such as "2d6"`, given.Type())
}

func diceRange(c *call) (starlark.Value, error) {
	var written string
	if err := c.unpack(&written); err != nil {
		return nil, err
	}
	thrown, err := dice.Parse(written)
	if err != nil {
		return nil, c.errorf("%v", err)
	}
	c.charge(len(written))
	least, most := thrown.Range()
	return starlark.Tuple{starlark.MakeInt64(least), starlark.MakeInt64(most)}, nil
}

// seeded leaves the game's own chance where it was.
func seeded(c *call) (starlark.Value, error) {
	var seed int64
	var function starlark.Callable
	if err := c.unpack(&seed, &function); err != nil {
		return nil, err
	}
	outer := c.chance
	defer func() { c.chance = outer }()
	c.chance = rand.New(rand.NewPCG(uint64(seed), uint64(seed)))
	return starlark.Call(c.thread, function, c.words, nil)
}
