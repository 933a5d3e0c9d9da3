package message

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Sentence is one template for every viewer. It is trusted text; what players type
// comes in as words. These fields are replaced, and take a capital if written with one:
//
//	{actor} {object} {other}  a name, or "you" for the viewer
//	{self}                    the thing whose script tells the sentence
//	{a object} {the other}    a name with that article for every viewer
//	{actor}'s                 a possessive, which is "your" for the viewer
//	{they} {it} {its} {itself}  a pronoun for whatever was named last
//	{its actor}               a pronoun for that one
//	{weight}                  the word of that name
//	{count letter}            a word that is a number, and what it counts: "2 letters"
//	{drop} {are}              anything else is a verb, which agrees with what was named last
type Sentence []Piece

// Piece is a run of plain text, or one field.
type Piece struct {
	Kind Kind
	// Text is the piece as written: the text, or a field's name in lower case.
	Text string
	// Singular and Plural are the forms of a verb, or of what a word counts.
	Singular, Plural string
	// Word is the index of a word.
	Word int
	// Possessive is the "'s" that followed a name, or "".
	Possessive string
	// Of is the name that a pronoun stands for. It is Plain for whatever was named last.
	Of Kind
	// Subject is the name that acts on this one, if any. Where both are the same, this reads "yourself".
	Subject Kind
	Agrees  Agreement
	Article Article
	Capital bool
	Color   markup.Color
	Style   markup.Style
}

// Kind says what a piece stands for.
type Kind uint8

// The kinds of piece.
const (
	Plain Kind = iota
	Actor
	Object
	Other
	Self
	They
	It
	Its
	Itself
	Word
	Verb
)

// Agreement says how a verb finds its form.
type Agreement uint8

// The agreements.
const (
	WithTheLastNamed Agreement = iota
	AsTheLastVerb
	WithSeveral
)

// Article is the form that a name is asked to take.
type Article uint8

// The articles. With AsFits, the narrator chooses for each viewer.
const (
	AsFits Article = iota
	Indefinite
	Definite
)

var fieldNames = [...]string{
	Actor: "actor", Object: "object", Other: "other", Self: "self",
	They: "they", It: "it", Its: "its", Itself: "itself",
}

func (k Kind) isName() bool { return k >= Actor && k <= Self }

func (k Kind) isPronoun() bool { return k >= They && k <= Itself }

// Compile reads a sentence that is told with the named words. It cannot fail: a
// brace that opens no field is text. A field takes the style around it.
func Compile(text markup.Text, words []string) Sentence {
	var sentence Sentence
	for _, span := range text {
		for _, piece := range split(span.Text, words) {
			piece.Color = span.Color
			piece.Style = span.Style
			sentence = append(sentence, piece)
		}
	}
	return findSubjects(readNeighbours(sentence))
}

func split(text string, words []string) (pieces []Piece) {
	for text != "" {
		before, rest, _ := strings.Cut(text, "{")
		field, rest, closed := strings.Cut(rest, "}")
		if !closed || field == "" {
			return append(pieces, Piece{Text: text})
		}
		if before != "" {
			pieces = append(pieces, Piece{Text: before})
		}
		pieces = append(pieces, readField(field, words))
		text = rest
	}
	return pieces
}

func readField(field string, words []string) Piece {
	piece := Piece{Text: field}
	if 'A' <= field[0] && field[0] <= 'Z' {
		piece.Capital = true
		piece.Text = strings.ToLower(field)
	}
	first, rest, _ := strings.Cut(piece.Text, " ")
	switch {
	case kindNamed(piece.Text) != Plain:
		piece.Kind = kindNamed(piece.Text)
	case kindNamed(first).isPronoun() && kindNamed(rest).isName():
		piece.Kind = kindNamed(first)
		piece.Of = kindNamed(rest)
	case (first == "a" || first == "an") && kindNamed(rest).isName():
		piece.Kind = kindNamed(rest)
		piece.Article = Indefinite
	case first == "the" && kindNamed(rest).isName():
		piece.Kind = kindNamed(rest)
		piece.Article = Definite
	case slices.Contains(words, first):
		piece.Kind = Word
		piece.Word = slices.Index(words, first)
		piece.Singular = rest
		piece.Plural = pluralOf(rest)
	default:
		piece.Kind = Verb
		piece.Singular = english.ThirdPerson(piece.Text)
		piece.Plural = piece.Text
	}
	return piece
}

func kindNamed(name string) Kind {
	return Kind(max(slices.Index(fieldNames[:], name), 0))
}

func pluralOf(phrase string) string {
	if phrase == "" {
		return ""
	}
	lastWord := strings.LastIndex(phrase, " ") + 1
	return phrase[:lastWord] + english.Plural(phrase[lastWord:])
}
