package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// DetailPath is a detail after the details that it lies in.
type DetailPath []*content.Detail

func (path DetailPath) last() *content.Detail { return path[len(path)-1] }

// isNamed reports whether the words are one of the detail's names, whole.
func (path DetailPath) isNamed(words []grammar.Token) bool {
	return slices.Contains(path.last().Names, grammar.Join(words))
}

// DetailsOf returns none for a thing that appears as something else.
func DetailsOf(t *world.Thing) []*content.Detail {
	if t.Disguised() {
		return nil
	}
	return t.Template().Details
}

// DetailNames returns all that the details are called.
func DetailNames(details []*content.Detail) (names []string) {
	for _, d := range details {
		names = append(names, d.Names...)
	}
	return names
}

// effortToRead is what it costs to try a word on a detail, as against on a thing.
const effortToRead = 10

// findDetail returns the detail that best answers to some words, and the place or
// thing that has it; nil if none does. Where it is too dark for the place's text,
// only a slot for the other senses finds the place's details.
func (p *parser) findDetail(words []grammar.Token, s *Slot) (owner *world.Thing, best DetailPath) {
	if len(words) == 0 {
		return nil, nil
	}
	bestScore := 0
	var walk func(t *world.Thing, details []*content.Detail, parents DetailPath)
	walk = func(t *world.Thing, details []*content.Detail, parents DetailPath) {
		for _, d := range details {
			p.effort += effortToRead * len(words)
			path := append(slices.Clip(parents), d)
			if score := scoreDetail(t, path, words); score > bestScore {
				owner, best = t, path
				bestScore = score
			}
			walk(t, d.Details, path)
		}
	}
	if p.eye.Band >= world.Dim || s.is(Ambient) {
		walk(p.eye.Place, DetailsOf(p.eye.Place), nil)
	}
	// Things of one template have the same details, and the first of them is meant.
	walked := map[*content.Template]bool{}
	for _, c := range p.scope {
		details, template := DetailsOf(c.thing), c.thing.Template()
		if c.band >= world.Dim && len(details) > 0 && !walked[template] {
			walked[template] = true
			walk(c.thing, details, nil)
		}
	}
	return owner, best
}

// scoreDetail is 0 unless some word names the detail and the rest describe it or
// say where it is, as in "the faded heron on the banner".
func scoreDetail(owner *world.Thing, path DetailPath, words []grammar.Token) int {
	const perRank = 1000 // more than details can nest
	if path.isNamed(words) {
		return 3 * perRank
	}
	score := 0
	for _, token := range words {
		word := token.Word
		switch {
		case english.IsStopWord(word) || word == "on" || word == "in":
		case hasWord(path.last().Names, word, sameWord):
			score = 2
		case len(word) >= minAbbreviation && hasWord(path.last().Names, word, strings.HasPrefix):
			score = max(score, 1)
		case !hasWord(contextOf(owner, path), word, sameWord):
			return 0
		}
	}
	if score == 0 {
		return 0
	}
	return score*perRank + len(path) // of "heron" and "banner", the innermost is meant
}

func contextOf(owner *world.Thing, path DetailPath) []string {
	texts := []string{owner.Template().Name.String(), owner.Template().Long.For(markup.Vision).String()}
	for _, d := range path {
		texts = append(append(texts, d.Names...), d.Text.For(markup.Vision).String())
	}
	return texts
}

func sameWord(written, typed string) bool {
	return written == typed || len(written) > 2 && len(typed) > 2 && written[:2] == typed[:2] && english.Plural(written) == english.Plural(typed)
}

func hasWord(texts []string, typed string, matches func(written, typed string) bool) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		return slices.ContainsFunc(grammar.Tokenize(nil, text), func(t grammar.Token) bool { return matches(t.Word, typed) })
	})
}

// isMentioned reports whether what some senses make of the place has all of the words.
func (p *parser) isMentioned(words []grammar.Token, senses markup.Sense) bool {
	if p.eye.Band < world.Dim {
		senses &^= markup.Vision
	}
	text := []string{p.eye.Place.Appearance(nil).Long.For(senses & p.Actor.Senses()).String()}
	return len(words) > 0 && !slices.ContainsFunc(words, func(t grammar.Token) bool {
		return len(t.Word) < minAbbreviation || !hasWord(text, t.Word, sameWord)
	})
}
