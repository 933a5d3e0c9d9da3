package narrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxNamed is how many groups of objects a sentence names before it counts the rest.
const maxNamed = 12

// teller writes one sentence for one view.
type teller struct {
	*markup.Builder
	Scene
	View
	world  *world.World
	last   *world.Thing // what was named last
	plural bool
	// subjectIsPlural is how the last verb agreed.
	subjectIsPlural bool
	// reflexive is set in a sentence that opens with "You", where the viewer is then "yourself".
	reflexive bool
}

func (t *teller) write(sentence message.Sentence, words Words) {
	color, style := t.CurrentPen()
	for i := range sentence {
		piece := &sentence[i]
		t.Pen(cmp.Or(piece.Color, color), piece.Style|style)
		if piece.Capital {
			t.Capitalize()
		}
		t.writePiece(piece, words)
	}
	t.Pen(color, style)
}

func (t *teller) writePiece(piece *message.Piece, words Words) {
	switch piece.Kind {
	case message.Plain:
		t.Add(piece.Text)
	case message.Actor, message.Object, message.Other, message.Self:
		t.writeName(piece)
	case message.They, message.It, message.Its, message.Itself:
		t.writePronoun(piece)
	case message.Verb:
		if piece.Agrees != message.AsTheLastVerb {
			t.subjectIsPlural = t.plural || piece.Agrees == message.WithSeveral
		}
		t.inflect(piece, t.subjectIsPlural)
	case message.Word:
		if piece.Word < len(words) { // a script may pass too few
			t.word(piece, words[piece.Word])
		}
	}
}

func (t *teller) writeName(piece *message.Piece) {
	if piece.Possessive != "" && t.isOnlyTheViewer(piece.Kind) {
		t.turnTo(piece.Kind)
		t.Add(t.pronouns().possessive)
		return
	}
	if piece.Subject != message.Plain && t.namesOneThing(piece.Kind, piece.Subject) {
		t.turnTo(piece.Kind)
		t.Add(t.pronouns().reflexive)
		return
	}
	switch piece.Kind {
	case message.Actor:
		t.name(Ref{t.Actor, 1}, piece.Article, t.Actor != nil && !t.Actor.IsPlayer())
	case message.Object:
		t.objects(piece.Article)
	case message.Other:
		t.other(piece.Article)
	default:
		t.name(Whole(t.Self), piece.Article, true)
	}
	t.addPossessive(piece.Possessive)
}

// addPossessive ends the name just written with "'s", or with "'" if it is like "boots".
func (t *teller) addPossessive(ending string) {
	if ending != "" && t.plural && t.EndsWith("s") {
		ending = strings.TrimSuffix(ending, "s")
	}
	t.Add(ending)
}

func (t *teller) inflect(piece *message.Piece, plural bool) {
	if plural {
		t.Add(piece.Plural)
	} else {
		t.Add(piece.Singular)
	}
}

func (t *teller) word(piece *message.Piece, word any) {
	switch word := word.(type) {
	case string:
		t.Add(word)
	case int:
		t.count(piece, int64(word))
	case int64:
		t.count(piece, word)
	case mass.Mass:
		unit := t.world.Set().MassUnit
		t.Append(func(dst []byte) []byte { return word.AppendFormat(dst, unit) })
	case markup.Text:
		t.AddText(t.world.Current(word))
	case Sensed:
		t.AddText(t.world.Current(markup.Text(word)).Tagged(markup.AllSenses).For(t.Viewer.Senses()))
	case Phrase:
		t.last = nil
		t.plural = word(t.Builder)
	case message.Filled:
		t.write(sentenceOf(t.world, word.Message), word.Words)
	default:
		panic("{" + piece.Text + "} was given a value that cannot be a word")
	}
}

func (t *teller) count(piece *message.Piece, n int64) {
	t.AddCount(n)
	if piece.Singular != "" {
		t.Add(" ")
		t.plural = n != 1
		t.inflect(piece, t.plural)
	}
}

// name writes what the viewer calls something. definite counts if the sentence asks for no article.
func (t *teller) name(r Ref, article message.Article, definite bool) {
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
		band, form := t.bandFor(r.Thing), Indefinite
		if article == message.Definite || article == message.AsFits && definite {
			form = Definite
		}
		t.plural = band >= world.Dim && r.IsPlural(t.Place)
		Name(t.Builder, r, t.Place, band, form)
	}
}

func (t *teller) other(article message.Article) {
	other := t.Other.Thing
	switch {
	case other == nil:
		t.name(t.Other, article, false)
	case t.Aimed && other == t.Actor:
		t.Add(t.pronouns().reflexive)
	case t.Aimed && t.world.Eye(t.Viewer).Sees(other) < world.Dim:
		t.Add(Shape(other))
	default:
		t.name(t.Other, article, t.Viewer == t.Actor || other.Carrier() == nil && !other.IsPlayer())
	}
}

func (t *teller) objects(article message.Article) {
	named := t.Objects
	switch {
	case len(named) == 0:
		t.name(Ref{}, article, false)
		return
	case len(named) > 1 && t.bandFor(named[0].Thing) < world.Dim:
		t.Add("some things")
		t.last = nil
		t.plural = true
		return
	case len(named) > maxNamed+1:
		named = named[:maxNamed]
	}
	items := min(len(t.Objects), maxNamed+1)
	for i, r := range named {
		isFitting := !r.Thing.IsPortable() && !r.Thing.IsPlayer()
		Separate(t.Builder, i, items, "and")
		t.name(r, article, !t.OneOfMany && (t.Viewer == t.Actor || isFitting))
	}
	if rest := t.Objects[len(named):]; len(rest) > 0 {
		t.Add(" and ").AddCount(Total(rest)).Add(" other things")
	}
	t.plural = t.plural || items > 1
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
