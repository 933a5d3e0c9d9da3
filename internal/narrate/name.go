// Package narrate puts what happens into words, for each viewer by what that
// viewer can make out.
package narrate

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Ref is a thing as a sentence mentions it: some of a stack, or several alike.
type Ref struct {
	Thing *world.Thing
	Count int64
}

// Whole refers to all of a thing, which may be nil.
func Whole(t *world.Thing) Ref {
	if t == nil {
		return Ref{}
	}
	return Ref{t, t.Count()}
}

// Mass returns what the things referred to weigh.
func (r Ref) Mass() mass.Mass {
	if r.Count == r.Thing.Count() {
		return r.Thing.Mass()
	}
	weight, _ := r.Thing.UnitMass().Times(r.Count) // they all exist, so it cannot overflow
	return weight
}

// Total returns how many things the refs come to.
func Total(refs []Ref) (count int64) {
	for _, r := range refs {
		count += r.Count
	}
	return count
}

// Article is the form that a name takes.
type Article uint8

// The forms.
const (
	Indefinite Article = iota // as written: "an iron chest"
	Definite                  // "the iron chest"
)

// Name writes what something is called by a viewer in a place who sees it so well.
func Name(b *markup.Builder, r Ref, from *world.Thing, band world.Band, article Article) {
	look := r.Thing.Appearance(from)
	switch {
	case band < world.Dim:
		b.Add(Shape(r.Thing))
	case r.Count > 1:
		b.AddCount(r.Count).Add(" ").AddText(look.Plural)
	case article == Definite:
		b.AddText(look.The)
	default:
		b.AddText(look.Name)
	}
}

// Shape returns what a thing is called where it is too dark for names.
func Shape(t *world.Thing) string {
	if t.IsLiving() {
		return "someone"
	}
	return "something"
}

// DefiniteName returns "the iron chest", or its shape if the viewer cannot make it out.
func DefiniteName(eye world.Eye, t *world.Thing) string {
	if eye.Sees(t) < world.Dim {
		return Shape(t)
	}
	return t.Appearance(eye.Place).The.String()
}

// IsPlural reports whether a name takes "are".
func (r Ref) IsPlural(from *world.Thing) bool {
	return r.Count > 1 || r.Thing.Appearance(from).IsPlural
}

// Groups gathers things that read alike, in order of first mention.
type Groups[K comparable] struct {
	Refs  []Ref
	index map[K]int
	keys  [fewGroups]K // of the first groups, which index lacks
}

// fewGroups is how many groups are searched in turn before a map pays.
const fewGroups = 8

// Add counts a thing in the group that has its key.
func (g *Groups[K]) Add(key K, r Ref) {
	if i, ok := g.find(key); ok {
		g.Refs[i].Count += r.Count
		return
	}
	if len(g.Refs) < fewGroups {
		g.keys[len(g.Refs)] = key
		g.Refs = slices.Grow(g.Refs, max(0, fewGroups/2-len(g.Refs)))
	} else if g.index == nil {
		g.index = map[K]int{key: len(g.Refs)}
	} else {
		g.index[key] = len(g.Refs)
	}
	g.Refs = append(g.Refs, r)
}

func (g *Groups[K]) find(key K) (int, bool) {
	for i := range min(len(g.Refs), fewGroups) {
		if g.keys[i] == key {
			return i, true
		}
	}
	i, ok := g.index[key]
	return i, ok
}

// Alike gathers things that have the same appearance.
type Alike struct {
	Groups[likeness]
}

// likeness is an appearance. Each overlay has its own, so things under one go by its words.
type likeness struct {
	look    *content.Appearance
	overlay string
}

// Add counts a thing with those that look like it.
func (a *Alike) Add(r Ref) {
	key := likeness{look: r.Thing.Appearance(nil)}
	if overlays := r.Thing.Overlays(); len(overlays) > 0 && !r.Thing.IsLiving() {
		key = likeness{&r.Thing.Template().Appearance, overlays[len(overlays)-1].Short}
	}
	a.Groups.Add(key, r)
}

// Separate writes what comes before item i of a list of n: nothing, a comma, or a conjunction.
func Separate(b *markup.Builder, i, n int, conjunction string) {
	switch {
	case i == 0:
	case i < n-1:
		b.Add(", ")
	default:
		b.Add(" ").Add(conjunction).Add(" ")
	}
}

// Title returns what a place is called by someone who sees it so well.
func Title(place *world.Thing, band world.Band) markup.Text {
	look := place.Appearance(nil)
	switch {
	case band == world.Black:
		return markup.Plain("Darkness")
	case band == world.Shapes:
		return markup.Plain("Gloom")
	case place.IsVessel():
		return append(markup.Plain("Inside "), look.The...)
	case len(look.Short) > 0:
		return look.Short // as written: a title takes no article
	}
	return look.Name
}
