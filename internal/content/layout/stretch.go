package layout

import (
	"image"
	"slices"
)

// stretch finds cells from the exits alone. Exits may be of any length, so that a
// loop whose sides have unequal numbers of rooms still closes with straight lines.
func stretch(nodes []*node) {
	for _, n := range nodes {
		// The room's own exit says the same as one that leads straight back.
		n.links = slices.DeleteFunc(n.links, func(l link) bool { return l.incoming && l.mutual })
	}
	assignLevels(nodes)
	for _, level := range byLevel(nodes) {
		stretchLevel(level)
	}
}

// assignLevels puts rooms that one can walk between on one level, and counts
// stairs only to reach the rest.
func assignLevels(nodes []*node) {
	type landing struct {
		room  *node
		level int
	}
	seen := map[*node]bool{}
	for _, root := range nodes {
		landings := []landing{{root, root.Coords[2]}}
		for i := 0; i < len(landings); i++ {
			for _, n := range partAround(landings[i].room, seen) {
				n.level = landings[i].level
				for _, l := range n.links {
					if l.climb() != 0 {
						landings = append(landings, landing{l.to, n.level + l.climb()})
					}
				}
			}
		}
	}
}

// partAround returns the unseen rooms that are linked to start without stairs,
// nearest first, and marks them seen.
func partAround(start *node, seen map[*node]bool) []*node {
	if seen[start] {
		return nil
	}
	seen[start] = true
	part := []*node{start}
	for i := 0; i < len(part); i++ {
		for _, l := range part[i].links {
			if l.climb() == 0 && !seen[l.to] {
				seen[l.to] = true
				part = append(part, l.to)
			}
		}
	}
	return part
}

// stretchLevel lays out each connected part of a level, and sets the parts side by side.
func stretchLevel(level []*node) {
	var parts [][]*node
	var sizes []image.Point
	seen := map[*node]bool{}
	for _, n := range level {
		if part := partAround(n, seen); part != nil {
			stretchPart(part)
			parts = append(parts, part)
			sizes = append(sizes, closeGaps(part))
		}
	}
	corners, _ := Pack(sizes, 0)
	for i, part := range parts {
		for _, n := range part {
			n.cell = n.cell.Add(corners[i])
		}
	}
	closeGaps(level)
}

func stretchPart(part []*node) {
	best := untangle(len(part), tiesOf(part))
	for i, n := range part {
		n.cell = best.cell(i)
	}
	separate(part, towardsNeighbours)
}

func towardsNeighbours(n *node) []image.Point {
	var offsets []image.Point
	for _, l := range n.links {
		offsets = append(offsets, l.offset())
	}
	return append(offsets, diagonals...)
}

// tie says that one room, by its index, lies in a direction from another.
type tie struct {
	from, to int
	offset   image.Point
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
			for _, l := range n.links {
				if l.climb() != 0 || l.mutual != mutual || index[l.to] <= i {
					continue
				}
				wereApart := joined.join(i, index[l.to])
				if wereApart || mutual {
					ties = append(ties, tie{i, index[l.to], l.offset()})
				}
			}
		}
	}
	return ties
}
