package atlas

const (
	// maxUntanglings bounds the search, which keeps the time linear in the rooms.
	maxUntanglings = 60
	// maxTracedCells is how much of a long exit is checked for things in its way.
	maxTracedCells = 32
)

// What each flaw costs a layout. A cell of exit costs 1.
const (
	crossingCost = 100
	overlapCost  = 300
	blockedCost  = 400 // a room in the way of an exit
	bentCost     = 600
)

// layout is one way to place the rooms of a part.
type layout struct {
	xs, ys []int
	wedges []tie // added to hold apart rooms that no exit does
	// tangles holds pairs of rooms that are in each other's way, or whose exits are.
	tangles [][2]int
	cost    int
}

// untangle takes tangles one at a time, and wedges each pair apart in whichever
// direction does most good.
func untangle(count int, ties []tie) layout {
	current := newLayout(count, ties, nil)
	best := current
	tried := map[[2]int]bool{}
	for next := 0; next < len(current.tangles) && len(tried) < maxUntanglings; next++ {
		pair := current.tangles[next]
		if tried[pair] {
			continue
		}
		tried[pair] = true
		var choice layout
		for i, offset := range []point{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			l := newLayout(count, ties, append([]tie{{pair[0], pair[1], offset}}, current.wedges...))
			if i == 0 || l.cost < choice.cost {
				choice = l
			}
		}
		// A branch that is pulled out of a tangle may brush other things on its way.
		if choice.cost < current.cost+crossingCost {
			current, next = choice, -1
		}
		if current.cost < best.cost {
			best = current
		}
	}
	return best
}

func newLayout(count int, ties, wedges []tie) layout {
	l := layout{
		xs:     solveAxis(count, ties, wedges, point{1, 0}),
		ys:     solveAxis(count, ties, wedges, point{0, 1}),
		wedges: wedges,
	}
	type occupant struct {
		room   int
		isExit bool
	}
	occupants := make(map[point]occupant, count)
	occupy := func(cell point, o occupant) {
		first, taken := occupants[cell]
		switch {
		case !taken:
			occupants[cell] = o
			return
		case first.isExit:
			l.cost += crossingCost
		case o.isExit:
			l.cost += blockedCost
		default:
			l.cost += overlapCost
		}
		l.tangles = append(l.tangles, [2]int{first.room, o.room})
	}
	for room := range count {
		occupy(l.cell(room), occupant{room, false})
	}
	for _, t := range ties {
		span := l.cell(t.to).minus(l.cell(t.from))
		l.cost += span.steps()
		if span.dot(t.offset) <= 0 {
			l.cost += bentCost
		} else if span == t.offset.times(span.steps()) {
			for i := 1; i < min(span.steps(), maxTracedCells); i++ {
				occupy(l.cell(t.from).plus(t.offset.times(i)), occupant{t.to, true})
			}
		}
	}
	return l
}

func (l layout) cell(room int) point { return point{l.xs[room], l.ys[room]} }
