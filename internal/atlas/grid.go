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
	ties := tiesOf(part)
	xs := solveAxis(len(part), ties, point{1, 0})
	ys := solveAxis(len(part), ties, point{0, 1})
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

// solveAxis gives each of count rooms its position along one axis. Rooms tied
// across the axis form a line and share a position, and lines tied along it
// keep their order, unless that would make a loop.
func solveAxis(count int, ties []tie, axis point) []int {
	lines := newGroups(count)
	for _, t := range ties {
		if t.offset.dot(axis) == 0 {
			lines.join(t.from, t.to)
		}
	}
	after := make([][]int, count)
	for _, t := range ties {
		from, to := lines.find(t.from), lines.find(t.to)
		if t.offset.dot(axis) < 0 {
			from, to = to, from
		}
		if from != to {
			after[from] = append(after[from], to)
		}
	}
	ranks := rankInOrder(after)
	positions := make([]int, count)
	for i := range positions {
		positions[i] = ranks[lines.find(i)]
	}
	return positions
}

// rankInOrder numbers the vertices of a graph so that each comes before those
// in its list, ignoring the edges that close loops, and keeps edges short.
func rankInOrder(after [][]int) []int {
	order := lastFirst(after)
	place := make([]int, len(after))
	for i, v := range order {
		place[v] = i
	}
	ranks := make([]int, len(after))
	incoming := make([]int, len(after))
	for _, v := range slices.Backward(order) {
		after[v] = slices.DeleteFunc(after[v], func(next int) bool { return place[next] > place[v] })
		for _, next := range after[v] {
			ranks[next] = max(ranks[next], ranks[v]+1)
			incoming[next]++
		}
	}
	// All is now as early as it can be. Draw loose ends up to what follows them.
	for _, v := range order {
		if len(after[v]) >= max(incoming[v], 1) {
			nearest := slices.MinFunc(after[v], func(a, b int) int { return ranks[a] - ranks[b] })
			ranks[v] = ranks[nearest] - 1
		}
	}
	return ranks
}

// lastFirst returns the vertices in the order that a depth-first search leaves them.
func lastFirst(after [][]int) []int {
	var order []int
	seen := make([]bool, len(after))
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, next := range after[v] {
			visit(next)
		}
		order = append(order, v)
	}
	for v := range after {
		visit(v)
	}
	return order
}

// groups is a union-find forest: each element holds its parent.
type groups []int

func newGroups(count int) groups {
	g := make(groups, count)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) find(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

// join reports whether the two were apart.
func (g groups) join(a, b int) bool {
	a, b = g.find(a), g.find(b)
	g[max(a, b)] = min(a, b)
	return a != b
}
