package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Likeness is how typed words answer to a name. It has no more than four fields, since the
// compiler keeps no larger struct in registers, and one is made for each word and thing.
type Likeness struct {
	Whole    bool  // every word is a whole keyword, not the start of one
	Authored uint8 // how many of them the builder wrote
	Respelt  bool  // one was typed with other accents than it is written with
	lastWord
}

type lastWord struct {
	Head   bool // it is the head noun
	Plural bool
}

// namesIt is true of "key" for a key, and not for a key ring.
func (l Likeness) namesIt() bool { return l.Head || l.Authored > 0 }

// Compare orders the things that some words match, the likeliest meant first.
func (l Likeness) Compare(m Likeness) int {
	return cmp.Or(
		TrueFirst(l.Whole, m.Whole),
		cmp.Compare(m.Authored, l.Authored),
		TrueFirst(l.Head, m.Head),
		TrueFirst(!l.Respelt, !m.Respelt),
	)
}

// Match reports whether every word names an appearance, and how well. All that picks a
// thing, a ware or a place by its name goes through it.
func Match(look *content.Appearance, words []grammar.Token) (Likeness, bool) {
	l, matched := match(look, words, nil)
	return l, matched == len(words)
}

// MatchWithCoinWords is Match, with the words that a coin of the template answers to for being one.
func MatchWithCoinWords(template *content.Template, look *content.Appearance, words []grammar.Token) (Likeness, bool) {
	l, matched := match(look, words, func(word string) bool { return template.Currency != "" && isCoinWord(template, word) })
	return l, matched == len(words)
}

func isCoinWord(coin *content.Template, word string) bool {
	return isOneOf(word, "coin", "coins", "money", "cash") || word == english.Fold(coin.Currency)
}

// match returns how many of the words fit before one does not. look is nil for what is
// seen too badly to have a name. implied, if set, knows further words.
func match(look *content.Appearance, words []grammar.Token, implied func(word string) bool) (Likeness, int) {
	var keywords []content.Keyword
	if look != nil {
		keywords = look.Keywords
	}
	all := Likeness{Whole: true}
	for i := range words {
		token := &words[i]
		if len(words) > 1 && english.IsStopWord(token.Word) {
			continue
		}
		one, ok := matchWhole(look, keywords, token)
		if !ok && implied != nil && implied(token.Word) {
			one, ok = impliedLikeness(token.Word), true
		}
		if !ok && !startsKeyword(keywords, token.Word) {
			return Likeness{}, i
		}
		all.Whole = all.Whole && ok
		all.Authored += one.Authored
		all.lastWord = one.lastWord
		all.Respelt = all.Respelt || one.Respelt
	}
	return all, len(words)
}

func matchWhole(look *content.Appearance, keywords []content.Keyword, token *grammar.Token) (Likeness, bool) {
	word := token.Word
	for i := range keywords {
		k := &keywords[i]
		if k.Word != word && k.Plural != word {
			continue
		}
		l := Likeness{lastWord: lastWord{Head: k.Spelling() == look.Primary || k.Word == "coin", Plural: k.Word != word}}
		l.Respelt = !l.Plural && k.Accented != token.Typed
		if k.Authored {
			l.Authored = 1
		}
		return l, true
	}
	return Likeness{}, false
}

func startsKeyword(keywords []content.Keyword, word string) bool {
	for i := range keywords {
		// A plural starts as its singular does, so most keywords are ruled out by one byte.
		if k := &keywords[i]; k.Word[0] == word[0] && (strings.HasPrefix(k.Word, word) || strings.HasPrefix(k.Plural, word)) {
			return true
		}
	}
	return false
}

// candidate is a thing that the actor makes out, and how well it answers to some words.
type candidate struct {
	thing    *world.Thing
	band     world.Band
	position int32 // in the parser's scope
	Likeness
	fit        Fitness
	outOfReach bool // and the slot is for more than sight
}

// compare orders candidates, the likeliest meant first.
func (a *candidate) compare(b *candidate) int {
	if a.Likeness == b.Likeness && a.fit == b.fit && a.outOfReach == b.outOfReach {
		return 0 // as for all of a heap
	}
	return cmp.Or(
		TrueFirst(a.Whole, b.Whole),
		cmp.Compare(b.fit, a.fit),
		TrueFirst(a.namesIt(), b.namesIt()),
		TrueFirst(!a.outOfReach, !b.outOfReach),
		a.Likeness.Compare(b.Likeness),
	)
}

// isNamedPlayer is false for a player in disguise or in the dark, who passes for anyone.
func (c *candidate) isNamedPlayer() bool {
	return c.thing.IsPlayer() && c.band >= world.Dim && !c.thing.Disguised()
}

// TrueFirst compares two conditions for a sort.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// answersTo reports whether every word names the candidate, and notes how well.
func (p *parser) answersTo(c *candidate, words []grammar.Token) bool {
	var look *content.Appearance
	if c.band >= world.Dim {
		look = c.thing.Appearance(p.eye.Place)
	}
	likeness, matched := match(look, words, func(word string) bool { return p.isImplied(c, word) })
	p.effort += max(min(matched, len(words)-1), 0) // the search has counted the first
	c.Likeness = likeness
	if matched > 0 && look != nil && look.HasJoiner {
		p.noteJoiner(look)
	}
	return matched == len(words)
}

// answersInSlot is answersTo, with the further names that a slot knows. Those give way
// to a detail, so that a flask of water does not hide the sea.
func (p *parser) answersInSlot(c *candidate, words []grammar.Token, s *Slot) bool {
	matches := p.answersTo(c, words)
	if matches && c.Whole || s.Answers == nil || c.band < world.Dim || !s.Answers(p.Call, c.thing, words) {
		return matches
	}
	isFullName := !s.is(Detailed)
	c.Likeness = Likeness{Whole: isFullName, lastWord: lastWord{Head: isFullName}}
	return true
}

func impliedLikeness(word string) Likeness {
	isPlural := isOneOf(word, "coins", "money", "cash", "doors", "things", "shapes")
	return Likeness{lastWord: lastWord{Head: word == "coin", Plural: isPlural}}
}

// isImplied knows the words that a thing answers to for what it is.
func (p *parser) isImplied(c *candidate, word string) bool {
	t, template := c.thing, c.thing.Template()
	switch {
	case c.band < world.Dim && t.IsLiving():
		return isOneOf(word, "someone", "somebody", "shape")
	case c.band < world.Dim:
		return isOneOf(word, "something", "thing", "things", "shape", "shapes")
	case word == "player":
		return c.isNamedPlayer()
	case word == "lock" || word == "keyhole":
		return t.HasLock()
	case template.Currency != "":
		return isCoinWord(template, word)
	case template.Kind == content.Window:
		return word == "window" || template.Closeable && isOneOf(word, "shutter", "shutters")
	case template.Kind == content.Door:
		return isOneOf(word, "door", "doors") || p.hangsTowards(t, word) || word == "bolt" && t.BoltedFrom(p.eye.Place)
	}
	return word == "door" && t.IsVessel() && t.Gate() == t && template.Closeable
}

func isOneOf(word string, words ...string) bool { return slices.Contains(words, word) }

func (p *parser) hangsTowards(door *world.Thing, word string) bool {
	if direction, ok := content.DirectionNamed(word); ok {
		exit, _ := p.World.Exit(p.eye.Place, direction.Name)
		return exit.Door == door
	}
	for exit := range p.labelledExits(func(label string) bool { return labelHas(label, word) }) {
		if exit.Door == door {
			return true
		}
	}
	return false
}
