package chart

import (
	"image"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
	"github.com/oxidusd/oxidusd/internal/world"
)

const (
	// longestGap is the greatest distance between rows or columns that is drawn to
	// scale. A greater one is drawn as one step, so that a zone whose rooms lie far
	// apart still shows more than one of them.
	longestGap = 4
	// maxNeighbours bounds the work where many rooms lie on top of each other.
	maxNeighbours = 400
)

// neighbourhood is the seen rooms that level compass exits lead to from a centre.
type neighbourhood struct {
	Memory
	centre *world.Thing
	// window is the cells that are drawn. The centre's is the origin.
	window image.Rectangle
	// rooms is in the order of their claim to a cell: those that have coordinates
	// in the centre's zone, then the others, and of each the nearest first.
	rooms         []*neighbour
	byRoom        map[*world.Thing]*neighbour
	columns, rows axis
}

type neighbour struct {
	room *world.Thing
	at   image.Point // its offset from the centre, in coordinates
	ways []way       // nil if the search went no further
}

func (m Memory) neighbourhoodOf(centre *world.Thing, window image.Rectangle) *neighbourhood {
	h := &neighbourhood{Memory: m, centre: centre, window: window, byRoom: map[*world.Thing]*neighbour{}}
	h.add(centre, image.Point{})
	h.search(func(room *world.Thing) bool { return shareCoordinates(centre, room) })
	h.search(func(*world.Thing) bool { return true })
	return h
}

func (h *neighbourhood) add(room *world.Thing, at image.Point) {
	n := &neighbour{room: room, at: at}
	h.rooms = append(h.rooms, n)
	h.byRoom[room] = n
	h.columns.add(at.X)
	h.rows.add(at.Y)
}

// search adds the wanted rooms that lie beyond the exits of those in the window.
func (h *neighbourhood) search(wanted func(*world.Thing) bool) {
	for i := 0; i < len(h.rooms); i++ {
		near := h.rooms[i]
		// More rows and columns can push a room out of the window, but never into it.
		if !h.cellOf(near).In(h.window) {
			continue
		}
		if near.ways == nil {
			near.ways = h.waysFrom(near.room)
		}
		for _, w := range near.ways {
			if !w.isLevel() || w.to == nil || h.byRoom[w.to] != nil || !wanted(w.to) {
				continue
			}
			if at, onLevel := h.positionBeyond(near, w); onLevel && len(h.rooms) < maxNeighbours {
				h.add(w.to, at)
			}
		}
	}
}

// positionBeyond returns where the far room of a way lies. Only when coordinates
// cannot say, as across the border of a zone, does it lie one step along the way.
func (h *neighbourhood) positionBeyond(near *neighbour, w way) (at image.Point, onLevel bool) {
	for _, known := range []*neighbour{h.rooms[0], near} {
		if shareCoordinates(known.room, w.to) {
			from, to := known.room.Template().Coords, w.to.Template().Coords
			return known.at.Add(layout.OnPage(to).Sub(layout.OnPage(from))), from[2] == to[2]
		}
	}
	return near.at.Add(w.offset()), true
}

func (h *neighbourhood) cellOf(n *neighbour) image.Point {
	return image.Pt(h.columns.cellOf(n.at.X), h.rows.cellOf(n.at.Y))
}

// shareCoordinates reports whether two rooms' coordinates can be compared. Each zone has its own origin.
func shareCoordinates(a, b *world.Thing) bool {
	s, t := a.Template(), b.Template()
	return s.HasCoords && t.HasCoords && s.Zone == t.Zone
}

// step is the way's compass step, or zero if it has a label.
func (w way) step() [3]int {
	direction, _ := content.DirectionNamed(w.name)
	return direction.Step
}

// offset is the way's direction on the page, or zero if it has none.
func (w way) offset() image.Point { return layout.OnPage(w.step()) }

func (w way) isLevel() bool { return w.offset() != image.Point{} }

// axis is the positions that rooms have in one dimension, sorted. Zero is one of them.
type axis []int

func (a *axis) add(position int) {
	if i, found := slices.BinarySearch(*a, position); !found {
		*a = slices.Insert(*a, i, position)
	}
}

// cellOf returns how far from zero a position is drawn.
func (a axis) cellOf(position int) int {
	zero, _ := slices.BinarySearch(a, 0)
	index, _ := slices.BinarySearch(a, position)
	distance := 0
	for i := min(zero, index); i < max(zero, index); i++ {
		gap := a[i+1] - a[i]
		if gap > longestGap {
			gap = 1
		}
		distance += gap
	}
	if position < 0 {
		return -distance
	}
	return distance
}
