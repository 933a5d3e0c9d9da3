// Package mass holds exact masses, and reads and writes them in a world's unit.
package mass

import (
	"fmt"
	"math"
	"strings"
)

// Mass is a whole number of milligrams.
type Mass int64

const (
	Gram     Mass = 1000
	Kilogram Mass = 1000 * Gram
	GameUnit Mass = 50 * Gram

	// Max is the largest mass or total allowed. Nine of them can be added
	// without overflow.
	Max Mass = 1e18
	// Unlimited is the capacity of a holder that has no limit.
	Unlimited Mass = math.MaxInt64
)

// The international pound is no whole number of milligrams.
const (
	milligramsPerPound = 453592.37
	ouncesPerPound     = 16
)

// Times returns n times m; ok is false if that is negative or past Max.
func (m Mass) Times(n int64) (product Mass, ok bool) {
	if m < 0 || n < 0 || (n > 0 && m > Max/Mass(n)) {
		return 0, false
	}
	return m * Mass(n), true
}

// Unit is what a world's bare numbers mean, and what its players see.
type Unit uint8

// The units that a world can choose.
const (
	Kilograms Unit = iota
	Pounds
	Units
)

// String returns the unit as a world names it.
func (u Unit) String() string {
	switch u {
	case Pounds:
		return "lb"
	case Units:
		return "units"
	default:
		return "kg"
	}
}

// ParseUnit reads the name of a world's unit, in any case and usual spelling.
func ParseUnit(s string) (Unit, error) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "kg", "kgs", "kilo", "kilos", "kilogram", "kilograms", "kilogramme", "kilogrammes":
		return Kilograms, nil
	case "lb", "lbs", "pound", "pounds":
		return Pounds, nil
	case "unit", "units":
		return Units, nil
	}
	return 0, fmt.Errorf("unknown mass unit %q (use kg, lb or units)", s)
}
