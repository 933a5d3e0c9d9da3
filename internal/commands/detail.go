package commands

import (
	"cmp"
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

// maxDepth is more than details can nest.
const maxDepth = 1000

// The scores of a detail that some words name, to which its depth adds less than maxDepth.
const (
	byPrefix = maxDepth * (iota + 1)
	byWord
	byName
	bySpelling
)

// foundDetail is a detail, the place or thing that has it, and how well it answers to some words.
type foundDetail struct {
	owner *world.Thing
	path  DetailPath
	score int
}

// findDetails returns the details that answer to a noun, the likeliest first. If holder is
// set, only its own count. Where it is too dark for the place's text, only a slot for the
// other senses finds the place's details.
func (p *parser) findDetails(noun *grammar.Noun, s *Slot, holder *world.Thing) (found []foundDetail) {
	if len(noun.Words) == 0 {
		return nil
	}
	// Things of one template have the same details, and the first of them is meant.
	var walked map[*content.Template]bool
	search := func(t *world.Thing) {
		isCarried := t.Carrier() == p.Actor
		isRuledOut := holder != nil && t != holder || noun.Mine && !isCarried || noun.Here && isCarried
		if isRuledOut || len(DetailsOf(t)) == 0 || walked[t.Template()] {
			return
		}
		if walked == nil {
			walked = map[*content.Template]bool{}
		}
		walked[t.Template()] = true
		found = append(found, p.searchDetails(t, DetailsOf(t), nil, noun.Words)...)
	}
	if p.eye.Band >= world.Dim || s.is(Ambient) {
		search(p.eye.Place)
	}
	for _, c := range p.survey() {
		if c.band >= world.Dim && len(c.thing.Template().Details) > 0 {
			search(c.thing)
		}
	}
	slices.SortStableFunc(found, func(a, b foundDetail) int { return cmp.Compare(b.score, a.score) })
	return found
}

func (p *parser) searchDetails(owner *world.Thing, details []*content.Detail, parents DetailPath, words []grammar.Token) (found []foundDetail) {
	for _, d := range details {
		p.effort += effortToRead * len(words)
		if p.isSpent() {
			break
		}
		path := append(slices.Clip(parents), d)
		if score := scoreDetail(owner, path, words); score > 0 {
			found = append(found, foundDetail{owner, path, score})
		}
		found = append(found, p.searchDetails(owner, d.Details, path, words)...)
	}
	return found
}

// scoreDetail is 0 unless some word names the detail and the rest describe it or
// say where it is, as in "the faded heron on the banner".
func scoreDetail(owner *world.Thing, path DetailPath, words []grammar.Token) int {
	names := path.last().Names
	// Of two with the very name, the outer has no other wording.
	if slices.Contains(names, grammar.Spell(words)) {
		return bySpelling + maxDepth - len(path)
	}
	typed := grammar.Join(words)
	if slices.ContainsFunc(names, func(name string) bool { return grammar.Folded(name) == typed }) {
		return byName + maxDepth - len(path)
	}
	score := 0
	for _, token := range words {
		word := token.Word
		switch {
		case english.IsStopWord(word) || word == "on" || word == "in":
		case hasWord(names, word, sameWord):
			score = byWord
		case len(word) >= minAbbreviation && hasWord(names, word, strings.HasPrefix):
			score = max(score, byPrefix)
		case !hasWord(contextOf(owner, path), word, sameWord):
			return 0
		}
	}
	if score == 0 {
		return 0
	}
	return score + len(path) // of "heron" and "banner", the innermost is meant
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
	return mentions(p.World.Current(p.eye.Place.Appearance(nil).Long).For(senses&p.Actor.Senses()), words)
}

// isInAThingsSentence reports whether the words are all in what the room shows for something
// that stands in it, such as "Ansa sits on a bollard".
func (p *parser) isInAThingsSentence(words []grammar.Token) bool {
	for _, c := range p.survey() {
		t := c.thing
		if len(t.Template().Here) == 0 || c.band < world.Dim || t.Holder() != p.eye.Place || !t.AtOrigin() || t.Disguised() {
			continue
		}
		p.effort += effortToRead * len(words)
		if !p.isSpent() && mentions(p.World.Current(t.Template().Here).For(markup.Vision), words) {
			return true
		}
	}
	return false
}

func mentions(prose markup.Text, words []grammar.Token) bool {
	text := []string{prose.String()}
	return len(words) > 0 && !slices.ContainsFunc(words, func(t grammar.Token) bool {
		return len(t.Word) < minAbbreviation || !hasWord(text, t.Word, sameWord)
	})
}
