package layout

import (
	"image"
	"slices"
)

// solveAxis gives each of count rooms its position along one axis. Rooms tied
// across the axis form a line and share a position, and lines tied along it
// keep their order, unless that would make a loop. The wedges only keep order.
func solveAxis(count int, ties, wedges []tie, axis image.Point) []int {
	lines := newGroups(count)
	for _, t := range ties {
		if Dot(t.offset, axis) == 0 {
			lines.join(t.from, t.to)
		}
	}
	after := make([][]int, count)
	for _, t := range slices.Concat(ties, wedges) {
		from, to := lines.find(t.from), lines.find(t.to)
		if Dot(t.offset, axis) < 0 {
			from, to = to, from
		}
		if from != to && Dot(t.offset, axis) != 0 {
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
