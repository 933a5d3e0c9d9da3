package world

import (
	"encoding/json"
	"fmt"
)

// Part is a piece of state that a feature keeps on things or on characters' bodies.
// Once it is listed in Options.Parts, it is undone with an action, saved in a record
// of its own, deleted with its owner and copied when a stack splits. Stacks merge only
// if their parts are equal.
//
// A Part is only a declaration, which any number of worlds may share.
type Part[V any] struct {
	name  string
	shown bool
	mark  uint64
}

// NewPart declares a part whose changes only its owner can notice. The name is
// stored in databases.
func NewPart[V any](name string) *Part[V] {
	return &Part[V]{name: name, mark: markOf(priorityOf(name))}
}

// NewShownPart declares a part whose changes onlookers may perceive, so that their
// GMCP items are looked at again.
func NewShownPart[V any](name string) *Part[V] {
	part := NewPart[V](name)
	part.shown = true
	return part
}

// AnyPart is a Part of any type.
type AnyPart interface {
	Name() string
	isShown() bool
	read(decode func(into any) error) (any, error)
}

// Name returns the name under which the part is stored.
func (p *Part[V]) Name() string { return p.name }

func (p *Part[V]) isShown() bool { return p.shown }

func (p *Part[V]) read(decode func(into any) error) (any, error) {
	value := new(V)
	return value, decode(value)
}

// Of returns a thing's value, or the zero value if it has none.
func (p *Part[V]) Of(t *Thing) V {
	value, _ := p.Get(t)
	return value
}

// Get returns a thing's value, and whether it has one.
func (p *Part[V]) Get(t *Thing) (V, bool) {
	var zero V
	if t.parts.allMarks()&p.mark == 0 {
		return zero, false
	}
	if value, ok := t.parts.get(p.name).(*V); ok {
		return *value, true
	}
	return zero, false
}

// Set gives a thing, or all of a stack, a value, which must encode as JSON. It is shared with the store's
// goroutine, so a slice or map in it must be replaced from then on, never changed.
// Set does nothing to a thing that no longer exists.
func (p *Part[V]) Set(w *World, t *Thing, v V) { w.setPart(t, p, &v) }

// SetSome is Set for count of a stack, which split off unless they are all of it. It
// returns the thing that has the value.
func (p *Part[V]) SetSome(w *World, t *Thing, count int64, v V) *Thing {
	return w.setPartOfSome(t, count, p, &v)
}

// ClearSome is to Clear as SetSome is to Set.
func (p *Part[V]) ClearSome(w *World, t *Thing, count int64) *Thing {
	return w.setPartOfSome(t, count, p, nil)
}

func (w *World) setPartOfSome(t *Thing, count int64, part AnyPart, value any) *Thing {
	if t.exists && 0 < count && count < t.count {
		some := w.arriving(t, t.Spot())
		some.count = count
		w.lastArrival++
		t = w.split(t, some)
	}
	w.setPart(t, part, value)
	if t.exists && t.use == Carried && w.resident(t, t.Spot()) != nil {
		return w.place(t, t.count, t.Spot())
	}
	return t
}

// WasLoaded reports whether anything had a value when the world was loaded.
func (p *Part[V]) WasLoaded(w *World) bool { return w.loadedParts[p.name] }

// Clear takes a thing's value away, if it has one.
func (p *Part[V]) Clear(w *World, t *Thing) { w.setPart(t, p, nil) }

func (w *World) setPart(t *Thing, part AnyPart, value any) {
	name := part.Name()
	if w.parts[name] != part {
		panic(fmt.Sprintf("the part %q is not in Options.Parts", name))
	}
	if !t.exists || value == nil && t.parts.get(name) == nil {
		return
	}
	next := t.state
	next.parts = t.parts.with(name, value)
	change := w.set(t, next)
	change.name = name
	if part.isShown() {
		change.What = change.What&^ChangedPart | ChangedShownPart
	}
}

func (w *World) declareParts(parts []AnyPart) error {
	w.loadedParts = map[string]bool{}
	w.parts = map[string]AnyPart{scriptTimerNames.name: scriptTimerNames}
	for _, part := range parts {
		if w.parts[part.Name()] != nil {
			return fmt.Errorf("the part %q is declared twice", part.Name())
		}
		w.parts[part.Name()] = part
	}
	return nil
}

// undeclaredPart is the stored value of a part that this world was not told of.
type undeclaredPart struct{ json.RawMessage }

func (w *World) readPart(name string, decode func(into any) error) (any, error) {
	if part := w.parts[name]; part != nil {
		w.loadedParts[name] = true
		return part.read(decode)
	}
	var kept undeclaredPart
	err := decode(&kept.RawMessage)
	return kept, err
}
