package liquids

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

var slots = []commands.Slot{
	{Name: "receptacle", Shown: "THING", Fit: fitReceptacle, Answers: answersByLiquid},
	{Name: "supply", Shown: "SOURCE", Fit: fitSupply, Answers: answersByLiquid},
	{Name: "drink", Shown: "THING", Fit: fitDrink, Answers: answersByLiquid},
	{Name: "outlet", Shown: "THING", Fit: fitOutlet, Answers: answersByLiquid},
	{Name: "portion", Shown: "AMOUNT", Takes: commands.Text, Accepts: isPortion},
	{Name: "food", Shown: "THING", Fit: fitFood},

	// These widen others' slots, for "look at water" and "smell wine".
	{Name: "sight", Fit: fitNothing, Answers: answersByLiquid},
	{Name: "sensed", Fit: fitNothing, Answers: answersByLiquid},
}

func fitNothing(*commands.Call, *world.Thing) commands.Fitness { return commands.Absurd }

// fitReceptacle prefers what has room, and of that what the actor has.
func fitReceptacle(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case !isReceptacle(t):
		return commands.Absurd
	case roomIn(t) == 0 || roomIn(t) == unlimited:
		return commands.Poor
	}
	return preferCarried(c, t)
}

// fitDrink prefers what has liquid in it, and of that what the actor has.
func fitDrink(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case !isReceptacle(t):
		return commands.Absurd
	case availableIn(t) == 0:
		return commands.Poor
	}
	return preferCarried(c, t)
}

func preferCarried(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case isClosed(t):
		return commands.Fair
	case t.Carrier() == c.Actor:
		return commands.Apt
	}
	return commands.Good
}

// fitSupply is for what the object is filled from. It prefers what will be missed least.
func fitSupply(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case !isReceptacle(t):
		return commands.Absurd
	case t == c.Object || availableIn(t) == 0 || isClosed(t):
		return commands.Poor
	case isEndless(t):
		return commands.Apt
	case t.Carrier() != c.Actor:
		return commands.Good
	}
	return commands.Fair
}

// fitOutlet is for what the object is poured into. Nothing is absurd, or "pour flask into
// sack" would be taken for putting it there.
func fitOutlet(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case t == c.Object || !isReceptacle(t) && !isDrain(t):
		return commands.Poor
	case c.Object == nil || !takes(t, contentsOf(c.Object).Liquid) || isClosed(t):
		return commands.Fair
	}
	return commands.Apt
}

// answersByLiquid lets "water" and "flask of water" name a flask in which water can be seen.
func answersByLiquid(c *commands.Call, t *world.Thing, words []grammar.Token) bool {
	liquid := contentsOf(t).Liquid
	if liquid == "" || !showsContents(t) {
		return false
	}
	set := c.World.Set()
	if isCalled(set, liquid, words) {
		return true
	}
	name, rest, hasBoth := grammar.Cut(words, "of")
	if !hasBoth || !isCalled(set, liquid, rest) {
		return false
	}
	_, matches := commands.Match(t.Appearance(c.Place()), name)
	return matches
}

// isCalled reports whether there are words, and each is "liquid" or in a liquid's name.
func isCalled(set *content.Set, liquid string, words []grammar.Token) bool {
	known := strings.Fields(grammar.Folded(writtenName(set, liquid)))
	for _, word := range words {
		if word.Word != "liquid" && !slices.Contains(known, word.Word) {
			return false
		}
	}
	return len(words) > 0
}

// portion is what a player says of the liquid itself: "water", "100 ml", "all of the wine".
type portion struct {
	// amount is 0 if none is given.
	amount int64
	name   []grammar.Token
}

func parsePortion(words []grammar.Token) portion {
	var p portion
	for length := 1; length <= min(len(words), 2); length++ {
		if amount, ok := parseVolume(grammar.Join(words[:length])); ok {
			p.amount = amount
			words = words[length:]
			break
		}
	}
	for len(words) > 0 && slices.Contains([]string{"all", "everything", "some", "of", "the"}, words[0].Word) {
		if words[0].Word == "all" || words[0].Word == "everything" {
			p.amount = unlimited
		}
		words = words[1:]
	}
	p.name = words
	return p
}

// isPortion leaves "pour coins from purse into bag" and "pour all from purse into bag" to the verb put.
func isPortion(c *commands.Call, words []grammar.Token) bool {
	p := parsePortion(words)
	if len(p.name) == 0 {
		return p.amount > 0 && p.amount != unlimited
	}
	set := c.World.Set()
	return slices.ContainsFunc(liquids.Of(set), func(e content.Entry[definition]) bool { return isCalled(set, e.Name, p.name) })
}

var notThatLiquid = messages.Add("liquid.not_that", "There is {held} in {object}, and no {words}.", "held", "words")

// amountAsked returns how much the call's text asks for from a source that it can be had
// from, or usual if it does not say.
func amountAsked(c *commands.Call, source *world.Thing, usual int64) (int64, error) {
	if err := requireOpen(source); err != nil {
		return 0, err
	}
	if err := checkSource(c, source); err != nil {
		return 0, err
	}
	p := parsePortion(grammar.Tokenize(nil, c.Text))
	set, liquid := c.World.Set(), contentsOf(source).Liquid
	switch {
	case len(p.name) > 0 && !isCalled(set, liquid, p.name):
		return 0, aboutOne(c, source).Refuse(notThatLiquid, nameOf(set, liquid), commands.Clipped(grammar.Spell(p.name)))
	case p.amount == 0:
		return usual, nil
	}
	return p.amount, nil
}

// requireOpen passes what is not for liquid, which has a refusal of its own.
func requireOpen(t *world.Thing) error {
	if isClosed(t) && (isReceptacle(t) || isDrain(t)) {
		return &world.Refusal{Reason: world.IsClosed, Thing: t, By: t.Gate()}
	}
	return nil
}

// fittest returns the things that a player who names none may mean: of those that are wanted,
// open and in reach, the ones that fit best.
func fittest(c *commands.Call, fit func(*commands.Call, *world.Thing) commands.Fitness, wanted func(*world.Thing) bool) (best []*world.Thing) {
	eye := c.Eye()
	most := commands.Absurd
	eye.Survey(func(t *world.Thing, band world.Band) {
		if band < world.Dim || !wanted(t) || isClosed(t) || eye.Barrier(t) != nil {
			return
		}
		switch own := fit(c, t); {
		case own > most:
			most = own
			best = append(best[:0], t)
		case own == most:
			best = append(best, t)
		}
	})
	return best
}

func holdSeveralLiquids(things []*world.Thing) bool {
	return slices.ContainsFunc(things, func(t *world.Thing) bool { return contentsOf(t).Liquid != contentsOf(things[0]).Liquid })
}
