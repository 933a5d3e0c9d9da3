package script

import (
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

func sum(c *call) (total starlark.Value, err error) {
	var numbers starlark.Iterable
	if err := c.unpack(&numbers); err != nil {
		return nil, err
	}
	total = starlark.MakeInt(0)
	for number := range starlark.Elements(numbers) {
		if _, ok := starlark.AsFloat(number); !ok {
			return nil, c.errorf("got %s, want numbers", number.Type())
		}
		if err := c.afford(1 + sizeInSteps(number)); err != nil {
			return nil, err
		}
		total, err = starlark.Binary(syntax.PLUS, total, number)
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

func round(c *call) (starlark.Value, error) {
	const maxDigits = 15
	var number float64
	var digits int
	var givenDigits starlark.Value
	if err := c.unpack(numberInto{&number}, &givenDigits); err != nil {
		return nil, err
	}
	if givenDigits == nil {
		return starlark.MakeInt64(int64(math.Round(number))), nil
	}
	if starlark.AsInt(givenDigits, &digits) != nil || digits < 0 || digits > maxDigits {
		return nil, c.errorf("digits is a whole number from 0 to %d", maxDigits)
	}
	scale := math.Pow10(digits)
	return starlark.Float(math.Round(number*scale) / scale), nil
}
