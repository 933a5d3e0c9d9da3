package testbed

import (
	"cmp"
	"slices"
)

// Quantile returns the value that a share q of the samples do not exceed: 0.5 for
// the median. There must be at least one sample.
func Quantile[V cmp.Ordered](samples []V, q float64) V {
	sorted := slices.Sorted(slices.Values(samples))
	return sorted[min(len(sorted)-1, int(q*float64(len(sorted))))]
}
