package layout

import "image"

const (
	// maxUntanglings bounds the search, which keeps the time linear in the rooms.
	maxUntanglings = 60
	// maxTracedCells is how much of a long exit is checked for things in its way.
	maxTracedCells = 32
)

// What each flaw costs a candidate. A cell of exit costs 1.
const (
	crossingCost = 100
	overlapCost  = 300
	blockedCost  = 400 // a room in the way of an exit
	bentCost     = 600
)

// candidate is one way to place the rooms of a part.
type candidate struct {
	xs, ys []int
	wedges []tie // added to hold apart rooms that no exit does
	// tangles holds pairs of rooms that are in each other's way, or whose exits are.
	tangles [][2]int
	cost    int
}

// untangle takes tangles one at a time, and wedges each pair apart in whichever
// direction does most good.
func untangle(count int, ties []tie) candidate {
	current := newCandidate(count, ties, nil)
	best := current
	tried := map[[2]int]bool{}
	for next := 0; next < len(current.tangles) && len(tried) < maxUntanglings; next++ {
		pair := current.tangles[next]
		if tried[pair] {
			continue
		}
		tried[pair] = true
		var choice candidate
		for i, offset := range sides {
			c := newCandidate(count, ties, append([]tie{{pair[0], pair[1], offset}}, current.wedges...))
			if i == 0 || c.cost < choice.cost {
				choice = c
			}
		}
		// A branch that is pulled out of a tangle may brush other things on its way.
		if choice.cost < current.cost+crossingCost {
			current = choice
			next = -1 // its tangles are another list
		}
		if current.cost < best.cost {
			best = current
		}
	}
	return best
}

func newCandidate(count int, ties, wedges []tie) candidate {
	c := candidate{
		xs:     solveAxis(count, ties, wedges, image.Point{1, 0}),
		ys:     solveAxis(count, ties, wedges, image.Point{0, 1}),
		wedges: wedges,
	}
	type occupant struct {
		room   int
		isExit bool
	}
	occupants := make(map[image.Point]occupant, count)
	occupy := func(cell image.Point, o occupant) {
		first, taken := occupants[cell]
		switch {
		case !taken:
			occupants[cell] = o
			return
		case first.isExit:
			c.cost += crossingCost
		case o.isExit:
			c.cost += blockedCost
		default:
			c.cost += overlapCost
		}
		c.tangles = append(c.tangles, [2]int{first.room, o.room})
	}
	for room := range count {
		occupy(c.cell(room), occupant{room, false})
	}
	for _, t := range ties {
		span := c.cell(t.to).Sub(c.cell(t.from))
		c.cost += Steps(span)
		if Dot(span, t.offset) <= 0 {
			c.cost += bentCost
		} else if span == t.offset.Mul(Steps(span)) {
			for i := 1; i < min(Steps(span), maxTracedCells); i++ {
				occupy(c.cell(t.from).Add(t.offset.Mul(i)), occupant{t.to, true})
			}
		}
	}
	return c
}

func (c candidate) cell(room int) image.Point { return image.Point{c.xs[room], c.ys[room]} }
