package world

import (
	"iter"

	"github.com/oxidusd/oxidusd/internal/content"
)

// clearGlass is all of the light, in the thousandths that windows are measured in.
const clearGlass = 1000

// Opening joins a place to a neighbour for light, sight and sound. Unlike an
// exit it always works both ways.
type Opening struct {
	Far *Thing
	// Boundary is the door, window or vessel in it, or nil for a bare passage.
	Boundary *Thing
	// inward is the thousandths of the far side's light that it passes just now.
	inward int
}

// Clear reports whether the far side can be seen.
func (o Opening) Clear() bool { return o.inward > 0 }

// Muffles reports whether it passes only loud sounds, and those without words.
func (o Opening) Muffles() bool {
	return o.Boundary != nil && (o.Boundary.kind.Kind == content.Window || o.Boundary.Lock() != Open)
}

func openingThrough(boundary, far *Thing) Opening {
	if boundary != nil && !boundary.letsLightThrough() {
		return Opening{far, boundary, 0}
	}
	return Opening{far, boundary, clearGlass}
}

// Openings yields a place's passages, doorways and windows, and the vessels that
// stand in it.
func (w *World) Openings(place *Thing) iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		if outside := place.Place(); outside != nil && !yield(openingThrough(place.Gate(), outside)) {
			return
		}
		for _, t := range place.Occupants() {
			if t.IsVessel() && t.slot == In && !yield(openingThrough(t.Gate(), t)) {
				return
			}
		}
		if !place.IsRoom() || place.kind.missing {
			return
		}
		for _, g := range w.plan.gaps[place.kind.ID] {
			if o, ok := w.opening(g); ok && !yield(o) {
				return
			}
		}
	}
}

// Windows yields the windows of a place.
func (w *World) Windows(place *Thing) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		for _, g := range w.plan.gaps[place.kind.ID] {
			if g.window == "" {
				continue
			}
			if window := w.only(content.Window, g.window); window != nil && !yield(window) {
				return
			}
		}
	}
}

func (w *World) opening(g gap) (Opening, bool) {
	far := w.Room(g.far)
	if g.window == "" {
		return openingThrough(w.doorIn(g.doorway), far), true
	}
	window := w.only(content.Window, g.window)
	if window == nil {
		return Opening{}, false
	}
	if window.Lock() != Open {
		return Opening{far, window, 0}, true
	}
	return Opening{far, window, window.kind.Transmits[g.farSide]}, true
}

// doorIn returns the door that hangs in a doorway, or nil.
func (w *World) doorIn(doorway string) *Thing {
	if doorway == "" {
		return nil
	}
	if door := w.indexes.rehung[doorway]; door != nil {
		return door
	}
	if door := w.only(content.Door, w.plan.doorways[doorway].door); door != nil && door.hangsAtHome() {
		return door
	}
	return nil
}

func (s *state) hangsAtHome() bool {
	return s.kind.Kind == content.Door && s.holder == nil && (s.traits == nil || s.traits.HungIn == "")
}

// foreignDoorway returns the doorway that a rehung door is in, or "".
func (w *World) foreignDoorway(s *state) string {
	if s.traits == nil || s.traits.HungIn == "" {
		return ""
	}
	if room := w.things[s.traits.HungIn]; room != nil {
		for _, e := range room.kind.Exits {
			if e.Name == s.traits.HungAt {
				return e.Doorway
			}
		}
	}
	return ""
}

func (w *World) indexRehung(t *Thing, hung bool) {
	if t.readTraits().HungIn == "" {
		return
	}
	delete(w.indexes.away, t)
	if hung {
		w.indexes.away[t] = true
	}
	switch doorway := w.foreignDoorway(&t.state); {
	case doorway == "":
	case hung:
		w.indexes.rehung[doorway] = t
	case w.indexes.rehung[doorway] == t:
		delete(w.indexes.rehung, doorway)
	}
}

// Sides returns the places on either side of a boundary. Either may be nil.
func (w *World) Sides(boundary *Thing) [2]*Thing { return w.sides(&boundary.state) }

func (w *World) sides(s *state) [2]*Thing {
	rooms := s.kind.Between
	switch doorway := w.foreignDoorway(s); {
	case s.holder != nil && s.slot == fitted:
		return [2]*Thing{s.holder, s.holder.Place()}
	case s.holder != nil || !s.exists || s.kind.missing && doorway == "":
		return [2]*Thing{}
	case doorway != "":
		rooms = w.plan.doorways[doorway].rooms
	}
	return [2]*Thing{w.Room(rooms[0]), w.Room(rooms[1])}
}

// side returns what is written of a boundary as seen from a place, or nil.
func (t *Thing) side(place *Thing) *content.Side {
	if t.holder != nil || place == nil || t.readTraits().HungIn != "" {
		return nil
	}
	for i := range t.kind.Sides {
		if t.kind.Sides[i].Room == place.kind.ID {
			return &t.kind.Sides[i]
		}
	}
	return nil
}

// BoltedFrom reports whether a boundary locks and unlocks without a key from a place.
func (t *Thing) BoltedFrom(place *Thing) bool {
	if tr := t.readTraits(); tr.HungIn != "" {
		// A rehung door has its bolt towards whoever hung it.
		return tr.HungIn == place.id && t.hasBolt()
	}
	side := t.side(place)
	return side != nil && side.Bolt
}

// Unhinge takes an open door off its hinges and sets it down in a place.
func (w *World) Unhinge(door, place *Thing) error {
	switch {
	case door.kind.Kind != content.Door || !door.kind.Removable || door.holder != nil:
		return &Refusal{Reason: NotRemovable, Thing: door, Count: 1}
	case door.Lock() != Open:
		return passable(door, door)
	}
	w.forced(func() { w.takeDown(door, place) })
	return nil
}

func (w *World) takeDown(door, place *Thing) {
	w.editTraits(door, ChangedPlace, func(tr *traits) { tr.HungIn, tr.HungAt = "", "" })
	w.setLock(door, Open)
	w.transfer(door, 1, place.Inside())
}

// Hang fits a loose door, open, to an empty doorway.
func (w *World) Hang(door *Thing, e Exit) error {
	switch {
	case door.kind.Kind != content.Door || door.IsBoundary():
		return &Refusal{Reason: NotADoor, Thing: door, Count: 1}
	case !e.IsDoorway() || e.Door != nil:
		return &Refusal{Reason: NoDoorway, Thing: door, Count: 1, By: e.Door}
	}
	return about(door, w.weighed(func() error {
		if err := w.ask(Hook{Kind: CanRelease, Self: door.holder, Thing: door}); err != nil {
			return err
		}
		if !door.exists || door.IsBoundary() || w.doorIn(e.doorway) != nil {
			return &Refusal{Reason: NoDoorway}
		}
		if w.plan.doorways[e.doorway].door == door.kind.ID {
			w.hang(door, "", "")
		} else {
			w.hang(door, e.From.id, e.Name)
		}
		return nil
	}, false))
}

func (w *World) hang(door *Thing, roomID, exit string) {
	from := door.Spot()
	next := door.state
	tr := door.readTraits()
	tr.HungIn = roomID
	tr.HungAt = exit
	next.holder = nil
	next.slot = In
	next.use = Carried
	next.traits = tr.normalized()
	w.set(door, next).What |= ChangedPlace // between two doorways, only its traits differ
	w.noteDeparture(door, from, nil)
}

// sendDoorHome hangs a door in its written place, and sends home any door that hangs there.
func (w *World) sendDoorHome(door *Thing) bool {
	doorway := w.plan.homes[door.kind.ID]
	if doorway == "" && !door.kind.missing || door.hangsAtHome() {
		return false
	}
	squatter := w.indexes.rehung[doorway]
	w.hang(door, "", "")
	if squatter != nil && squatter != door && !w.sendDoorHome(squatter) {
		w.takeDown(squatter, w.things[squatter.traits.HungIn])
	}
	return true
}
