package mass

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// maxTextBytes keeps the exact arithmetic cheap.
const maxTextBytes = 64

// Parse reads a mass: a number with a unit ("12 kg", "4oz"), a tag ("heavy"),
// or a number alone, which is in the unit bare. It rounds down.
func Parse(s string, bare Unit) (Mass, error) { return parse(s, bare, false) }

// ParseCapacity is like Parse but rounds up, so that things whose written
// masses add up to a written capacity always fit.
func ParseCapacity(s string, bare Unit) (Mass, error) { return parse(s, bare, true) }

func parse(s string, bare Unit, roundUp bool) (Mass, error) {
	if len(s) > maxTextBytes {
		return 0, fmt.Errorf("a mass is at most %d characters long", maxTextBytes)
	}
	text := strings.ToLower(strings.TrimSpace(s))
	if m, ok := tagged(text); ok {
		return m, nil
	}
	unit := strings.TrimLeft(text, "+-.,0123456789")
	number, err := parseNumber(text[:len(text)-len(unit)])
	if err != nil {
		return 0, fmt.Errorf("%q %w", s, err)
	}
	unit = strings.TrimSpace(unit)
	if unit == "" {
		unit = bare.String()
	}
	size, ok := milligramsIn(strings.TrimSuffix(unit, "."))
	if !ok {
		return 0, fmt.Errorf("%q has the unknown unit %q (use kg, g, mg, lb, oz or units)", s, unit)
	}
	number.Mul(number, size)
	whole := new(big.Int).Quo(number.Num(), number.Denom())
	if roundUp && !number.IsInt() {
		whole.Add(whole, big.NewInt(1))
	}
	if !whole.IsInt64() || whole.Int64() > int64(Max) {
		return 0, fmt.Errorf("%q is too large (the limit is %s)", s, Max.Format(bare))
	}
	return Mass(whole.Int64()), nil
}

// parseNumber's errors continue a sentence that starts with the text at fault.
func parseNumber(s string) (*big.Rat, error) {
	if strings.Count(s, ",") == 1 && !strings.Contains(s, ".") {
		decimal, thousands := strings.Replace(s, ",", ".", 1), strings.Replace(s, ",", "", 1)
		if len(s)-strings.Index(s, ",") == len(",000") {
			return nil, fmt.Errorf("is ambiguous (write %s or %s, without the comma)", thousands, decimal)
		}
		return nil, fmt.Errorf("has a comma (write %s, with a point)", decimal)
	}
	if strings.Contains(s, ",") {
		return nil, errors.New("has a comma (write thousands without a separator, and decimals after a point)")
	}
	number, ok := new(big.Rat).SetString(s)
	if !ok {
		return nil, errors.New(`is not a mass (write a number and a unit, such as "2.5 kg", or feather, light, medium, heavy or enormous)`)
	}
	if number.Sign() < 0 {
		return nil, errors.New("is negative (a mass is 0 or more)")
	}
	return number, nil
}

func tagged(tag string) (Mass, bool) {
	switch tag {
	case "feather":
		return Gram, true
	case "light":
		return 500 * Gram, true
	case "medium":
		return 5 * Kilogram, true
	case "heavy":
		return 50 * Kilogram, true
	case "enormous":
		return 500 * Kilogram, true
	}
	return 0, false
}

func milligramsIn(unit string) (*big.Rat, bool) {
	switch unit {
	case "mg", "milligram", "milligrams":
		return big.NewRat(1, 1), true
	case "g", "gram", "grams", "gramme", "grammes":
		return big.NewRat(int64(Gram), 1), true
	case "oz", "ounce", "ounces":
		return big.NewRat(milligramsPerPound*100, 100*ouncesPerPound), true
	}
	switch u, err := ParseUnit(unit); {
	case err != nil:
		return nil, false
	case u == Pounds:
		return big.NewRat(milligramsPerPound*100, 100), true
	case u == Units:
		return big.NewRat(int64(GameUnit), 1), true
	default:
		return big.NewRat(int64(Kilogram), 1), true
	}
}
