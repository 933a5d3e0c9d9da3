package world

import (
	"fmt"
	"strings"
)

// Attribute is something that a feature can tell about any thing. Scripts read it
// as thing.NAME.
type Attribute struct {
	Name, Help string
	// Of returns what a script.Function may. For clients, that must encode as JSON.
	Of func(w *World, t *Thing) any
	// ToClients puts it in GMCP items, unless it is nil. An item is looked at again only
	// after a change that shows, so the value should come from the thing's template or
	// from a shown part.
	ToClients bool
	// Note, if set, returns a few words to go beside the thing in a list of contents, or "".
	Note func(w *World, t *Thing) string
}

// NoteOn returns what the attributes have to say beside a thing in a list, or "".
func (w *World) NoteOn(t *Thing) string {
	var notes []string
	for _, noteOn := range w.noters {
		if note := noteOn(w, t); note != "" {
			notes = append(notes, note)
		}
	}
	return strings.Join(notes, ", ")
}

func notersOf(attributes []Attribute) (noters []func(*World, *Thing) string) {
	for _, a := range attributes {
		if a.Note != nil {
			noters = append(noters, a.Note)
		}
	}
	return noters
}

// Attributes returns those of the options. The caller must not change them.
func (w *World) Attributes() []Attribute { return w.options.Attributes }

// ClientAttributes returns the attributes that are ToClients. The caller must not change them.
func (w *World) ClientAttributes() []Attribute { return w.clientAttributes }

func (w *World) declareAttributes(attributes []Attribute) error {
	declared := map[string]bool{}
	for _, a := range attributes {
		if declared[a.Name] {
			return fmt.Errorf("the attribute %q is declared twice", a.Name)
		}
		declared[a.Name] = true
		if a.ToClients {
			w.clientAttributes = append(w.clientAttributes, a)
		}
	}
	return nil
}
