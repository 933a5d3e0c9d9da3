package atlas

import "slices"

// placeByExits lays out each connected part of a level, and sets the parts side
// by side. Exits may be of any length, so that a loop whose sides have unequal
// numbers of rooms still closes with straight lines.
func placeByExits(level []*node) {
	var parts [][]*node
	var sizes []point
	seen := map[*node]bool{}
	for _, n := range level {
		if part := flood(n, seen, func(s step) bool { return s.climb == 0 }); part != nil {
			placePart(part)
			parts, sizes = append(parts, part), append(sizes, closeGaps(part))
		}
	}
	corners, _ := pack(sizes, 0)
	for i, part := range parts {
		for _, n := range part {
			n.cell = n.cell.plus(corners[i])
		}
	}
	closeGaps(level)
}

// tie says that one room, by its index, lies in a direction from another.
type tie struct {
	from, to int
	offset   point
}

func placePart(part []*node) {
	best := untangle(len(part), tiesOf(part))
	xs, ys := best.xs, best.ys
	taken := map[point]bool{}
	var crowded []*node
	for i, n := range part {
		// Doubling leaves room for the crowded; closeGaps takes back what they do not use.
		if n.cell = (point{2 * xs[i], 2 * ys[i]}); taken[n.cell] {
			crowded = append(crowded, n)
		}
		taken[n.cell] = true
	}
	var homeless []*node
	for _, n := range crowded {
		if !moveAside(n, taken) {
			homeless = append(homeless, n)
		}
	}
	corners, _ := pack(slices.Repeat([]point{{1, 1}}, len(homeless)), 0)
	below := point{2 * slices.Min(xs), 2*slices.Max(ys) + 2}
	for i, n := range homeless {
		n.cell = below.plus(corners[i])
	}
}

// tiesOf returns every two-way exit, and those other exits that alone hold the
// part together: in a maze the rest only contradict each other.
func tiesOf(part []*node) []tie {
	index := map[*node]int{}
	for i, n := range part {
		index[n] = i
	}
	var ties []tie
	joined := newGroups(len(part))
	for _, mutual := range []bool{true, false} {
		for i, n := range part {
			for _, s := range n.steps {
				if s.climb == 0 && s.mutual == mutual && i < index[s.to] && (joined.join(i, index[s.to]) || mutual) {
					ties = append(ties, tie{i, index[s.to], s.offset})
				}
			}
		}
	}
	return ties
}

// moveAside finds a free cell next to a room's own, if possible towards a neighbour.
func moveAside(n *node, taken map[point]bool) bool {
	var offsets []point
	for _, s := range n.steps {
		offsets = append(offsets, s.offset)
	}
	for _, offset := range append(offsets, point{1, 1}, point{-1, 1}, point{1, -1}, point{-1, -1}) {
		if cell := n.cell.plus(offset); !taken[cell] {
			n.cell, taken[cell] = cell, true
			return true
		}
	}
	return false
}
