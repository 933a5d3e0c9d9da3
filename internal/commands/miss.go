package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// notFound says that nothing answers to a noun. It reads the same whether or not
// something unseen would.
func (p *parser) notFound(tokens []grammar.Token, s *slot, holder *world.Thing) error {
	noun := new(grammar.ParseNoun(tokens))
	if holder != nil && holder != p.eye.Place {
		return p.notFoundIn(noun, holder)
	}
	if len(noun.Words) == 0 && noun.ID == "" {
		return p.nothingApt(s, false, nil)
	}
	if isPronoun(noun) {
		return p.Refuse(`It is not clear what "{1}" means.`, noun.Words[0].Word)
	}
	name := "such thing"
	if noun.ID == "" {
		name = clipped(grammar.Join(noun.Words))
	}
	if direction, ok := content.DirectionNamed(name); ok {
		return p.Refuse("There is no door {1}.", towards(direction.Name))
	}
	switch owner, _ := p.findDetail(noun.Words, s); {
	case owner != nil && !s.details:
		return p.Refuse("That is part of the scenery, though you can LOOK at it.")
	case p.isOutside(noun.Words):
		return p.Refuse("That is outside. You would have to get OUT first.")
	case s.own && (p.Other == nil || p.Other.IsLiving()) || noun.Mine:
		return p.Refuse("You have no {1}.", name)
	case p.eye.Band < world.Dim && p.Actor.Has(markup.Vision) && s.name == "someone":
		return p.Refuse("It is too dark to tell who is here.")
	case p.eye.Band < world.Dim && p.Actor.Has(markup.Vision):
		return p.Refuse("It is too dark to find any {1}.", name)
	case s.details && p.isMentioned(noun.Words, markup.AllSenses):
		return p.Refuse("You notice nothing more about the {1}.", name)
	case p.isMentioned(noun.Words, markup.AllSenses):
		return p.Refuse("That is only part of the scenery.")
	}
	return p.Refuse("You see no {1} here.", name)
}

func (p *parser) notFoundIn(noun *grammar.Noun, holder *world.Thing) error {
	c := p.about(nil, holder)
	where, spot := "in", holder.Inside()
	if holder.IsSurface() && (!holder.IsContainer() || holder.Top().Len() > 0 && holder.Gate().Lock() == world.Open) {
		where, spot = "on", holder.Top()
	}
	switch {
	case holder.IsLiving() && holder != p.Actor:
		return c.Refuse("What {other} {carry} is out of your reach.")
	case holder.Carrier() != nil && holder.Carrier() != p.Actor:
		return p.mustReach(holder)
	case holder.IsContainer() && p.eye.SeesInto(holder.Inside()) < world.Dim && holder.Gate().Lock() != world.Open:
		return c.about(nil, holder.Gate()).Refuse("{Other} {are} closed.")
	case !holder.IsContainer() && !holder.IsSurface() && holder != p.Actor:
		return c.Refuse("{Other} {hold} nothing.")
	case p.eye.SeesInto(spot) < world.Dim:
		return c.Refuse("It is too dark to find anything {1} {other}.", where)
	case len(noun.Words) == 0 && noun.ID == "":
		return c.Refuse("There is nothing {1} {other}.", where)
	case noun.ID != "":
		return c.Refuse("You see no such thing {1} {other}.", where)
	}
	return c.Refuse("You see no {1} {2} {other}.", clipped(grammar.Join(noun.Words)), where)
}

func (p *parser) nothingApt(s *slot, located bool, holder *world.Thing) error {
	switch {
	case located && holder != p.eye.Place:
		return p.about(nil, holder).Refuse("{Other} {hold} nothing that you can move.")
	case s.own:
		return p.Refuse("You have nothing to do that with.")
	case p.eye.Band == world.Black && p.Actor.Has(markup.Vision):
		return p.Refuse("It is too dark to find anything.")
	case s.name == "loose":
		return p.Refuse("There is nothing here to take.")
	}
	return p.Refuse("There is nothing here to do that with.")
}

// isOutside reports whether words name something that the actor sees from their vessel.
func (p *parser) isOutside(words []grammar.Token) bool {
	out, _ := p.World.Exit(p.eye.Place, world.Out)
	if !p.eye.Place.IsVessel() || !out.Clear() || len(words) == 0 || p.bandBeyond(out.To) < world.Dim {
		return false
	}
	for t := range out.To.Inside().Things() {
		if c := (candidate{thing: t, band: world.Dim}); p.answersTo(&c, words) {
			return true
		}
	}
	return hasWord(namesOf(detailsOf(out.To)), words[len(words)-1].Word, sameWord)
}
