package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	unclearPronoun = messages.Add("miss.pronoun", `It is not clear what "{word}" means.`, "word")
	noDoorThatWay  = messages.Add("miss.door", "There is no door {way}.", "way")
	onlyADetail    = messages.Add("miss.detail", "That is part of the scenery, though you can LOOK at it.")
	onlyMentioned  = messages.Add("miss.scenery", "That is only part of the scenery.")
	nothingMore    = messages.Add("miss.nothing_more", "You notice nothing more about the {noun}.", "noun")
	isOutside      = messages.Add("miss.outside", "That is outside. You would have to get <link>OUT</link> first.")
	haveNone       = messages.Add("miss.not_yours", "You have no {noun}.", "noun")
	seeNone        = messages.Add("miss.not_here", "You see no {noun} here.", "noun")
	darkForWho     = messages.Add("miss.dark_someone", "It is too dark to tell who is here.")
	darkForNoun    = messages.Add("miss.dark", "It is too dark to find any {noun}.", "noun")
	suchThing      = messages.Add("miss.such_thing", "such thing")
)

// notFound says that nothing answers to a noun. It reads the same whether or not
// something unseen would.
func (p *parser) notFound(tokens []grammar.Token, s *Slot, holder *world.Thing) error {
	noun := new(grammar.ParseNoun(tokens))
	switch {
	case holder != nil && holder != p.eye.Place:
		return p.notFoundIn(noun, holder)
	case namesNothing(noun):
		return p.nothingApt(s, false, nil)
	case isPronoun(noun):
		return p.Refuse(unclearPronoun, noun.Words[0].Word)
	}
	if direction, ok := content.DirectionNamed(grammar.Join(noun.Words)); ok {
		return p.Refuse(noDoorThatWay, Towards(direction.Name))
	}
	if err := p.notFoundForItsEnd(tokens, s, holder); err != nil {
		return err
	}
	isDark := p.eye.Band < world.Dim && p.Actor.Has(markup.Vision)
	switch {
	case !s.is(Detailed) && len(p.findDetails(noun, s, nil)) > 0:
		return p.Refuse(onlyADetail)
	case p.isOutside(noun.Words):
		return p.Refuse(isOutside)
	case s.is(Own) && (p.Other == nil || p.Other.IsLiving()) || noun.Mine:
		return p.Refuse(haveNone, echo(noun))
	case isDark && s.Name == "someone":
		return p.Refuse(darkForWho)
	case isDark:
		return p.Refuse(darkForNoun, echo(noun))
	case s.is(Detailed) && p.isInAThingsSentence(noun.Words):
		return p.Refuse(nothingMore, echo(noun))
	case !p.isMentioned(noun.Words, markup.AllSenses):
		return p.Refuse(seeNone, echo(noun))
	case s.is(Detailed):
		return p.Refuse(nothingMore, echo(noun))
	}
	return p.Refuse(onlyMentioned)
}

var understoodInPart = messages.Add("miss.in_part", `That makes sense as far as "{start}", but "{rest}" does not go with it.`, "start", "rest")

// notFoundForItsEnd explains words that go on after a name with what the verb has no use for:
// "throw knapsack north". It returns nil for any others.
func (p *parser) notFoundForItsEnd(tokens []grammar.Token, s *Slot, holder *world.Thing) error {
	tokens = grammar.TrimArticle(tokens)
	if direction, ok := content.DirectionNamed(tokens[0].Word); ok && len(tokens) == 2 && tokens[1].Word == "door" {
		return p.Refuse(noDoorThatWay, Towards(direction.Name))
	}
	at := 1 + slices.IndexFunc(tokens[1:], isNoPartOfAName)
	if at == 0 {
		return nil
	}
	name := tokens[:at]
	direction, isDirection := content.DirectionNamed(tokens[at].Word)
	switch named := p.thingNamed(name, s); {
	case named == nil:
		return p.notFound(name, s, holder)
	case named.IsBoundary() && isDirection && at == len(tokens)-1 && grammar.Join(name) == "door":
		return p.Refuse(noDoorThatWay, Towards(direction.Name))
	}
	return p.understoodUpTo(tokens[at])
}

func isNoPartOfAName(t grammar.Token) bool {
	_, isDirection := content.DirectionNamed(t.Word)
	return !t.Joined && (isDirection || english.IsPreposition(t.Word) ||
		isOneOf(t.Word, "again", "away", "back", "now", "please", "carefully", "closely", "gently", "quickly", "quietly", "slowly"))
}

// isStrayWord is true of the end of "put key back", which is not short for a backpack.
func isStrayWord(tokens []grammar.Token) bool { return len(tokens) == 1 && isNoPartOfAName(tokens[0]) }

func (p *parser) understoodUpTo(stray grammar.Token) error {
	start := strings.TrimRight(p.line[:stray.Start], ", ")
	return p.Refuse(understoodInPart, Clipped(start), Clipped(shorthand.TrimFullStop(p.line[stray.Start:])))
}

var (
	neitherInside = messages.Add("miss.neither_in", "You see no {words} here, and no {noun} in {other}.", "words", "noun")
	neitherOnTop  = messages.Add("miss.neither_on", "You see no {words} here, and no {noun} on {other}.", "words", "noun")
)

// notFoundEitherWay is for words that are neither a name nor a name and its holder. Where the
// holder cannot be seen into, that is the cause, and miss says so.
func (p *parser) notFoundEitherWay(words, inner []grammar.Token, holder *world.Thing, miss error) error {
	m, spot := neitherInside, holder.Inside()
	if !holder.IsContainer() {
		m, spot = neitherOnTop, holder.Top()
	}
	noun := grammar.ParseNoun(inner)
	if p.eye.SeesInto(spot) < world.Dim || noun.Modified() {
		return miss
	}
	return p.About(nil, holder).Refuse(m, Clipped(grammar.Spell(words)), echo(&noun))
}

// namesNothing is true of a bare "all".
func namesNothing(noun *grammar.Noun) bool { return len(noun.Words) == 0 && noun.ID == "" }

// echo returns a noun as a word for a message.
func echo(noun *grammar.Noun) any {
	if noun.ID != "" {
		return suchThing.With()
	}
	return Clipped(grammar.Spell(noun.Words))
}

// spotMisses are the ways to find nothing in, or on, the other.
type spotMisses struct{ dark, empty, none *message.Message }

var (
	missesInside = spotMisses{
		messages.Add("miss.dark_in", "It is too dark to find anything in {other}."),
		messages.Add("miss.nothing_in", "There is nothing in {other}."),
		messages.Add("miss.not_in", "You see no {noun} in {other}.", "noun"),
	}
	missesOnTop = spotMisses{
		messages.Add("miss.dark_on", "It is too dark to find anything on {other}."),
		messages.Add("miss.nothing_on", "There is nothing on {other}."),
		messages.Add("miss.not_on", "You see no {noun} on {other}.", "noun"),
	}
	carriedByOther = messages.Add("miss.carried_by_another", "What {other} {carry} is out of your reach.")
	noHolder       = messages.Add("miss.no_holder", "{Other} {hold} nothing.")
)

func (p *parser) notFoundIn(noun *grammar.Noun, holder *world.Thing) error {
	c := p.About(nil, holder)
	isOpen := holder.Gate().Lock() == world.Open
	misses, spot := missesInside, holder.Inside()
	if holder.IsSurface() && (!holder.IsContainer() || holder.Top().Len() > 0 && isOpen) {
		misses, spot = missesOnTop, holder.Top()
	}
	switch {
	case holder.IsLiving() && holder != p.Actor:
		return c.Refuse(carriedByOther)
	case holder.Carrier() != nil && holder.Carrier() != p.Actor:
		return p.requireReach(holder)
	case holder.IsContainer() && !isOpen && p.eye.SeesInto(holder.Inside()) < world.Dim:
		return c.About(nil, holder.Gate()).Refuse(isClosed)
	case !holder.IsContainer() && !holder.IsSurface() && p.World.NoteOn(holder) != "": // such as its liquid
		return c.Refuse(nothingMovable)
	case !holder.IsContainer() && !holder.IsSurface() && holder != p.Actor:
		return c.Refuse(noHolder)
	case p.eye.SeesInto(spot) < world.Dim:
		return c.Refuse(misses.dark)
	case namesNothing(noun):
		return c.Refuse(misses.empty)
	}
	return c.Refuse(misses.none, echo(noun))
}

var (
	nothingMovable = messages.Add("miss.nothing_movable", "{Other} {hold} nothing that you can move.")
	nothingOwned   = messages.Add("miss.nothing_of_yours", "You have nothing to do that with.")
	darkForAll     = messages.Add("miss.dark_all", "It is too dark to find anything.")
	nothingHere    = messages.Add("miss.nothing_here", "There is nothing here to do that with.")
)

func (p *parser) nothingApt(s *Slot, located bool, holder *world.Thing) error {
	switch {
	case located && holder != p.eye.Place:
		return p.About(nil, holder).Refuse(nothingMovable)
	case s.is(Own):
		return p.Refuse(nothingOwned)
	case p.eye.Band == world.Black && p.Actor.Has(markup.Vision):
		return p.Refuse(darkForAll)
	}
	return p.Refuse(cmp.Or(s.WhenNone, nothingHere))
}

// isOutside reports whether words name something that the actor sees from their vessel.
func (p *parser) isOutside(words []grammar.Token) bool {
	if !p.eye.Place.IsVessel() || len(words) == 0 {
		return false
	}
	out, _ := p.World.Exit(p.eye.Place, world.Out)
	if !out.Clear() || p.Game.BandBeyond(p.Actor, out.To) < world.Dim {
		return false
	}
	for t := range out.To.Inside().Things() {
		if p.answersTo(&candidate{thing: t, band: world.Dim}, words) {
			return true
		}
	}
	return hasWord(DetailNames(DetailsOf(out.To)), words[len(words)-1].Word, sameWord)
}
