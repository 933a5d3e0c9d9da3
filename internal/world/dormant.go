package world

import "github.com/oxidusd/oxidusd/internal/content"

// Dormant returns the rooms whose templates are gone, by id.
func (w *World) Dormant() []*Thing {
	var kinds []*kind
	for _, k := range w.kinds {
		if k.missing && k.Kind == content.Room {
			kinds = append(kinds, k)
		}
	}
	var rooms []*Thing
	for _, k := range sortKinds(kinds) {
		rooms = append(rooms, k.things...)
	}
	return rooms
}

// Missing returns, as they last were, the templates that are gone and still have things.
func (w *World) Missing() []*content.Template {
	var kinds []*kind
	for _, k := range w.kinds {
		if k.missing && len(k.things) > 0 {
			kinds = append(kinds, k)
		}
	}
	var templates []*content.Template
	for _, k := range sortKinds(kinds) {
		templates = append(templates, k.Template)
	}
	return templates
}

// Salvage moves all that lies in a dormant room to a spot, which cannot refuse it.
func (w *World) Salvage(room *Thing, to Spot) {
	w.forced(func() { w.spill(room, to) })
}

// reopen carries on with a thing whose template has come back.
func (w *World) reopen(t *Thing) {
	w.wakeTimersOf(t)
	if t.IsRoom() {
		w.extendGrace(t, w.unusedFor(t))
	}
}
