package script

import (
	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/world"
)

func parseMass(c *call) (starlark.Value, error) {
	var text string
	if err := c.unpack(&text); err != nil {
		return nil, err
	}
	m, err := mass.Parse(text, mass.Kilograms)
	if err != nil {
		return nil, c.errorf("%v", err)
	}
	// The top level runs before the world's unit is known.
	if inPounds, _ := mass.Parse(text, mass.Pounds); inPounds != m {
		return nil, c.errorf(`%q needs a unit, as in "20 kg"`, text)
	}
	return starlark.MakeInt64(int64(m)), nil
}

func formatMass(c *call) (starlark.Value, error) {
	var milligrams int64
	if err := c.unpack(&milligrams); err != nil {
		return nil, err
	}
	if milligrams < 0 {
		return nil, c.errorf("no mass is below 0")
	}
	return starlark.String(mass.Mass(milligrams).Format(c.world.Set().MassUnit)), nil
}

func setMass(c *call) (starlark.Value, error) {
	var t thing
	var milligrams int64
	if err := c.unpack(&t, &milligrams); err != nil {
		return nil, err
	}
	if !t.Exists() {
		return gone(t), nil
	}
	return outcome(starlark.True, c.world.SetMass(t.Thing, mass.Mass(milligrams)))
}

// capacityOf is None for a spot without a limit, and 0 for one that the thing lacks.
func capacityOf(spot world.Spot, exists bool) starlark.Value {
	switch {
	case !exists:
		return starlark.MakeInt(0)
	case spot.Capacity() == mass.Unlimited:
		return starlark.None
	}
	return starlark.MakeInt64(int64(spot.Capacity()))
}

func setCapacity(c *call) (starlark.Value, error) {
	var t thing
	var given starlark.Value
	if err := c.unpack(&t, &given); err != nil {
		return nil, err
	}
	if given == starlark.None {
		return c.giveCapacity(t, nil)
	}
	var milligrams float64
	if (numberInto{&milligrams}).Unpack(given) != nil || milligrams < 0 {
		return nil, c.errorf(`a capacity is 0 or more milligrams, such as mass("20 kg"), or None`)
	}
	return c.giveCapacity(t, new(mass.Mass(milligrams)))
}

func adjustCapacity(c *call) (starlark.Value, error) {
	var t thing
	var by float64
	if err := c.unpack(&t, numberInto{&by}); err != nil {
		return nil, err
	}
	if t.OwnCapacity() == mass.Unlimited {
		return starlark.True, nil
	}
	return c.giveCapacity(t, new(min(max(t.OwnCapacity()+mass.Mass(by), 0), mass.Max)))
}

func (c *call) giveCapacity(t thing, capacity *mass.Mass) (starlark.Value, error) {
	switch {
	case !t.Exists():
		return gone(t), nil
	case !hasInside(t):
		return nil, c.errorf("%s holds nothing, so it has no capacity", t.Template().ID)
	}
	c.world.SetCapacity(t.Thing, capacity)
	return starlark.True, nil
}

func hasInside(t thing) bool { return t.Template().Container || t.IsPlayer() }
