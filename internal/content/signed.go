package content

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/mass"
)

// maxCapacityChange keeps a sum of changes from overflowing.
const maxCapacityChange = 1_000_000 * mass.Kilogram

// CapacityChange takes a mass to add to a capacity, or with a minus to take from it.
func CapacityChange() Shape[mass.Mass] {
	return signed(converted(weight(mass.ParseCapacity), func(r *reader, n *yaml.Node, m mass.Mass) mass.Mass {
		if m > maxCapacityChange {
			r.errorf(n, codeLimit, "%s changes by more than the limit of %s", quoted(r.Key), maxCapacityChange.Format(r.unit))
		}
		return m
	}))
}

// LightChange takes a light to add, or with a minus to take away.
func LightChange() Shape[Lux] { return signed(light()) }

// signed takes an amount, which may have a minus before it.
func signed[V ~int64](amount Shape[V]) Shape[V] {
	forms := []schema{amount.schema, {"type": "number"}, {"type": "string", "pattern": "^-"}}
	return Shape[V]{schema{"anyOf": forms}, func(r *reader, n *yaml.Node) V {
		unsigned := *n
		var isNegative bool
		unsigned.Value, isNegative = strings.CutPrefix(n.Value, "-")
		if isNegative {
			return -amount.read(r, &unsigned)
		}
		return amount.read(r, n)
	}}
}
