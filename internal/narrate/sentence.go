package narrate

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Scene is who and what a sentence is about.
//
// A sentence is one template for everyone. It is trusted text; what players type
// goes in Words. These are replaced, and take a capital if written with one:
//
//	{actor} {object} {other}  a name, or "you" for the viewer
//	{a object} {the other}    a name with that article for every viewer
//	{it} {its} {itself}       a pronoun for whatever was named last
//	{1} {2}                   Words
//	{drop} {are}              any other word is a verb, which agrees with what was named last
//
// Left alone, a name is definite for the actor. For onlookers it is indefinite
// if it is an object that can be carried, or is among someone's belongings.
type Scene struct {
	Actor   *world.Thing
	Objects []Ref
	Other   Ref
	Words   []string
	// OneOfMany leaves the object indefinite for the actor too.
	OneOfMany bool
	// Handled says that the objects have just left the actor's hands, so that the
	// actor needs no light to name them.
	Handled bool
	// Self, which {self} names, is the thing whose script tells the sentence.
	Self *world.Thing
}

// View is where one viewer stands and how well they see there. What the actor
// handles is in the open, so it is seen as well as the place is.
type View struct {
	Viewer, Place *world.Thing
	Band          world.Band
}

// maxNamed is how many groups of objects a sentence names before it counts the rest.
const maxNamed = 12

// teller writes one sentence for one view.
type teller struct {
	*markup.Builder
	*Scene
	View
	last   *world.Thing // what was named last
	plural bool
	// reflexive is set in a sentence that opens with "You", where the viewer is then "yourself".
	reflexive bool
}

// Write appends a sentence as one viewer would have it.
func (s *Scene) Write(b *markup.Builder, sentence string, v View) {
	t := teller{Builder: b, Scene: s, View: v, reflexive: strings.HasPrefix(sentence, "You ")}
	t.write(sentence)
}

// WriteStyled is Write for a sentence with markup. A field takes the style around it.
func (s *Scene) WriteStyled(b *markup.Builder, sentence markup.Text, v View) {
	t := teller{Builder: b, Scene: s, View: v}
	for _, span := range sentence {
		b.Pen(span.Color, span.Style)
		t.write(span.Text)
	}
	b.Pen(0, 0)
}

func (t *teller) write(sentence string) {
	for {
		text, rest, _ := strings.Cut(sentence, "{")
		field, rest, ok := strings.Cut(rest, "}")
		if !ok || field == "" {
			t.Add(sentence)
			return
		}
		t.Add(text)
		t.fill(field)
		sentence = rest
	}
}

func (t *teller) fill(field string) {
	if first := field[0]; 'A' <= first && first <= 'Z' {
		t.Capitalize()
		field = lowered(field)
	}
	switch field {
	case "actor":
		t.name(Ref{t.Actor, 1}, t.Actor != nil && !t.Actor.IsPlayer())
	case "a actor", "the actor":
		t.name(Ref{t.Actor, 1}, field[0] == 't')
	case "object":
		t.objects(func(o *world.Thing) bool {
			return !t.OneOfMany && (t.Viewer == t.Actor || !o.IsPortable() && !o.IsPlayer())
		})
	case "a object", "the object":
		t.objects(func(*world.Thing) bool { return field[0] == 't' })
	case "other":
		other := t.Other.Thing
		t.name(t.Other, other != nil && (t.Viewer == t.Actor || other.Carrier() == nil && !other.IsPlayer()))
	case "a other", "the other":
		t.name(t.Other, field[0] == 't')
	case "self", "a self", "the self":
		t.name(Whole(t.Self), field[0] != 'a')
	case "it":
		t.Add(t.pronouns().object)
	case "its":
		t.Add(t.pronouns().possessive)
	case "itself":
		t.Add(t.pronouns().reflexive)
	case "1", "2", "3", "4":
		if i := int(field[0] - '1'); i < len(t.Words) {
			t.Add(t.Words[i])
		}
	default:
		if !t.plural {
			field = english.ThirdPerson(field)
		}
		t.Add(field)
	}
}

// lowered spares the commonest fields an allocation.
func lowered(field string) string {
	switch field {
	case "Actor":
		return "actor"
	case "Object":
		return "object"
	}
	return strings.ToLower(field)
}

func (t *teller) name(r Ref, definite bool) {
	t.last = r.Thing
	switch {
	case r.Thing == nil:
		t.plural = false
		t.Add("something")
	case r.Thing == t.Viewer && t.reflexive:
		t.plural = true
		t.Add("yourself")
	case r.Thing == t.Viewer:
		t.plural = true
		t.Add("you")
	default:
		band, article := t.bandFor(r.Thing), Indefinite
		if definite {
			article = Definite
		}
		t.plural = band >= world.Dim && r.IsPlural(t.Place)
		Name(t.Builder, r, t.Place, band, article)
	}
}

// bandFor lets a viewer name their own things, their vessel and the doors by touch.
func (t *teller) bandFor(thing *world.Thing) world.Band {
	if t.Band < world.Dim && t.knowsByTouch(thing) {
		return world.Dim
	}
	return t.Band
}

func (t *teller) knowsByTouch(thing *world.Thing) bool {
	switch {
	case thing == t.Place || thing.Within(t.Viewer):
		return true
	case thing.IsBoundary():
		// From outside, a vessel's door is seen no better than the vessel.
		return thing.Holder() == nil || thing.Holder() == t.Place
	}
	return t.Handled && t.Viewer == t.Actor && slices.ContainsFunc(t.Objects, func(r Ref) bool { return r.Thing == thing })
}

func (t *teller) objects(definite func(*world.Thing) bool) {
	named := t.Objects
	switch {
	case len(named) == 0:
		t.name(Ref{}, false)
		return
	case len(named) > 1 && t.bandFor(named[0].Thing) < world.Dim:
		t.Add("some things")
		t.last, t.plural = nil, true
		return
	case len(named) > maxNamed+1:
		named = named[:maxNamed]
	}
	items := min(len(t.Objects), maxNamed+1)
	for i, r := range named {
		Separate(t.Builder, i, items, "and")
		t.name(r, definite(r.Thing))
	}
	if rest := t.Objects[len(named):]; len(rest) > 0 {
		var count int64
		for _, r := range rest {
			count += r.Count
		}
		t.Add(" and ").AddCount(count).Add(" other things")
	}
	t.plural = t.plural || items > 1
}

type pronouns struct{ object, possessive, reflexive string }

func (t *teller) pronouns() pronouns {
	switch {
	case t.last != nil && t.last == t.Viewer:
		return pronouns{"you", "your", "yourself"}
	case t.plural || t.last != nil && t.last.IsLiving() && (t.Band < world.Dim || t.last.Pronouns() == "they"):
		return pronouns{"them", "their", "themselves"}
	case t.last != nil && t.last.Pronouns() == "he":
		return pronouns{"him", "his", "himself"}
	case t.last != nil && t.last.Pronouns() == "she":
		return pronouns{"her", "her", "herself"}
	}
	return pronouns{"it", "its", "itself"}
}

// mentions reports whether a viewer has a part in the scene, and so words of their own.
func (s *Scene) mentions(viewer *world.Thing) bool {
	return viewer == s.Actor || viewer == s.Self || viewer == s.Other.Thing || len(s.Objects) > 0 && viewer == s.Objects[0].Thing
}
