package layout

import (
	"cmp"
	"image"
	"slices"
)

// Cell is a room's place in a picture of its zone. No two rooms have the same
// level and point. On each level points count from zero, and no row or column is empty.
type Cell struct {
	Level int
	image.Point
	// Clashes says that another room has the same coordinates.
	Clashes bool
}

// Spread returns a cell for each room.
//
// It follows the coordinates if each room has its own. It also follows them if a
// builder has said how rooms lie to each other, by pinning two or more, and then
// sets a room that clashes beside the other. In any other zone it stretches exits
// until they run straight and rooms are apart.
func Spread(rooms []Room) []Cell {
	nodes := connect(rooms)
	sharers := map[[3]int]int{}
	var pinned []*node
	for _, n := range nodes {
		if n.HasCoords {
			sharers[n.Coords]++
		}
		if n.Pinned {
			pinned = append(pinned, n)
		}
	}
	// Whoever comes first keeps a level or a cell that is contested.
	pinnedFirst := slices.Concat(pinned, slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.Pinned }))
	if len(sharers) == len(nodes) || len(pinned) >= 2 {
		followCoords(pinnedFirst)
	} else {
		stretch(pinnedFirst)
	}
	cells := make([]Cell, len(nodes))
	for i, n := range nodes {
		cells[i] = Cell{Level: n.level, Point: n.cell, Clashes: rooms[i].HasCoords && sharers[n.Coords] > 1}
	}
	return cells
}

func followCoords(nodes []*node) {
	place(nodes, "") // in a spherical zone, only the pinned rooms have coordinates
	for _, n := range nodes {
		n.level = n.Coords[2]
		n.cell = OnPage(n.Coords)
	}
	for _, level := range byLevel(nodes) {
		closeGaps(level)
		separate(level, cornersThenSides)
		closeGaps(level)
	}
}

func byLevel(nodes []*node) map[int][]*node {
	levels := map[int][]*node{}
	for _, n := range nodes {
		levels[n.level] = append(levels[n.level], n)
	}
	return levels
}

// separate gives each room a cell of its own. The first room in a cell keeps it.
// Another goes to the first free one of its choices, which are offsets of half a
// cell, or else below all the rest. It leaves gaps for closeGaps to remove.
func separate(nodes []*node, choices func(*node) []image.Point) {
	taken := map[image.Point]bool{}
	var crowded []*node
	below := nodes[0].cell.Mul(2)
	for _, n := range nodes {
		n.cell = n.cell.Mul(2)
		if taken[n.cell] {
			crowded = append(crowded, n)
		}
		taken[n.cell] = true
		below = image.Pt(min(below.X, n.cell.X), max(below.Y, n.cell.Y+2))
	}
	var leftOver []*node
	for _, n := range crowded {
		offsets := choices(n)
		free := slices.IndexFunc(offsets, func(offset image.Point) bool { return !taken[n.cell.Add(offset)] })
		if free < 0 {
			leftOver = append(leftOver, n)
			continue
		}
		n.cell = n.cell.Add(offsets[free])
		taken[n.cell] = true
	}
	corners, _ := Pack(slices.Repeat([]image.Point{{1, 1}}, len(leftOver)), 0)
	for i, n := range leftOver {
		n.cell = below.Add(corners[i])
	}
}

var (
	diagonals = []image.Point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	sides     = []image.Point{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}
)

// cornersThenSides prefers the corners, where a room blocks no straight exit,
// and of those the ones from which its exits point most nearly at their rooms.
func cornersThenSides(n *node) []image.Point {
	fit := func(offset image.Point) (sum int) {
		for _, l := range n.links {
			if l.to.level == n.level {
				sum += cmp.Compare(Dot(l.to.cell.Sub(n.cell.Add(offset)), l.offset()), 0)
			}
		}
		return sum
	}
	corners := slices.Clone(diagonals)
	slices.SortStableFunc(corners, func(a, b image.Point) int { return cmp.Compare(fit(b), fit(a)) })
	return append(corners, sides...)
}

// closeGaps moves rooms to the top left and removes the empty rows and columns.
func closeGaps(nodes []*node) (size image.Point) {
	var xs, ys []int
	for _, n := range nodes {
		xs = append(xs, n.cell.X)
		ys = append(ys, n.cell.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	xs, ys = slices.Compact(xs), slices.Compact(ys)
	for _, n := range nodes {
		n.cell.X, _ = slices.BinarySearch(xs, n.cell.X)
		n.cell.Y, _ = slices.BinarySearch(ys, n.cell.Y)
	}
	return image.Pt(len(xs), len(ys))
}
