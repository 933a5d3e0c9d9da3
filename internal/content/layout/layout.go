// Package layout decides where the rooms of one zone lie.
//
// Place gives rooms their coordinates, which GMCP sends and every map follows.
// Rooms can share coordinates, and those of a maze have none, so a picture that
// must show every room asks Spread for a cell for each.
//
// Coordinates have x growing east, y north and z up. Cells are points on a page,
// where y grows downwards.
package layout

import (
	"image"
	"slices"
)

// Room is all that a layout depends on.
type Room struct {
	ID        string
	Exits     []Exit
	Coords    [3]int
	HasCoords bool
	// Pinned says that a builder chose the coordinates.
	Pinned bool
}

// Exit is a compass exit. One that leads to no room of the layout is ignored.
type Exit struct {
	To   string
	Step [3]int
}

// node is a room being laid out.
type node struct {
	Room
	// links holds the exits from the room and, turned round, the exits to it.
	links []link
	level int
	cell  image.Point
}

// link says that another room lies one step away.
type link struct {
	to       *node
	step     [3]int
	incoming bool // the exit is the other room's
	mutual   bool // the opposite exit leads back
}

// offset is the link's direction on the page.
func (l link) offset() image.Point { return OnPage(l.step) }

func (l link) climb() int { return l.step[2] }

// OnPage returns where coordinates, or a step, lie on a page with north at the top.
func OnPage(coords [3]int) image.Point { return image.Pt(coords[0], -coords[1]) }

// connect returns a node for each room, in the same order.
func connect(rooms []Room) []*node {
	nodes := make([]*node, len(rooms))
	byID := make(map[string]*node, len(rooms))
	for i, room := range rooms {
		nodes[i] = &node{Room: room, links: make([]link, 0, 2*len(room.Exits))}
		byID[room.ID] = nodes[i]
	}
	for _, near := range nodes {
		for _, exit := range near.Exits {
			far := byID[exit.To]
			if far == nil || far == near {
				continue
			}
			back := Exit{To: near.ID, Step: [3]int{-exit.Step[0], -exit.Step[1], -exit.Step[2]}}
			mutual := slices.Contains(far.Exits, back)
			near.links = append(near.links, link{to: far, step: exit.Step, mutual: mutual})
			far.links = append(far.links, link{to: near, step: back.Step, mutual: mutual, incoming: true})
		}
	}
	return nodes
}
