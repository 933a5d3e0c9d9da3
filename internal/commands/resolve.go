package commands

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Bounds on the work that one line can ask of the parser.
const (
	maxNounWords = 80
	maxSearches  = 100
	// maxEffort is how many times a line may try a word on a thing, or gather a thing
	// into a list. Among a heap it is raised to leave an ordinary line enough.
	maxEffort      = 100_000
	effortPerThing = 12
	effortToGather = 3
)

// resolve returns the things that fill a slot: at least one, and at most maxObjects.
func (p *parser) resolve(tokens []grammar.Token, s *slot) ([]narrate.Ref, error) {
	if len(tokens) > maxNounWords {
		return nil, p.Refuse("That is too many words to follow.")
	}
	if p.isSpent() {
		return nil, p.tooMuchToSort()
	}
	picks, err := p.resolveIn(tokens, s, nil)
	if p.isSpent() {
		return nil, p.tooMuchToSort()
	}
	if s.many {
		picks, p.leftOver = limitObjects(picks)
	}
	return picks, err
}

// isSpent reports whether the line has used up its effort, after which no search is whole.
func (p *parser) isSpent() bool { return p.effort > max(maxEffort, effortPerThing*len(p.scope)) }

func (p *parser) tooMuchToSort() error {
	return p.Refuse("There is too much here to sort through for all of that. Try it in fewer words.")
}

// resolveIn reads the words as one name, which may well hold "and" or "in";
// failing that, as "X from Y", as "X but Y", or as a list. If holder is set, only
// what is in or on it counts.
func (p *parser) resolveIn(tokens []grammar.Token, s *slot, holder *world.Thing) ([]narrate.Ref, error) {
	picks, err := p.resolveNoun(tokens, s, holder)
	if err != errUnmatched || p.isSpent() {
		return picks, err
	}
	if inner, outer, ok := cutLocation(tokens); ok && holder == nil {
		return p.resolveFrom(inner, outer, s)
	}
	if !s.many {
		return nil, p.notFound(tokens, s, holder)
	}
	if wanted, unwanted, ok := grammar.Cut(tokens, "but", "except"); ok {
		return p.resolveExcept(wanted, unwanted, s, holder)
	}
	parts := grammar.SplitList(tokens)
	if len(parts) < 2 {
		return nil, p.notFound(tokens, s, holder)
	}
	position := map[*world.Thing]int{}
	for _, part := range parts {
		more, err := p.resolveIn(part, s, holder)
		if err != nil {
			return nil, err
		}
		p.effort += effortToGather * len(more)
		for _, pick := range more {
			if i, seen := position[pick.Thing]; seen {
				picks[i].Count = min(picks[i].Count+pick.Count, pick.Thing.Count())
			} else {
				position[pick.Thing], picks = len(picks), append(picks, pick)
			}
		}
	}
	return picks, nil
}

// cutLocation prefers "from", since "in" and "on" can be part of a name.
func cutLocation(tokens []grammar.Token) (inner, outer []grammar.Token, ok bool) {
	if inner, outer, ok = grammar.Cut(tokens, "from", "off", "out"); !ok {
		inner, outer, ok = grammar.Cut(tokens, "in", "inside", "on")
	}
	for ok && len(outer) > 1 && slices.Contains([]string{"of", "in", "inside", "on", "off", "top"}, outer[0].Word) {
		outer = outer[1:]
	}
	return inner, outer, ok
}

func (p *parser) resolveFrom(inner, outer []grammar.Token, s *slot) ([]narrate.Ref, error) {
	if isFloor(outer) {
		return p.resolveIn(inner, s, p.eye.Place)
	}
	holders, err := p.resolveIn(outer, &slot{fit: fitSource}, nil)
	if err != nil {
		// "get key from fireplace": what lies in a room may be written as lying in its scenery.
		if owner, _ := p.findDetail(outer, s); owner == p.eye.Place {
			return p.resolveIn(inner, s, owner)
		}
		return nil, err
	}
	return p.resolveIn(inner, s, holders[0].Thing)
}

func fitSource(c *Call, t *world.Thing) fitness {
	if fit := fitContainer(c, t); fit != fair {
		return fit
	}
	return apt
}

func isFloor(tokens []grammar.Token) bool {
	return slices.Contains([]string{"floor", "ground", "here", "room"}, grammar.Join(tokens))
}

func (p *parser) resolveExcept(wanted, unwanted []grammar.Token, s *slot, holder *world.Thing) ([]narrate.Ref, error) {
	picks, err := p.resolveIn(wanted, s, holder)
	if err != nil {
		return nil, err
	}
	if len(unwanted) > 1 && unwanted[0].Word == "for" {
		unwanted = unwanted[1:]
	}
	parts, spared := grammar.SplitList(unwanted), map[*world.Thing]bool{}
	if len(parts) == 0 {
		return nil, p.Refuse("Say what to leave out.")
	}
	for _, part := range parts {
		noun := grammar.ParseNoun(part)
		matches := p.search(&noun, s, nil)
		if len(matches) == 0 {
			// A slip of the finger must not part a player from what they meant to keep.
			return nil, p.notFound(part, s, nil)
		}
		p.effort += effortToGather * len(matches)
		for _, m := range matches {
			spared[m.thing] = true
		}
	}
	if picks = slices.DeleteFunc(picks, func(r narrate.Ref) bool { return spared[r.Thing] }); len(picks) == 0 {
		return nil, p.Refuse("That leaves nothing.")
	}
	return picks, nil
}

// errUnmatched says that nothing answers to words that may yet be read another way.
var errUnmatched = errors.New("nothing answers to the words")

func (p *parser) resolveNoun(tokens []grammar.Token, s *slot, holder *world.Thing) ([]narrate.Ref, error) {
	if len(tokens) == 1 && slices.Contains([]string{"me", "myself", "self"}, tokens[0].Word) {
		return []narrate.Ref{{Thing: p.Actor, Count: 1}}, nil
	}
	noun := grammar.ParseNoun(tokens)
	var matches []candidate
	if noun.Modified() && len(tokens) > 1 {
		// "the second hand" and "a last will" are names.
		literal := grammar.Noun{Words: tokens}
		if matches = p.search(&literal, s, holder); len(matches) > 0 && matches[0].whole {
			noun = literal
		} else {
			matches = nil
		}
	}
	if matches == nil {
		matches = p.search(&noun, s, holder)
	}
	if s.details && !noun.Modified() && (len(matches) == 0 || !matches[0].head && matches[0].authored == 0) {
		owner, path := p.findDetail(noun.Words, s)
		if owner != nil && (holder == nil || holder == owner) && (len(matches) == 0 || path.isNamed(noun.Words)) {
			p.Detail = path
			return []narrate.Ref{narrate.Whole(owner)}, nil
		}
	}
	switch {
	case noun.Counted && noun.Count < 1:
		return nil, p.Refuse("The number must be 1 or more.")
	case len(matches) == 0 && len(tokens) == 1 && strings.EqualFold(tokens[0].Word, p.Actor.Character().Name):
		return []narrate.Ref{{Thing: p.Actor, Count: 1}}, nil
	case len(matches) == 0 && s.ambient && p.isMentioned(noun.Words, markup.AllSenses&^markup.Vision):
		return []narrate.Ref{narrate.Whole(p.eye.Place)}, nil
	case len(matches) == 0:
		return nil, errUnmatched
	}
	return p.choose(matches, &noun, s, tokens, holder != nil)
}

// search returns what answers to a noun, the likeliest first. The slice is good
// until the next search.
func (p *parser) search(noun *grammar.Noun, s *slot, holder *world.Thing) []candidate {
	p.searches++
	if p.searches > maxSearches {
		return nil
	}
	p.survey()
	recalled := p.recall(noun)
	p.matches = p.matches[:0]
	for _, c := range p.scope {
		t := c.thing
		p.effort++
		switch {
		case p.isSpent():
			return nil
		case holder != nil && t.Holder() != holder && (noun.All || !t.Within(holder)):
		case noun.Mine && t.Carrier() != p.Actor, noun.Here && t.Carrier() == p.Actor:
		case noun.ID != "" && t.ID() != noun.ID:
		case recalled != nil && !recalled[t]:
		case recalled == nil && !p.answersTo(&c, noun.Words):
		default:
			c.fit = s.fit(p.Call, t)
			if holder != nil && t.Holder() == holder && c.fit > absurd {
				c.fit = apt
			}
			p.matches = append(p.matches, c)
		}
	}
	slices.SortStableFunc(p.matches, func(a, b candidate) int { return a.compare(&b) })
	return p.matches
}

// survey returns all that the actor makes out.
func (p *parser) survey() []candidate {
	if !p.surveyed {
		p.surveyed = true
		p.eye.Survey(func(t *world.Thing, band world.Band) {
			p.scope = append(p.scope, candidate{thing: t, band: band, position: int32(len(p.scope))})
		})
	}
	return p.scope
}

func isPronoun(noun *grammar.Noun) bool {
	return len(noun.Words) == 1 && slices.Contains([]string{"it", "them", "him", "her", "that"}, noun.Words[0].Word)
}

// recall returns what a pronoun may stand for, or nil if the noun is none.
func (p *parser) recall(noun *grammar.Noun) map[*world.Thing]bool {
	if !isPronoun(noun) {
		return nil
	}
	recalled := map[*world.Thing]bool{}
	personal := noun.Words[0].Word == "him" || noun.Words[0].Word == "her"
	for _, t := range p.remembered() {
		if t.IsLiving() || !personal {
			recalled[t] = true
		}
	}
	if personal && len(recalled) == 0 {
		for _, t := range p.eye.Place.Occupants() {
			recalled[t] = t.IsLiving() && t.Pronouns() != "it"
		}
	}
	return recalled
}

func (p *parser) remembered() []*world.Thing {
	if p.Player == nil {
		return nil
	}
	return p.Player.it
}

// choose picks from the matches, which are in order, or asks.
func (p *parser) choose(matches []candidate, noun *grammar.Noun, s *slot, tokens []grammar.Token, located bool) ([]narrate.Ref, error) {
	best := matches[0]
	equals := func(same func(c *candidate) bool) []candidate {
		return slices.DeleteFunc(matches, func(c candidate) bool { return !same(&c) })
	}
	them := isPronoun(noun) && noun.Words[0].Word == "them"
	switch {
	case noun.Ordinal != 0:
		return p.chooseNth(equals(func(c *candidate) bool { return c.whole == best.whole }), noun)
	case noun.All && !s.many:
		return nil, p.Refuse("One thing at a time.")
	case noun.All && len(noun.Words) == 0 && best.fit < apt && (s.own || best.fit < good):
		return nil, p.nothingApt(s, located, best.thing.Holder())
	case s.many && !noun.Counted && (noun.All || best.plural || them):
		least := best.fit
		if best.plural && len(matches) > 1 && !best.thing.IsStack() && matches[1].fit >= poor {
			least = matches[1].fit // a plural means more than one, even if only one is apt
		}
		return refsTo(equals(func(c *candidate) bool { return c.whole == best.whole && c.fit >= least }), 0), nil
	case isPronoun(noun):
		for _, t := range p.remembered() {
			if slices.ContainsFunc(matches, func(c candidate) bool { return c.thing == t && c.fit == best.fit }) {
				return refsTo([]candidate{{thing: t}}, noun.Count), nil
			}
		}
	case noun.Counted:
		// "3 coins" does not mean the one shilling, if there are six pennies.
		enough := func(c *candidate) bool { return !c.thing.IsStack() || c.thing.Count() >= noun.Count }
		if i := slices.IndexFunc(matches, func(c candidate) bool { return c.compare(&best) == 0 && c.thing.IsStack() && enough(&c) }); i >= 0 {
			matches = equals(enough)
		}
	}
	tied, err := p.disambiguate(equals(func(c *candidate) bool { return c.compare(&best) == 0 }), tokens)
	if err != nil {
		return nil, err
	}
	p.oneOfMany = p.oneOfMany || s.many && (len(tied) > 1 || tied[0].thing.Count() > 1)
	switch {
	case noun.Counted && s.many:
		return refsTo(tied, noun.Count), nil
	case s.many && best.head && !best.plural && isCountable(tied[0].thing.Appearance(nil)):
		return refsTo(tied[:1], 1), nil // "drop coin" is one coin
	}
	return refsTo(tied[:1], noun.Count), nil
}

func isCountable(look *content.Appearance) bool {
	return !look.IsPlural && !strings.HasPrefix(look.Name.String(), "some ")
}

func (p *parser) chooseNth(matches []candidate, noun *grammar.Noun) ([]narrate.Ref, error) {
	// They are counted as they are listed, those that make sense first.
	slices.SortFunc(matches, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.fit, a.fit), cmp.Compare(a.position, b.position))
	})
	n := noun.Ordinal
	if n == grammar.Last {
		for n = 1; n < len(matches) && matches[n].fit == matches[0].fit; n++ {
		}
	}
	if n > len(matches) {
		return nil, p.Refuse("There are not that many.")
	}
	return refsTo(matches[n-1:n], noun.Count), nil
}

// refsTo takes things in order until it has count of them, or all if count is 0.
func refsTo(candidates []candidate, count int64) []narrate.Ref {
	refs := make([]narrate.Ref, 0, len(candidates))
	for _, c := range candidates {
		r := narrate.Whole(c.thing)
		if count == 0 {
			refs = append(refs, r)
			continue
		}
		r.Count = min(r.Count, count)
		if refs, count = append(refs, r), count-r.Count; count == 0 {
			break
		}
	}
	return refs
}
