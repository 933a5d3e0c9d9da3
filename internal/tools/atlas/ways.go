package atlas

import (
	"image"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// barrier is what stands in a way, from the least to the most.
type barrier uint8

const (
	noBarrier barrier = iota
	window
	door
	unlockedDoor
	lockedDoor
)

// look is how a way between two rooms is drawn.
type look struct {
	barrier        barrier
	oneWay, hidden bool
}

// ways answers questions about a world's exits in constant time.
type ways struct {
	set     *content.Set
	first   map[[2]string]*content.Exit // from one room to another
	windows map[string][]string         // the rooms that a room's windows look into
}

func newWays(set *content.Set) ways {
	w := ways{set, map[[2]string]*content.Exit{}, map[string][]string{}}
	for _, t := range set.Ordered {
		for i, exit := range t.Exits {
			if pair := [2]string{t.ID, exit.To}; w.first[pair] == nil {
				w.first[pair] = &t.Exits[i]
			}
		}
		if t.Kind == content.Window {
			a, b := t.Between[0], t.Between[1]
			w.windows[a], w.windows[b] = append(w.windows[a], b), append(w.windows[b], a)
		}
	}
	return w
}

// back returns the exit by which one returns after taking exit from room, or nil.
func (w ways) back(room string, exit *content.Exit) *content.Exit {
	if direction, ok := content.DirectionNamed(exit.Name); ok {
		if opposite := compassExit(w.set.Templates[exit.To], direction.Opposite); opposite != nil && opposite.To == room {
			return opposite
		}
	}
	return w.first[[2]string{exit.To, room}]
}

func (w ways) lookOf(room string, exit *content.Exit) look {
	l := look{oneWay: w.back(room, exit) == nil, hidden: exit.Hidden != content.NotHidden}
	switch t := w.set.Templates[exit.Door]; {
	case t == nil:
	case t.Locked:
		l.barrier = lockedDoor
	case t.Lockable:
		l.barrier = unlockedDoor
	default:
		l.barrier = door
	}
	return l
}

// flatOffset returns the direction of an exit on the page, or zero if it has none.
func flatOffset(exit *content.Exit) image.Point {
	direction, _ := content.DirectionNamed(exit.Name)
	return layout.OnPage(direction.Step)
}

// compassExit relies on compass exits coming first.
func compassExit(room *content.Template, name string) *content.Exit {
	for i := range min(len(room.Exits), len(content.Directions)) {
		if room.Exits[i].Name == name {
			return &room.Exits[i]
		}
	}
	return nil
}
