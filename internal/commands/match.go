package commands

import (
	"cmp"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// candidate is a thing that the actor makes out, and how well it answers to some words.
type candidate struct {
	thing    *world.Thing
	band     world.Band
	position int32 // in the parser's scope
	likeness
	fit fitness
}

// likeness is how a thing answers to typed words.
type likeness struct {
	whole    bool // every word is a whole keyword, not the start of one
	authored int  // how many of them the builder wrote
	head     bool // the last is the head noun
	plural   bool // the last is a plural
}

// compare orders candidates, the likeliest meant first.
func (a *candidate) compare(b *candidate) int {
	return cmp.Or(before(a.whole, b.whole), cmp.Compare(b.fit, a.fit), cmp.Compare(b.authored, a.authored), before(a.head, b.head))
}

func before(a, b bool) int {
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
	c.likeness = likeness{whole: true}
	var look *content.Appearance
	if c.band >= world.Dim {
		look = c.thing.Appearance(p.eye.Place)
	}
	for i, token := range words {
		if i > 0 {
			p.effort++ // the search has counted the first
		}
		if len(words) > 1 && english.IsStopWord(token.Word) {
			continue
		}
		if !c.matchWord(look, token.Word) && !p.matchImplied(c, token.Word) && !c.matchPrefix(look, token.Word) {
			return false
		}
	}
	return true
}

func (l *likeness) matchWord(look *content.Appearance, word string) bool {
	if look == nil {
		return false
	}
	for i := range look.Keywords {
		if k := &look.Keywords[i]; k.Word == word || k.Plural == word {
			if k.Authored {
				l.authored++
			}
			l.head, l.plural = k.Word == look.Primary || k.Word == "coin", k.Word != word
			return true
		}
	}
	return false
}

func (l *likeness) matchPrefix(look *content.Appearance, word string) bool {
	if look == nil {
		return false
	}
	for i := range look.Keywords {
		if k := &look.Keywords[i]; strings.HasPrefix(k.Word, word) || strings.HasPrefix(k.Plural, word) {
			l.whole, l.head, l.plural = false, false, false
			return true
		}
	}
	return false
}

// matchImplied knows the words that a thing answers to for what it is.
func (p *parser) matchImplied(c *candidate, word string) bool {
	t, template := c.thing, c.thing.Template()
	var is bool
	switch {
	case c.band < world.Dim && t.IsLiving():
		is = word == "someone" || word == "somebody" || word == "shape"
	case c.band < world.Dim:
		is = word == "something" || word == "thing" || word == "things" || word == "shape" || word == "shapes"
	case word == "lock" || word == "keyhole":
		is = t.HasLock()
	case template.Currency != "":
		is = word == "coin" || word == "coins" || word == "money" || word == "cash" || strings.EqualFold(word, template.Currency)
	case template.Kind == content.Window:
		is = word == "window" || template.Closeable && (word == "shutter" || word == "shutters")
	case template.Kind == content.Door:
		is = word == "door" || word == "doors" || p.hangsTowards(t, word) || word == "bolt" && t.BoltedFrom(p.eye.Place)
	case t.IsVessel():
		is = word == "door" && t.Gate() == t && template.Closeable
	}
	if is {
		c.head = word == "coin"
		c.plural = word == "coins" || word == "money" || word == "cash" || word == "doors" || word == "things" || word == "shapes"
	}
	return is
}

func (p *parser) hangsTowards(door *world.Thing, word string) bool {
	if direction, ok := content.DirectionNamed(word); ok {
		word = direction.Name
	}
	exit, ok := p.World.Exit(p.eye.Place, word)
	return ok && exit.Door == door
}
