package atlas

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
)

// node is a room with its place on the map.
type node struct {
	room    *content.Template
	level   int
	cell    point // no other room of the level has it
	clashes bool  // another room has the same coordinates
	// steps holds the compass exits within the zone that say where rooms lie,
	// in both their directions.
	steps []step
}

type step struct {
	to     *node
	offset point
	climb  int
	mutual bool // the opposite exit leads back
}

// arrange places a zone's rooms and returns them by level, from the top. It
// follows their coordinates if every room has its own, and otherwise their exits.
func arrange(rooms []*content.Template) [][]*node {
	nodes, usable := placeByCoordinates(rooms)
	if !usable {
		connect(nodes)
		assignLevels(nodes)
	}
	byLevel := map[int][]*node{}
	for _, n := range nodes {
		byLevel[n.level] = append(byLevel[n.level], n)
	}
	levels := slices.SortedFunc(maps.Values(byLevel), func(a, b []*node) int { return cmp.Compare(b[0].level, a[0].level) })
	for _, level := range levels {
		if usable {
			closeGaps(level)
		} else {
			placeByExits(level)
		}
	}
	return levels
}

// Coordinates proposes a place for each room of one zone, by its id. No two are
// the same, and exits run straight wherever they can.
func Coordinates(rooms []*content.Template) map[string][3]int {
	places := map[string][3]int{}
	for _, level := range arrange(rooms) {
		for _, n := range level {
			places[n.room.ID] = [3]int{n.cell.x, -n.cell.y, n.level}
		}
	}
	return places
}

func placeByCoordinates(rooms []*content.Template) (nodes []*node, usable bool) {
	usable = true
	taken := map[[3]int]*node{}
	for _, room := range rooms {
		n := &node{room: room, level: room.Coords[2], cell: point{room.Coords[0], -room.Coords[1]}}
		nodes = append(nodes, n)
		if !room.HasCoords {
			usable = false
		} else if other := taken[room.Coords]; other != nil {
			n.clashes, other.clashes, usable = true, true, false
		} else {
			taken[room.Coords] = n
		}
	}
	return nodes, usable
}

// closeGaps moves rooms to the top left and removes the empty rows and columns.
func closeGaps(nodes []*node) (size point) {
	var xs, ys []int
	for _, n := range nodes {
		xs, ys = append(xs, n.cell.x), append(ys, n.cell.y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	xs, ys = slices.Compact(xs), slices.Compact(ys)
	for _, n := range nodes {
		n.cell.x, _ = slices.BinarySearch(xs, n.cell.x)
		n.cell.y, _ = slices.BinarySearch(ys, n.cell.y)
	}
	return point{len(xs), len(ys)}
}

func connect(nodes []*node) {
	byID := map[string]*node{}
	for _, n := range nodes {
		byID[n.room.ID] = n
	}
	for _, n := range nodes {
		for _, exit := range n.room.Exits {
			direction, isCompass := content.DirectionNamed(exit.Name)
			far := byID[exit.To]
			if !isCompass || far == nil || far == n {
				continue
			}
			back := compassExit(far.room, direction.Opposite)
			s := step{far, offsetOf(direction), direction.Step[2], back != nil && back.To == n.room.ID}
			n.steps = append(n.steps, s)
			if !s.mutual {
				far.steps = append(far.steps, step{n, s.offset.times(-1), -s.climb, false})
			}
		}
	}
}

func offsetOf(d content.Direction) point { return point{d.Step[0], -d.Step[1]} }

// compassExit relies on compass exits coming first.
func compassExit(room *content.Template, name string) *content.Exit {
	for i := range min(len(room.Exits), len(content.Directions)) {
		if room.Exits[i].Name == name {
			return &room.Exits[i]
		}
	}
	return nil
}

// assignLevels puts rooms that one can walk between on one level, and counts
// stairs only to reach the rest.
func assignLevels(nodes []*node) {
	seen := map[*node]bool{}
	for _, root := range nodes {
		stairs := []step{{to: root, climb: root.level}} // here climb is the level reached
		for ; len(stairs) > 0; stairs = stairs[1:] {
			for _, n := range flood(stairs[0].to, seen, func(s step) bool { return s.climb == 0 }) {
				n.level = stairs[0].climb
				for _, s := range n.steps {
					if s.climb != 0 {
						stairs = append(stairs, step{to: s.to, climb: n.level + s.climb})
					}
				}
			}
		}
	}
}

// flood returns the unseen rooms that the allowed steps reach from start,
// nearest first, and marks them seen.
func flood(start *node, seen map[*node]bool, allowed func(step) bool) []*node {
	if seen[start] {
		return nil
	}
	seen[start] = true
	found := []*node{start}
	for i := 0; i < len(found); i++ {
		for _, s := range found[i].steps {
			if allowed(s) && !seen[s.to] {
				seen[s.to] = true
				found = append(found, s.to)
			}
		}
	}
	return found
}
