package world

import (
	"iter"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Out is the name of the exit from a vessel.
const Out = "out"

// Exit is a way out of a place, as it is at this moment.
type Exit struct {
	Name string
	From *Thing
	To   *Thing // nil for a mere view
	// Door is what can shut it: a door, or a vessel that has a lid. It may be nil.
	Door   *Thing
	Long   markup.Text
	Hidden content.Hiding

	doorway string
}

// IsDoorway reports whether a door can hang in the exit.
func (e Exit) IsDoorway() bool { return e.doorway != "" }

// Shut reports whether the exit's door stops movement.
func (e Exit) Shut() bool { return e.Door != nil && e.Door.Lock() != Open }

// Clear reports whether light and sight pass.
func (e Exit) Clear() bool { return e.To != nil && (e.Door == nil || e.Door.letsLightThrough()) }

func (t *Thing) letsLightThrough() bool { return t.Lock() == Open || t.kind.Transparent }

// Exits yields the ways out of a place, hidden ones included.
func (w *World) Exits(place *Thing) iter.Seq[Exit] {
	return func(yield func(Exit) bool) {
		if place.IsVessel() {
			yield(place.wayOut())
			return
		}
		for i := range place.kind.Exits {
			if !yield(w.resolve(place, &place.kind.Exits[i])) {
				return
			}
		}
	}
}

// ExitsFor yields the exits of a place that a viewer knows of.
func (w *World) ExitsFor(viewer, place *Thing) iter.Seq[Exit] {
	return func(yield func(Exit) bool) {
		for e := range w.Exits(place) {
			if w.Knows(viewer, e) && !yield(e) {
				return
			}
		}
	}
}

// Exit returns a place's exit by its full name, hidden or not.
func (w *World) Exit(place *Thing, name string) (Exit, bool) {
	if place.IsVessel() && name == Out {
		return place.wayOut(), true
	}
	for i := range place.kind.Exits {
		if place.kind.Exits[i].Name == name {
			return w.resolve(place, &place.kind.Exits[i]), true
		}
	}
	return Exit{}, false
}

// WayBack returns the exit by which the far side of e leads to its near side.
func (w *World) WayBack(e Exit) (back Exit, ok bool) {
	direction, _ := content.DirectionNamed(e.Name)
	for candidate := range w.Exits(e.To) {
		if candidate.To == e.From && candidate.doorway == e.doorway && (!ok || candidate.Name == direction.Opposite) {
			back = candidate
			ok = true
		}
	}
	return back, ok
}

func (t *Thing) wayOut() Exit {
	e := Exit{Name: Out, From: t, To: t.Place()}
	if t.Gate().kind.Closeable {
		e.Door = t.Gate()
	}
	return e
}

func (w *World) resolve(room *Thing, written *content.Exit) Exit {
	return Exit{
		Name: written.Name, From: room, To: w.Room(written.To), Door: w.doorIn(written.Doorway),
		Long: written.Long, Hidden: written.Hidden, doorway: written.Doorway,
	}
}

func foundKey(viewer *Thing, e Exit) string { return viewer.id + "/" + e.From.id + "/" + e.Name }

// Knows reports whether an exit is in plain view or the viewer has found it.
func (w *World) Knows(viewer *Thing, e Exit) bool {
	if e.Hidden == content.NotHidden {
		return true
	}
	found, _ := w.found.Get(foundKey(viewer, e))
	return found
}

// Reveal lets a player know of a hidden exit for good, or forget it.
func (w *World) Reveal(viewer *Thing, e Exit, known bool) {
	if !viewer.IsPlayer() || e.Hidden == content.NotHidden || w.Knows(viewer, e) == known {
		return
	}
	if known {
		w.found.Put(foundKey(viewer, e), true)
	} else {
		w.found.Delete(foundKey(viewer, e))
	}
	w.noteChange(viewer, ChangedFound)
}

// Traverse takes a living or a vessel through an exit.
func (w *World) Traverse(t *Thing, e Exit) error {
	if e.To == nil {
		return &Refusal{Reason: NoDestination, Thing: t}
	}
	if err := passable(t, e.Door); err != nil {
		return err
	}
	if e.To == t.holder && !t.kind.Fixed {
		w.transfer(t, 1, t.Spot()) // an exit may lead back to its own room
		return nil
	}
	_, err := w.Move(t, e.To.Inside())
	return err
}

// Board takes a living into a vessel.
func (w *World) Board(t, vessel *Thing) error {
	return w.Traverse(t, Exit{To: vessel, Door: vessel.Gate()})
}

func passable(t, door *Thing) error {
	switch {
	case door == nil || door.Lock() == Open:
		return nil
	case door.Lock() == Fastened:
		return &Refusal{Reason: IsLocked, Thing: t, By: door}
	}
	return &Refusal{Reason: IsClosed, Thing: t, By: door}
}
