package world

import (
	"maps"
	"reflect"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// traits is what a state has that most things lack. It is never changed in place,
// so a Change and a Record can both keep it. A map or slice that is empty is nil, so
// that a thing without traits has none in its record.
type traits struct {
	Character *Character `json:"character,omitempty"`
	// LeftFrom is the id of the place where a body left play.
	LeftFrom string `json:"left_from,omitempty"`
	// DisplacedFrom is the id of the place that was taken from under a body, until it moves again.
	DisplacedFrom string `json:"displaced_from,omitempty"`
	// WentHome is what a body has had to give back, until its player is told.
	WentHome []Returned `json:"went_home,omitempty"`
	// Num is a room's number for mappers.
	Num int32 `json:"num,omitempty"`
	// Spawned counts the entries that have spawned here, by path (see contentSpawner).
	Spawned map[string]int `json:"spawned,omitempty"`
	// HungIn and HungAt are the room's id and the exit where a door hangs, if
	// that is not its written place.
	HungIn string `json:"hung_in,omitempty"`
	HungAt string `json:"hung_at,omitempty"`

	Overlays []Overlay    `json:"overlays,omitempty"` // oldest first
	Light    *content.Lux `json:"light,omitempty"`
	Mass     *mass.Mass   `json:"mass,omitempty"`
	Capacity *mass.Mass   `json:"capacity,omitempty"`

	// look is made from the newest overlay, else from Character.
	look *content.Appearance
}

// Character is what sets a player's body apart from its template.
type Character struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Pronouns    string `json:"pronouns,omitempty"`
}

// Overlay replaces how a thing appears. Its text is never parsed as markup.
type Overlay struct {
	Key          string   `json:"key"`
	Short        string   `json:"short"`
	Long         string   `json:"long,omitempty"`
	Keywords     []string `json:"keywords,omitempty"`
	Illustration string   `json:"illustration,omitempty"`
}

func (o Overlay) equals(other Overlay) bool {
	return o.Key == other.Key && o.Short == other.Short && o.Long == other.Long &&
		slices.Equal(o.Keywords, other.Keywords) && o.Illustration == other.Illustration
}

func (s *state) readTraits() traits {
	if s.traits == nil {
		return traits{}
	}
	return *s.traits
}

// normalized returns the traits with what is derived from them, or nil if they are empty.
func (tr traits) normalized() *traits {
	tr.look = nil
	switch {
	case len(tr.Overlays) > 0:
		o := tr.Overlays[len(tr.Overlays)-1]
		look := content.NewAppearance(content.Naming{
			Short: plainOrNil(o.Short), Long: plainOrNil(o.Long), Keywords: o.Keywords, Illustration: o.Illustration,
		})
		tr.look = &look
	case tr.Character != nil:
		tr.look = tr.Character.appearance()
	case reflect.ValueOf(&tr).Elem().IsZero():
		return nil
	}
	return &tr
}

func plainOrNil(s string) markup.Text {
	if s == "" {
		return nil
	}
	return markup.Plain(s)
}

// editTraits changes a thing's traits. what is the aspect that the edit changes.
func (w *World) editTraits(t *Thing, what Aspect, edit func(*traits)) {
	edited := t.readTraits()
	edit(&edited)
	next := t.state
	next.traits = edited.normalized()
	w.set(t, next).What |= what
}

// Num returns a room's or vessel's number, which is positive and never changes.
func (t *Thing) Num() int32 { return t.readTraits().Num }

// withEntry returns a copy of m in which key has the value, or is absent if that is zero.
func withEntry[V comparable](m map[string]V, key string, value V) map[string]V {
	edited := make(map[string]V, len(m)+1)
	maps.Copy(edited, m)
	edited[key] = value
	var zero V
	if value == zero {
		delete(edited, key)
	}
	if len(edited) == 0 {
		return nil
	}
	return edited
}

// Overlays returns the thing's overlays, oldest first. The caller must not change them.
func (t *Thing) Overlays() []Overlay { return t.readTraits().Overlays }

// AddOverlay lays o over the thing, in place of any with the same key.
func (w *World) AddOverlay(t *Thing, o Overlay) {
	if n := len(t.Overlays()); n > 0 && t.Overlays()[n-1].equals(o) {
		return
	}
	w.editTraits(t, ChangedLook, func(tr *traits) { tr.Overlays = append(withoutOverlay(tr.Overlays, o.Key), o) })
}

// RemoveOverlay takes off the overlay with a key, if there is one.
func (w *World) RemoveOverlay(t *Thing, key string) {
	if rest := withoutOverlay(t.Overlays(), key); len(rest) < len(t.Overlays()) {
		w.editTraits(t, ChangedLook, func(tr *traits) { tr.Overlays = rest })
	}
}

func withoutOverlay(overlays []Overlay, key string) (rest []Overlay) {
	for _, o := range overlays {
		if o.Key != key {
			rest = append(rest, o)
		}
	}
	return rest
}

// samePointee reports whether two optional values are both absent, or equal.
func samePointee[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }
