package message

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Fields returns the names that a rewording may use: the actor, the things that the
// message itself mentions, and its words.
func (m *Message) Fields() []string {
	fields := []string{fieldNames[Actor]}
	for _, kind := range []Kind{Object, Other} {
		if slices.ContainsFunc(m.Sentence, func(p Piece) bool { return p.Kind == kind }) {
			fields = append(fields, fieldNames[kind])
		}
	}
	return append(fields, m.Words...)
}

// FieldError is a field that a message does not have.
type FieldError struct {
	// Field is what stands between the braces, in lower case.
	Field string
	text  string
}

func (e *FieldError) Error() string { return e.text }

// Reword compiles a builder's text for the message. Its error is a *FieldError.
func (m *Message) Reword(text markup.Text) (Sentence, error) {
	sentence := Compile(text, m.Words)
	fields := m.Fields()
	var at clause
	for _, piece := range sentence {
		switch {
		case strings.ContainsAny(piece.Text, "{}"):
			return nil, &FieldError{text: m.ID + " has a brace that opens or closes no field"}
		case piece.Kind.isName() && !slices.Contains(fields, fieldNames[piece.Kind]):
			return nil, m.lacks(piece.Text)
		case piece.Of != Plain && !slices.Contains(fields, fieldNames[piece.Of]):
			return nil, m.lacks(piece.Text)
		case piece.Kind == Verb && (!at.takesVerb || m.isMistakenName(piece.Text)):
			return nil, m.lacks(piece.Text)
		case piece.Kind == Verb && english.IsInflected(piece.Text):
			const advice = `%s cannot have {%.40s} (write a verb as it follows "you" in the present, as in {grab} or {are})`
			return nil, &FieldError{piece.Text, fmt.Sprintf(advice, m.ID, piece.Text)}
		}
		at.pass(piece)
	}
	return shareSubjects(sentence), nil
}

func (m *Message) lacks(field string) error {
	var braced []string
	for _, name := range m.Fields() {
		braced = append(braced, "{"+name+"}")
	}
	hint := "it has " + english.List(braced, "and") + "; a verb in braces goes straight after its subject"
	if owner, ok := strings.CutSuffix(field, "'s"); ok && slices.Contains(m.Fields(), owner) {
		hint = "write {" + owner + "}'s"
	} else if slices.Contains(pronouns, field) {
		hint = "the pronouns are {they}, {it}, {its} and {itself}; {its actor} says whose"
	} else if near, ok := english.Closest(field, m.Fields()); ok {
		hint = "did you mean {" + near + "}?"
	}
	return &FieldError{field, fmt.Sprintf("%s has no field {%.40s} (%s)", m.ID, field, hint)}
}

var (
	// guessedNames are what people write for a field before they look it up.
	guessedNames = strings.Fields("who whom thing things item items player name room text target victim person container")
	pronouns     = strings.Fields("you your yourself he him his himself she her herself them their themselves")
	joiners      = strings.Fields("and or but then so yet since as while when until because if that which who what")
	adverbs      = strings.Fields("also just still never always now all both only soon too even almost already very quite once again")
)

func isAdverb(word string) bool {
	return slices.Contains(adverbs, word) || strings.HasSuffix(word, "ly")
}

// isMistakenName reports whether what stands where a verb may is more likely meant as a name.
func (m *Message) isMistakenName(word string) bool {
	if slices.ContainsFunc(m.Sentence, func(p Piece) bool { return p.Kind == Verb && p.Text == word }) {
		return false
	}
	isField := func(word string) bool { return slices.Contains(m.Fields(), word) }
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != ' ' }
	if strings.ContainsFunc(strings.TrimSuffix(word, "n't"), isOdd) || slices.ContainsFunc(strings.Fields(word), isField) {
		return true
	}
	const shortestSure = 5 // shorter verbs are often one letter from a field
	_, isNear := english.Closest(word, m.Fields())
	return slices.Contains(guessedNames, word) || slices.Contains(pronouns, word) || isNear && len(word) >= shortestSure
}

// clause follows a sentence, to tell where a verb can stand. Any word in braces could
// be a verb, so only its place shows that {thing} or {objcet} is a mistake.
type clause struct {
	hasSubject bool // in this sentence, so that "and {leave}" has one
	hasVerb    bool // in this clause
	takesVerb  bool // next
}

func (c *clause) pass(piece Piece) {
	switch piece.Kind {
	case Plain:
		c.passText(piece.Text)
	case Verb:
		c.hasVerb = true
		c.takesVerb = false
	default:
		c.hasSubject = true
		c.takesVerb = !c.hasVerb || piece.Kind == They
	}
}

func (c *clause) passText(text string) {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		switch {
		case slices.Contains(joiners, word) || strings.ContainsAny(word[len(word)-1:], ",;:.!?"):
			c.hasVerb = false
			c.takesVerb = c.hasSubject
		case !isAdverb(word):
			c.takesVerb = false
		}
	}
}
