package layout

import "math"

// groupGap is the distance from one group of rooms to the next.
const groupGap = 2

// Place returns the coordinates of each room. Those that have some keep them,
// and the others lie one step for each exit away. If none has any, the room whose
// id is start, or else the first, lies at the origin. Each group that no exit
// joins to the rest goes to the east.
//
// Clients save maps by these coordinates, so the result for a zone must not change.
func Place(rooms []Room, start string) [][3]int {
	nodes := connect(rooms)
	place(nodes, start)
	coords := make([][3]int, len(nodes))
	for i, n := range nodes {
		coords[i] = n.Coords
	}
	return coords
}

func place(nodes []*node, start string) {
	var placed []*node
	first := nodes[0]
	for _, n := range nodes {
		if n.HasCoords {
			placed = append(placed, n)
		}
		if n.ID == start {
			first = n
		}
	}
	if len(placed) == 0 {
		first.placeAt([3]int{})
		placed = append(placed, first)
	}
	_, east := extent(placeAround(placed))
	for _, n := range nodes {
		if n.HasCoords {
			continue
		}
		n.placeAt([3]int{})
		group := placeAround([]*node{n})
		least, most := extent(group)
		shift := east + groupGap - least
		for _, member := range group {
			member.Coords[0] += shift
		}
		east = most + shift
	}
}

func (n *node) placeAt(coords [3]int) {
	n.Coords = coords
	n.HasCoords = true
}

// placeAround places all that is linked to the placed rooms, nearest first, and returns both.
func placeAround(placed []*node) []*node {
	for i := 0; i < len(placed); i++ {
		at := placed[i].Coords
		for _, l := range placed[i].links {
			if !l.to.HasCoords {
				l.to.placeAt([3]int{at[0] + l.step[0], at[1] + l.step[1], at[2] + l.step[2]})
				placed = append(placed, l.to)
			}
		}
	}
	return placed
}

// extent returns the least and the greatest x.
func extent(nodes []*node) (west, east int) {
	west, east = math.MaxInt, math.MinInt
	for _, n := range nodes {
		west = min(west, n.Coords[0])
		east = max(east, n.Coords[0])
	}
	return west, east
}
