// Package chart remembers which rooms a player has seen, and shows those nearby
// as a text map or as sentences. It tells nothing that they have not seen.
package chart

import (
	"cmp"
	"slices"
)

// Seen is a set of room numbers. Each pair is a block of 32 numbers and a bit for
// each, in order of block, so a whole large world takes a few kilobytes.
type Seen [][2]uint32

func (s Seen) find(num int32) (i int, found bool, entry [2]uint32) {
	entry = [2]uint32{uint32(num) / 32, 1 << (uint32(num) % 32)}
	i, found = slices.BinarySearchFunc(s, entry, func(a, b [2]uint32) int { return cmp.Compare(a[0], b[0]) })
	return i, found, entry
}

// Has reports whether a room is in the set.
func (s Seen) Has(num int32) bool {
	i, found, entry := s.find(num)
	return found && s[i][1]&entry[1] != 0
}

// With returns a copy of the set that has a room.
func (s Seen) With(num int32) Seen {
	i, found, entry := s.find(num)
	if !found {
		return slices.Concat(s[:i], Seen{entry}, s[i:])
	}
	s = slices.Clone(s)
	s[i][1] |= entry[1]
	return s
}
