package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// search returns what answers to a noun, the likeliest first. The slice is good
// until the next search.
func (p *parser) search(noun *grammar.Noun, s *Slot, holder *world.Thing) []candidate {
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
		case recalled == nil && !p.answersInSlot(&c, noun.Words, s):
		default:
			p.judge(&c, s, holder)
			p.matches = append(p.matches, c)
		}
	}
	slices.SortStableFunc(p.matches, func(a, b candidate) int { return a.compare(&b) })
	if len(p.matches) > 1 && len(noun.Words) > 0 && recalled == nil {
		levelWithPlayer(p.matches)
	}
	return p.matches
}

// judge notes how much sense a candidate makes in a slot.
func (p *parser) judge(c *candidate, s *Slot, holder *world.Thing) {
	t := c.thing
	isForSight := s.is(Detailed) && !s.is(Ambient)
	c.outOfReach = !isForSight && p.eye.Barrier(t) != nil
	c.fit = s.Fit(p.Call, t)
	switch {
	case holder != nil && t.Holder() == holder && c.fit > Absurd:
		c.fit = Apt
	case c.outOfReach && s.is(Own) && p.needs&ObjectToHand == ObjectInReach:
		c.fit = min(c.fit, Poor) // one that lies on the floor will do, and this will not
	}
}

// levelWithPlayer keeps a player from drawing what is meant for the world's own creatures
// and things by taking their word for a name. A player who is the likeliest match is made
// only as likely as the best of the rest, so that the actor is asked.
func levelWithPlayer(matches []candidate) {
	player := matches[0]
	if !player.isNamedPlayer() {
		return
	}
	at := slices.IndexFunc(matches, func(c candidate) bool { return !c.isNamedPlayer() })
	if at < 0 || matches[at].Whole != player.Whole || matches[at].fit == Absurd && player.fit > Absurd {
		return
	}
	rival := matches[at]
	// The players go after their rivals, and nothing else changes its order.
	slices.SortStableFunc(matches, func(a, b candidate) int { return TrueFirst(a.compare(&rival) == 0, b.compare(&rival) == 0) })
	for i := range matches {
		if c := &matches[i]; player.fit > Absurd && c.isNamedPlayer() && c.compare(&player) == 0 {
			c.Likeness = rival.Likeness
			c.fit = rival.fit
			c.outOfReach = rival.outOfReach
		}
	}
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
	if len(noun.Words) != 1 {
		return false
	}
	switch noun.Words[0].Word {
	case "it", "them", "him", "her", "that":
		return true
	}
	return false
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
func (p *parser) choose(matches []candidate, noun *grammar.Noun, s *Slot, tokens []grammar.Token, located bool) ([]narrate.Ref, error) {
	best := matches[0]
	p.absurd = best.fit == Absurd
	equals := func(same func(c *candidate) bool) []candidate {
		return slices.DeleteFunc(matches, func(c candidate) bool { return !same(&c) })
	}
	them := isPronoun(noun) && noun.Words[0].Word == "them"
	switch {
	case noun.Ordinal != 0:
		return p.chooseNth(equals(func(c *candidate) bool { return c.Whole == best.Whole }), noun)
	case noun.All && !s.is(Many):
		return nil, p.Refuse(oneAtATime)
	case noun.All && len(noun.Words) == 0 && best.fit < Apt && (s.is(Own) || best.fit < Good):
		return nil, p.nothingApt(s, located, best.thing.Holder())
	case s.is(Many) && !noun.Counted && (noun.All || best.Plural || them):
		least := best.fit
		if best.Plural && len(matches) > 1 && !best.thing.IsStack() && matches[1].fit >= Poor {
			least = matches[1].fit // a plural means more than one, even if only one is apt
		}
		return refsTo(equals(func(c *candidate) bool { return c.Whole == best.Whole && c.fit >= least }), 0), nil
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
	if best.fit == Absurd && s.Name == "someone" {
		matches = []candidate{best} // there is no use in asking which corpse
	}
	tied, err := p.disambiguate(equals(func(c *candidate) bool { return c.compare(&best) == 0 }), tokens)
	if err != nil {
		return nil, err
	}
	p.oneOfMany = p.oneOfMany || s.is(Many) && (len(tied) > 1 || tied[0].thing.Count() > 1)
	switch {
	case noun.Counted && s.is(Many):
		return refsTo(tied, noun.Count), nil
	case s.is(Many) && best.Head && !best.Plural && isCountable(tied[0].thing.Appearance(nil)):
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
		if a.fit != b.fit || a.outOfReach != b.outOfReach {
			return cmp.Or(cmp.Compare(b.fit, a.fit), TrueFirst(!a.outOfReach, !b.outOfReach))
		}
		return cmp.Or(TrueFirst(!a.isNamedPlayer(), !b.isNamedPlayer()), cmp.Compare(a.position, b.position))
	})
	n := noun.Ordinal
	if n == grammar.Last {
		n = 1
		for n < len(matches) && matches[n].fit == matches[0].fit && matches[n].outOfReach == matches[0].outOfReach {
			n++
		}
	}
	if n > len(matches) {
		return nil, p.Refuse(notThatMany)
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
		refs = append(refs, r)
		count -= r.Count
		if count == 0 {
			break
		}
	}
	return refs
}
