package script

import (
	"errors"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

// tryOut makes a change, lets its hooks have their say, and undoes it all.
func (c *call) tryOut(change func() (starlark.Value, error)) (starlark.Value, error) {
	var result starlark.Value
	err := c.world.DryRun(func() (err error) {
		result, err = change()
		c.charge(stepsPerChange)
		if t, ok := result.(thing); ok && t.Exists() {
			result = starlark.True // the thing may be gone once this is undone, and would then be false
		}
		return err
	})
	return outcome(result, err)
}

func dryRun(c *call) (starlark.Value, error) {
	var function starlark.Callable
	if err := c.unpack(&function); err != nil {
		return nil, err
	}
	return c.tryOut(func() (starlark.Value, error) { return starlark.Call(c.thread, function, c.words, c.fields) })
}

// errGaveUp undoes the changes of a function that has returned a refusal or False.
var errGaveUp = errors.New("the function gave up")

func asOne(c *call) (starlark.Value, error) {
	var function starlark.Callable
	if err := c.unpack(&function); err != nil {
		return nil, err
	}
	var result starlark.Value
	err := c.world.AsOne(func() (err error) {
		result, err = starlark.Call(c.thread, function, c.words, nil)
		if _, isRefusal := result.(refusal); isRefusal || result == starlark.False {
			return errGaveUp
		}
		return err
	})
	if err == errGaveUp {
		return result, nil
	}
	return outcome(result, err)
}

// fits takes the arguments of move.
func fits(c *call) (starlark.Value, error) {
	result, err := c.tryOut(func() (starlark.Value, error) { return move(c) })
	if refused, ok := result.(refusal); ok && refused.Reason == world.AlreadyThere {
		return starlark.True, nil
	}
	return result, err
}
